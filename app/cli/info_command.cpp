#include <nlohmann/json.hpp>

#include <set>

#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "base/encoding.h"
#include "genome/layers.h"
#include "genome/parameter_curves.h"

namespace flambeau::cli {
namespace {

struct InfoRequest {
    std::vector<std::string> files;
    ReadOptions read;
    bool json = false;
    bool lists_parameters = false;
};

std::set<std::string> variations_of(const Flame& flame) {
    std::set<std::string> names;
    for_each_xform(flame.genome, [&](const Xform& xform) {
        for (const VariationUse& use : xform.variations) {
            if (use.acts()) names.emplace(use.info->name);
        }
    });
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

std::vector<std::string> curve_paths(const Genome& genome) {
    std::vector<std::string> paths;
    for (const MotionCurve& curve : curves_of(genome)) {
        if (paths.empty() || paths.back() != curve.path) paths.push_back(curve.path);
    }
    return paths;
}

nlohmann::ordered_json layers_as_json(const Genome& genome) {
    auto all = nlohmann::ordered_json::array();
    for (const Genome& layer : split_layers(genome)) {
        all.push_back({{"name", displayable(layer.layer.name)},
                       {"is_drawn", is_layer_drawn(layer)},
                       {"xforms", layer.xforms.size()},
                       {"final_xforms", layer.final_xforms.size()}});
    }
    return all;
}

std::string describe_xforms(const Genome& genome) {
    std::string text = fmt::format("{}{}", genome.xforms.size(), genome.has_xaos() ? " with xaos" : "");
    if (!genome.final_xforms.empty()) text += fmt::format(", and {} final", genome.final_xforms.size());
    if (!genome.background_xforms.empty())
        text += fmt::format(", and {} background", genome.background_xforms.size());
    return is_layer_drawn(genome) ? text : text + " (not drawn)";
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
            {"layers", layers_as_json(genome)},
            {"motion_curves", curve_paths(genome)},
            {"variations", variations_of(flame)},
            {"unsupported", unsupported_of(flame)},
            {"warnings", flame.warnings}};
}

nlohmann::ordered_json parameters_as_json(const Genome& genome) {
    auto all = nlohmann::ordered_json::array();
    for (const auto& [path, value, spec] : parameters_of(genome)) {
        nlohmann::ordered_json item{{"path", path}, {"value", value}, {"help", spec.control.help}};
        if (!spec.choices.empty()) {
            item["value"] = spec.text_of(value);
            item["choices"] = std::vector<std::string>(spec.choices.begin(), spec.choices.end());
        } else {
            if (spec.is_whole) item["value"] = static_cast<int>(value);
            if (spec.range.low != Range{}.low) item[spec.range.open ? "above" : "minimum"] = spec.range.low;
            if (spec.range.high != Range{}.high) item["maximum"] = spec.range.high;
        }
        all.push_back(std::move(item));
    }
    return all;
}

void print_parameters(const Input& input, const Genome& genome, bool is_one_of_several) {
    if (is_one_of_several) fmt::print("# {}[{}]\n", printable(input.file.name()), input.index);
    for (const auto& [path, value, spec] : parameters_of(genome))
        fmt::print("{}={}\n", path, spec.text_of(value));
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
    std::vector<std::string> layers;
    for (const Genome& layer : split_layers(genome)) layers.push_back(describe_xforms(layer));
    if (layers.size() > 1) row("layers", std::to_string(layers.size()));
    row("xforms", join(layers, "; "));
    if (has_curves(genome)) {
        row("curves", fmt::format("at frame {} of {}: {}", genome.timing.frame, genome.timing.frame_count,
                                  join(curve_paths(genome), " ")));
    }
    row("variations", join(variations_of(flame), " "));
    row("unsupported", join(unsupported_of(flame), " "));
    row("warnings", join(flame.warnings, "; "));
}

void info(const InfoRequest& request) {
    Failures failures;
    auto all = nlohmann::ordered_json::array();
    const std::vector<Input> inputs = open_inputs(request.files, request.read, failures);
    for (const Input& input : inputs) {
        failures.attempt([&] {
            const Flame flame = input.file.read(input.index, request.read.dialect);
            if (!flame.problem.empty()) {
                failures.attempt([&] {
                    throw Error(fmt::format("{}:{}: {}", input.file.name(), flame.line, flame.problem));
                });
            }
            if (request.json) {
                all.push_back(as_json(input, flame));
                if (request.lists_parameters) all.back()["parameters"] = parameters_as_json(flame.genome);
            } else if (request.lists_parameters) {
                print_parameters(input, flame.genome, inputs.size() > 1);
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
    command.flag(
        "--parameters", request->lists_parameters,
        "List each parameter as PATH=VALUE, which --set takes; with --json, its range and meaning too");
    request->read.add_to(command);
    command.on_run([request] { info(*request); });
}

}  // namespace flambeau::cli
