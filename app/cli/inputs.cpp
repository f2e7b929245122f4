#include "app/cli/inputs.h"

#include "app/jobs/open.h"
#include "app/jobs/still.h"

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
            const auto [file, settings] = jobs::open_flames(path, options.profile);
            if (options.index) inputs.push_back({file, *options.index, settings});
            for (std::size_t i = 0; !options.index && i < file.size(); ++i)
                inputs.push_back({file, i, settings});
        });
    }
    return inputs;
}

Drawable prepare_quietly(const Input& input, const DrawOptions& options) {
    Flame flame = input.file.read(input.index, options.read.dialect);
    const std::string place = fmt::format("{}:{}", input.file.name(), flame.line);
    check_support(flame, input.file.name(), options.allow_missing);
    options.changes.apply_checked(flame.genome, place);
    return {std::move(flame.genome), place, std::move(flame.warnings)};
}

Drawable prepare(const Input& input, const DrawOptions& options) {
    Drawable flame = prepare_quietly(input, options);
    for (const std::string& warning : flame.warnings) warn(fmt::format("{}: {}", flame.place, warning));
    return flame;
}

std::string raise_preview_quality(const Input& input, const DrawOptions& options, Drawable& flame) {
    const double saved = flame.genome.quality;
    if (flame.genome.dialect != Dialect::apophysis || options.changes.quality || input.is_own_picture() ||
        !jobs::raise_to_least_quality(flame.genome))
        return {};
    return fmt::format(
        "flambeau: {}: drawing at quality {}, since Apophysis's {} is only its preview's; --quality sets "
        "another",
        flame.place, flame.genome.quality, saved);
}

Drawable prepare_for_drawing(const Input& input, const DrawOptions& options) {
    Drawable flame = prepare(input, options);
    if (const std::string note = raise_preview_quality(input, options, flame); !note.empty()) say(note);
    return flame;
}

Renderer make_renderer(const RenderOptions& options, bool quiet) {
    Renderer renderer(options);
    if (!quiet && !renderer.fallback_reason().empty())
        say("flambeau: using the CPU: " + renderer.fallback_reason());
    return renderer;
}

}  // namespace flambeau::cli
