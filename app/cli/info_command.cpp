#include <nlohmann/json.hpp>

#include <set>

#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "base/encoding.h"

namespace flambeau::cli {
namespace {

struct InfoRequest {
    std::vector<std::string> files;
    ReadOptions read;
    bool json = false;
};

std::set<std::string> variations_of(const Flame& flame) {
    std::set<std::string> names;
    for (const auto* const xforms : {&flame.genome.xforms, &flame.genome.final_xforms}) {
        for (const Xform& xform : *xforms) {
            for (const VariationUse& use : xform.variations) {
                if (use.weight != 0) names.emplace(use.info->name);
            }
        }
    }
    for (const Unsupported& need : flame.unsupported) {
        if (need.is_variation) names.insert(need.name);
    }
    return names;
}

std::vector<std::string> unsupported_of(const Flame& flame) {
    std::vector<std::string> names(flame.unsupported.size());
    std::ranges::transform(flame.unsupported, names.begin(), &Unsupported::name);
    return names;
}

nlohmann::ordered_json as_json(const Input& input, const Flame& flame) {
    const Genome& genome = flame.genome;
    return {{"file", input.file.name()},
            {"index", input.index},
            {"name", displayable(genome.name)},
            {"dialect", flame.dialect},
            {"size", genome.camera.size},
            {"quality", genome.quality},
            {"xforms", genome.xforms.size()},
            {"final_xforms", genome.final_xforms.size()},
            {"xaos", genome.has_xaos()},
            {"variations", variations_of(flame)},
            {"unsupported", unsupported_of(flame)},
            {"warnings", flame.warnings}};
}

void print(const Input& input, const Flame& flame) {
    const Genome& genome = flame.genome;
    const auto row = [](std::string_view label, const std::string& text) {
        if (!text.empty()) fmt::print("  {:<13}{}\n", label, printable(text));
    };
    fmt::print("{}[{}]\n", printable(input.file.name()), input.index);
    row("name", genome.name);
    row("dialect", flame.dialect);
    row("picture", fmt::format("{}x{}, supersample {}, quality {}", genome.camera.size[0],
                               genome.camera.size[1], genome.supersample, genome.quality));
    row("xforms",
        fmt::format(
            "{}{}{}", genome.xforms.size(), genome.has_xaos() ? " with xaos" : "",
            genome.final_xforms.empty() ? "" : fmt::format(", and {} final", genome.final_xforms.size())));
    row("variations", join(variations_of(flame), " "));
    row("unsupported", join(unsupported_of(flame), " "));
    row("warnings", join(flame.warnings, "; "));
}

void info(const InfoRequest& request) {
    Failures failures;
    auto all = nlohmann::ordered_json::array();
    for (const Input& input : open_inputs(request.files, request.read, failures)) {
        failures.attempt([&] {
            const Flame flame = input.file.read(input.index, request.read.dialect);
            if (request.json) {
                all.push_back(as_json(input, flame));
            } else {
                print(input, flame);
            }
        });
    }
    if (request.json) print_json(all);
    failures.conclude();
}

}  // namespace

void add_info_command(const Command& app) {
    const auto request = std::make_shared<InfoRequest>();
    const Command command = app.subcommand("info", "Say what flames hold, and what of it is unsupported");
    command.files(request->files, flame_files_help);
    command.flag("--json", request->json, "Print an array with an object for each flame");
    request->read.add_to(command);
    command.on_run([request] { info(*request); });
}

}  // namespace flambeau::cli
