#include "app/cli/terminal.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <utility>

#include "base/encoding.h"

namespace flambeau::cli {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

std::string clock_time(double seconds) {
    const long whole = std::lround(std::ceil(seconds));
    if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::size_t terminal_columns() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

// Replaces the control characters of C0 and C1, and delete, in UTF-8 text.
template <class Replacement>
std::string with_controls_replaced(const std::string& text, std::string_view kept,
                                   const Replacement& replacement) {
    std::string shown;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_c1 = text[at] == '\xc2' && static_cast<unsigned char>(text[at + 1]) < 0xa0;
        const auto code = static_cast<unsigned char>(text[is_c1 ? ++at : at]);
        if (is_c1 || code == 0x7f || (code < ' ' && kept.find(text[at]) == std::string_view::npos)) {
            shown += replacement(code);
        } else {
            shown += text[at];
        }
    }
    return shown;
}

void print_message(Severity severity, std::string_view message) {
    constexpr std::array prefixes{"", "flambeau: warning: ", "flambeau: error: "};
    std::cerr << prefixes.at(static_cast<std::size_t>(severity)) + printable(message) + '\n';
}

auto* receive_message = &print_message;

}  // namespace

std::string printable(std::string_view text) {
    return with_controls_replaced(displayable(text), "", [](unsigned /*code*/) { return "?"; });
}

std::string printable_lines(std::string_view text) {
    return with_controls_replaced(displayable(text), "\n\t",
                                  [](unsigned code) { return code == '\r' ? "" : "?"; });
}

void print_json(const nlohmann::ordered_json& value) {
    // Outside its strings, JSON has no control character but the line end.
    fmt::print("{}\n",
               with_controls_replaced(value.dump(2, ' ', false, nlohmann::json::error_handler_t::replace),
                                      "\n", [](unsigned code) { return fmt::format("\\u{:04x}", code); }));
}

void redirect_messages(void (*receiver)(Severity severity, std::string_view message)) {
    receive_message = receiver;
}

void say(std::string_view line) {
    receive_message(Severity::note, line);
}

void warn(std::string_view message) {
    receive_message(Severity::warning, message);
}

void report_error(std::string_view message) {
    receive_message(Severity::error, message);
}

void report_fallback(std::string_view reason) {
    if (!reason.empty()) say(fmt::format("flambeau: using the CPU: {}", reason));
}

std::string in_words(double count) {
    if (count >= 999.5e9) return fmt::format("{:.3g} trillion", count / 1e12);
    if (count >= 999.5e6) return fmt::format("{:.3g} billion", count / 1e9);
    if (count >= 1e6) return fmt::format("{:.3g} million", count / 1e6);
    return fmt::format("{:.0f}", count);
}

ProgressBar::ProgressBar(std::string label, bool is_wanted)
    : label_(std::move(label)), is_on_(is_wanted && isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
    if (last_shown_ > 0) std::cerr << erase_line;
}

void ProgressBar::restart(std::string label) {
    if (std::exchange(last_shown_, 0) > 0) std::cerr << erase_line;
    label_ = std::move(label);
    watch_ = {};
}

void ProgressBar::show(double done) {
    const double now = watch_.seconds();
    if (!is_on_ || done <= 0 || now - last_shown_ < 0.1) return;
    last_shown_ = now;
    constexpr int cells = 24;
    const std::string line =
        fmt::format("[{:-<{}}] {:3.0f}%  {} left  {}", std::string(static_cast<int>(done * cells), '#'),
                    cells, 100 * done, clock_time(now * (1 - done) / done), printable(label_));
    // A line that wraps could not be erased.
    std::cerr << fmt::format("{}{:.{}}", erase_line, line, terminal_columns() - 1);
}

}  // namespace flambeau::cli
