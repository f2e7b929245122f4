#include "app/cli/inputs.h"

#include "app/jobs/open.h"

namespace flambeau::cli {
namespace {

void check_support(const Flame& flame, const std::string& file, bool allow_missing) {
    if (flame.unsupported.empty()) return;
    const std::string message =
        fmt::format("{}:{}: {}", file, flame.unsupported[0].line, jobs::describe_unsupported(flame));
    if (!allow_missing) throw Error(message + "; --allow-missing draws the flame anyway");
    warn(message + "; left out of the picture");
}

}  // namespace

std::vector<Input> open_inputs(const std::vector<std::string>& paths, const ReadOptions& options,
                               Failures& failures) {
    std::vector<Input> inputs;
    for (const std::string& path : paths) {
        failures.attempt([&] {
            const FlameFile file = jobs::open_flames(path, options.profile);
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
    options.changes.apply_checked(flame.genome, place);
    for (const std::string& warning : flame.warnings) warn(fmt::format("{}: {}", place, warning));
    return {std::move(flame.genome), place};
}

Renderer make_renderer(const RenderOptions& options, bool quiet) {
    Renderer renderer(options);
    if (!quiet && !renderer.fallback_reason().empty())
        say("flambeau: using the CPU: " + renderer.fallback_reason());
    return renderer;
}

}  // namespace flambeau::cli
