#include "app/cli/inputs.h"

#include "genome/validate.h"
#include "render/output/image_file.h"

namespace flambeau::cli {
namespace {

FlameFile open_file(const std::string& path) {
    std::optional<Provenance> provenance = read_provenance(path);
    if (!provenance) return FlameFile::open(path);
    if (provenance->genome.empty())
        throw Error(path + ":1: this is not a flame file: it is a PNG with no genome in it");
    return {std::move(provenance->genome), path};
}

void check_support(const Flame& flame, const std::string& file, bool allow_missing) {
    if (flame.unsupported.empty()) return;
    std::vector<std::string> needs;
    needs.reserve(flame.unsupported.size());
    for (const Unsupported& need : flame.unsupported) {
        needs.push_back(fmt::format(
            "{} \"{:.60}\"", need.is_variation ? "unknown variation" : "unsupported feature", need.name));
    }
    const std::string message =
        fmt::format("{}:{}: {:.2000}", file, flame.unsupported[0].line, join(needs, ", "));
    if (!allow_missing) throw Error(message + "; --allow-missing draws the flame anyway");
    warn(message + "; left out of the picture");
}

}  // namespace

std::vector<Input> open_inputs(const std::vector<std::string>& paths, const ReadOptions& options,
                               Failures& failures) {
    std::vector<Input> inputs;
    for (const std::string& path : paths) {
        failures.attempt([&] {
            const FlameFile file = open_file(path);
            if (options.index) inputs.push_back({file, *options.index});
            for (std::size_t i = 0; !options.index && i < file.size(); ++i) inputs.push_back({file, i});
        });
    }
    return inputs;
}

Drawable prepare(const Input& input, const DrawOptions& options) {
    Flame flame = input.file.read(input.index, options.read.dialect);
    const std::string place = fmt::format("{}:{}", input.file.name(), flame.line);
    check_support(flame, input.file.name(), options.allow_missing);
    options.apply_to(flame.genome);
    try {
        validate(flame.genome);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: with the options given, {}", place, error.what()));
    }
    for (const std::string& warning : flame.warnings) warn(fmt::format("{}: {}", place, warning));
    if (flame.dialect != "flam3") {
        warn(fmt::format(
            "{}: drawn as flam3 draws it, which may differ from {} (--dialect flam3 silences this)", place,
            flame.dialect));
    }
    return {std::move(flame.genome), place};
}

Renderer make_renderer(const RenderOptions& options, bool quiet) {
    Renderer renderer(options);
    if (!quiet && !renderer.fallback_reason().empty())
        say("flambeau: using the CPU: " + renderer.fallback_reason());
    return renderer;
}

}  // namespace flambeau::cli
