#include "app/cli/bench_table.h"

#include <fmt/format.h>

#include <cmath>
#include <filesystem>

#include "app/cli/terminal.h"

namespace flambeau::cli {
namespace {

struct Column {
    const char* title;
    const char* key;
    double unit;
    int decimals;
};

std::string name_of(const Json& flame) {
    const std::string file = std::filesystem::path(flame["file"].get<std::string>()).filename().string();
    return printable(fmt::format("{}[{}]", file, flame["index"].get<int>()));
}

void print_table(std::string_view heading, const Json& flames, std::initializer_list<Column> columns,
                 bool has_mean) {
    const auto print_row = [&](std::string_view name, const auto& cell_of) {
        fmt::print("{:<32}", name);
        for (const Column& column : columns) fmt::print(" {:>11}", cell_of(column));
        fmt::print("\n");
    };
    const auto shown = [](const Json& value, const Column& column) {
        return value.is_null() ? "-"
                               : fmt::format("{:.{}f}", value.get<double>() / column.unit, column.decimals);
    };
    print_row(heading, [](const Column& column) { return column.title; });
    for (const Json& flame : flames)
        print_row(name_of(flame), [&](const Column& column) { return shown(flame[column.key], column); });
    if (has_mean)
        print_row("geometric mean",
                  [&](const Column& column) { return shown(geometric_mean(flames, column.key), column); });
    fmt::print("\n");
}

}  // namespace

Json geometric_mean(const Json& flames, const char* key) {
    double log_sum = 0;
    for (const Json& flame : flames) {
        if (flame[key].is_null()) return {};
        log_sum += std::log(flame[key].get<double>());
    }
    return std::exp(log_sum / static_cast<double>(flames.size()));
}

void print_flames(const Json& flames, bool is_on_card) {
    const double unit = is_on_card ? 1e9 : 1e6;
    print_table(is_on_card ? "billion iterations a second" : "million iterations a second", flames,
                {{"rate", "iterations_per_second", unit, 1},
                 {"prebuilt", "prebuilt_iterations_per_second", unit, 1},
                 {"specialised", "specialised_iterations_per_second", unit, 1},
                 {"unplotted", "unplotted_iterations_per_second", unit, 1},
                 {"plain", "plain_iterations_per_second", unit, 1},
                 {"flam3", "flam3_iterations_per_second", unit, is_on_card ? 3 : 1},
                 {"noise", "noise_ratio", 1, 3}},
                true);
    constexpr double mib = 1U << 20;
    print_table("milliseconds, and MiB", flames,
                {{"first", "first_start_seconds", 1e-3, 1},
                 {"start", "start_seconds", 1e-3, 1},
                 {"iterate", "iterate_seconds", 1e-3, 1},
                 {"density", "density_seconds", 1e-3, 1},
                 {"tone", "tone_seconds", 1e-3, 1},
                 {"PNG", "encode_seconds", 1e-3, 1},
                 {"host", "peak_host_bytes", mib, 0},
                 {"card", "card_bytes", mib, 0}},
                false);
    for (const Json& flame : flames) {
        fmt::print("{:<32} {:>3.0f}% landed; {}\n", name_of(flame), 100 * flame["landed_share"].get<double>(),
                   flame["plan"].get<std::string>());
    }
}

}  // namespace flambeau::cli
