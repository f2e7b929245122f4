#include "app/cli/commands.h"
#include "app/cli/long_options.h"
#include "app/cli/output_names.h"
#include "app/cli/picture_options.h"
#include "app/cli/pilot_queue.h"
#include "app/cli/progress.h"
#include "app/cli/signals.h"
#include "app/cli/still_messages.h"
#include "base/cuda/device.h"
#include "base/error_source.h"
#include "genome/tables.h"
#include "render/output/image_formats.h"

namespace flambeau::cli {
namespace {

struct RenderRequest : PictureOptions {
    LongOptions long_render;
};

// The renderer checks the destination too, but only after a card has been opened.
void make_ready(const OutputName& name, const Genome& genome, const PictureOptions& request,
                const jobs::InputFiles& files) {
    // A folder that cannot be made is reported below.
    std::error_code error;
    if (request.out.ends_with('/')) std::filesystem::create_directories(request.out, error);
    files.check(name.path);
    jobs::InputFiles linked;
    for (const std::filesystem::path& path : linked_paths(genome)) linked.add(path, "the flame's file");
    linked.check(name.path);
    const DeferredSignals deferred;
    jobs::check_destination(name.path, genome, request.settings().format);
    if (!name.note.empty()) say(name.note);
}

// The pilots that ran ahead `found` their choices for the options that were given. Those `in_use` have since
// followed any picture's settings and any checkpoint, and where that matters the renderer runs its own.
void adopt_choices(const RenderOptions& found, const RenderOptions& in_use, const LongOptions& options,
                   jobs::StillRenderer& renderer) {
    if (in_use.precision == Precision::float32 && found.precision == Precision::float64) {
        warn(options.job.checkpoint.string() +
             ": it goes on in single precision, in which it began, but this flame needs double: begin "
             "another");
    }
    const bool still_hold = found.sampling == in_use.sampling && found.noise == in_use.noise &&
                            (in_use.precision == Precision::automatic || in_use.precision == found.precision);
    renderer.set_precision(still_hold ? found.precision : in_use.precision);
    renderer.set_guide(still_hold ? found.guide : nullptr);
}

void announce_sampling(const jobs::CheckpointStatus& status, const jobs::PartSizes& sizes,
                       const Processor& processor, bool quiet) {
    const std::string name = status.path.string();
    if (status.plan.processor != processor && !status.is_complete) {
        warn(fmt::format("{}: begun on ({}) and resumed on ({}), so its noise will not be an unbroken run's",
                         name, describe(status.plan), describe(processor)));
    }
    if (quiet) return;
    if (status.is_complete) {
        say(name + ": has all its samples already");
        return;
    }
    say(fmt::format("{}: {}{}", name, describe(sizes),
                    status.percent_done > 0 ? fmt::format("; resuming at {}%", status.percent_done) : ""));
}

void render_one(const Drawable& flame, const std::filesystem::path& path, const std::string& label,
                const RenderRequest& request, jobs::StillRenderer& renderer) {
    const Stopwatch watch;
    jobs::Still still = request.long_render.job;
    still.genome = flame.genome;
    still.out = {path, request.settings().format, request.dpi};
    still.source = flame.place;
    const bool has_checkpoint = !still.checkpoint.empty();
    const auto tell = [&](const std::string& name, const std::string& news) {
        if (!request.quiet) say(fmt::format("{}: {}", name, news));
    };
    std::optional<jobs::StillReport> picture;
    with_progress(
        has_checkpoint ? still.checkpoint.string() : label, request.quiet,
        [&](const Progress& progress, ProgressBar& bar) {
            bool is_sampling = false;
            const auto on_sampling = [&](const jobs::CheckpointStatus& status, const jobs::PartSizes& sizes) {
                announce_sampling(status, sizes, renderer.processor(), request.quiet);
                is_sampling = true;
            };
            const auto on_sampled = [&](const jobs::CheckpointStatus& status) {
                is_sampling = false;
                bar.restart(label);
                if (!status.is_complete)
                    tell(status.path,
                         fmt::format("the time limit came at {}% of the quality", status.percent_done));
            };
            const auto on_drawing = [&](const jobs::PartSizes& sizes) {
                if (!has_checkpoint && (sizes.count > 1 || still.memory != no_limit))
                    tell(label, describe(sizes));
            };
            try {
                picture = renderer.render(still, {on_sampling, on_sampled, on_drawing, progress});
            } catch (const Cancelled&) {
                bar.restart(label);
                if (is_sampling) tell(still.checkpoint, "saved; the same command resumes");
                throw;
            }
        });
    if (!picture) return;
    const double wanted = picture->plan.noise != 0 ? picture->plan.quality : flame.genome.quality;
    if (const double quality = picture->genome.quality; quality != wanted && !has_checkpoint)
        tell(label, fmt::format("the time limit came at quality {:.{}f}", quality, quality < 10 ? 2 : 0));
    report_picture(*picture, flame.place, label, request, watch.seconds());
}

void render(const RenderRequest& request, const Command& command) {
    cuda::use_one_queue();
    Failures failures;
    const std::vector<Input> inputs = open_inputs(request.files, request.draw.read, failures);
    request.long_render.check(inputs.size(), request.out);
    // A file that is no checkpoint is refused when it is read.
    jobs::InputFiles files = request.inputs();
    files.add(request.long_render.job.checkpoint, "the checkpoint");
    const std::vector<OutputName> names = output_names(inputs, request.out, files);
    // Opening a card takes a while, so it waits for a flame that can be drawn.
    std::optional<jobs::StillRenderer> renderer;
    RenderOptions in_use;
    // Each flame has a copy of the request, which must not grow with the number of files.
    RenderRequest common = request;
    common.files.clear();
    common.draw.changes.palettes.resize(std::min<std::size_t>(common.draw.changes.palettes.size(), 1));
    PilotQueue pilots(inputs, request.draw);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        // The pilot runs while a card is opened.
        std::future<RenderOptions> needed;
        const std::filesystem::path& path = names[i].path;
        RenderRequest own = common;
        std::optional<Drawable> flame;
        failures.attempt([&] {
            PilotedFlame next = pilots.next();
            needed = std::move(next.options);
            Drawable candidate = reported(std::move(next.flame));
            own.adopt_settings(inputs[i], path, command);
            own.draw.render = jobs::resuming(own.long_render.job.checkpoint, own.draw.render);
            if (!own.long_render.job.shard) make_ready(names[i], candidate.genome, own, files);
            flame = std::move(candidate);
        });
        if (!flame) continue;
        if (!renderer || in_use != own.draw.render) {
            in_use = own.draw.render;
            const bool is_first = !renderer;
            renderer.emplace(in_use);
            if (is_first && !own.quiet) report_fallback(renderer->fallback_reason());
        }
        const std::string count = inputs.size() > 1 ? fmt::format("({}/{}) ", i + 1, inputs.size()) : "";
        failures.attempt([&, &ready = *flame, &engine = *renderer] {
            const RenderOptions found = with_source(ready.place, [&] { return needed.get(); });
            adopt_choices(found, in_use, own.long_render, engine);
            render_one(ready, path, count + path.string(), own, engine);
        });
    }
    failures.conclude();
}

}  // namespace

void add_render_command(const Command& app) {
    const auto request = std::make_shared<RenderRequest>();
    const Command command = app.subcommand("render", "Draw flames as pictures");
    request->add_to(command, fmt::format("A {} file, a folder, or a pattern such as out/%03d.png\n"
                                         "(default: the input's name with .png, in the current folder)",
                                         list_image_formats()));
    request->long_render.add_to(command);
    command.footer(
        "Examples:\n"
        "  flambeau render flames/nautilus.flame -o nautilus.png\n"
        "  flambeau render pack.flame --index 3 --size 3840x2160 --quality 2000 --supersample 2\n"
        "  flambeau render a.flame --size 16384x16384 --bits 16 --memory 2G --checkpoint a.checkpoint\n"
        "  flambeau render *.flame -o thumbnails/ --size 320x180 --quality 100");
    command.on_run([request, command] { render(*request, command); });
}

}  // namespace flambeau::cli
