#include "app/cli/inputs.h"

#include <algorithm>

#include "base/system.h"
#include "genome/formats/resources.h"
#include "render/jobs/open.h"
#include "render/jobs/still.h"

namespace flambeau::cli {

std::string place_of(const std::string& file, std::size_t line) {
    return line == 0 ? file : fmt::format("{}:{}", file, line);
}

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
    const std::string place = place_of(input.file.name(), flame.line);
    options.changes.apply_checked(flame.genome, place);
    flame.problem = formats::note_tables(flame);
    if (!flame.problem.empty()) throw Error(fmt::format("{}: {}", place, flame.problem));
    std::vector<std::string> warnings;
    if (!flame.unsupported.empty()) {
        const std::string message =
            fmt::format("{}: {}", place_of(input.file.name(), flame.unsupported[0].line),
                        jobs::describe_unsupported(flame));
        if (!options.allow_missing) throw Error(message + "; --allow-missing draws the flame anyway");
        warnings.push_back(message + "; left out of the picture");
    }
    for (const std::string& warning : flame.warnings)
        warnings.push_back(fmt::format("{}: {}", place, warning));
    return {std::move(flame.genome), place, std::move(warnings), {}};
}

Drawable prepare_for_drawing(const Input& input, const DrawOptions& options) {
    Drawable flame = prepare_quietly(input, options);
    const double saved = flame.genome.quality;
    if (flame.genome.dialect == Dialect::apophysis && !options.changes.gives_quality() &&
        options.render.noise == 0 && !input.is_own_picture() && !input.is_quality_chosen &&
        jobs::raise_to_least_quality(flame.genome)) {
        flame.quality_note = fmt::format(
            "flambeau: {}: drawing at quality {}, since Apophysis's {} is only its preview's; --quality sets "
            "another",
            flame.place, flame.genome.quality, saved);
    }
    return flame;
}

Drawable reported(Drawable flame) {
    for (const std::string& warning : flame.warnings) warn(warning);
    if (!flame.quality_note.empty()) say(flame.quality_note);
    return flame;
}

std::size_t pilots_at_once(const RenderOptions& options) {
    // A pilot keeps two threads busy.
    return static_cast<std::size_t>(std::clamp(threads_for(options.threads) / 2, 1, 8));
}

Renderer make_renderer(const RenderOptions& options, bool quiet) {
    Renderer renderer(options);
    if (!quiet) report_fallback(renderer.fallback_reason());
    return renderer;
}

}  // namespace flambeau::cli
