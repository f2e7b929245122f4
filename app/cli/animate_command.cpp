#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/picture_options.h"
#include "app/cli/signals.h"
#include "app/cli/timeline_options.h"

namespace flambeau::cli {
namespace {

struct AnimateRequest : PictureOptions {
    TimelineOptions timeline;
    bool resume = false;
};

jobs::FilmReport make_with_progress(const jobs::Film& film, Renderer& renderer, bool quiet) {
    const int count = film.frames.count();
    const DeferredSignals deferred;
    ProgressBar bar("", !quiet);
    return make_film(film, renderer, [&](double done) {
        bar.set_label(fmt::format("frame {} of {}", std::min(static_cast<int>(done) + 1, count), count));
        bar.show(done / count);
        return !DeferredSignals::is_pending();
    });
}

void animate(const AnimateRequest& request) {
    jobs::Film film = request.timeline.read(request.files, request.draw);
    film.out = request.out;
    film.settings = request.settings();
    film.resumes = request.resume;
    Renderer renderer = make_renderer(request.draw.render, request.quiet);
    const Stopwatch watch;
    const jobs::FilmReport report = make_with_progress(film, renderer, request.quiet);
    if (!report.warning.empty()) warn(report.warning);
    if (request.quiet) return;
    const int kept = film.frames.count() - report.drawn;
    say(fmt::format("{}: {} frames in {:.2f} s, {:.3g} a second{} ({})", request.out, report.drawn,
                    watch.seconds(), report.drawn / watch.seconds(),
                    kept > 0 ? fmt::format("; {} were done already", kept) : "", renderer.processor()));
}

}  // namespace

void add_animate_command(const Command& app) {
    const auto request = std::make_shared<AnimateRequest>();
    const Command command =
        app.subcommand("animate", "Draw keyframes or a looping sequence as numbered pictures or video");
    request->add_to(command, "A pattern such as out/%05d.png, or a .mp4, .webm, .mov or .gif file");
    command.require("--output");
    request->timeline.add_to(command);
    command.flag("--resume", request->resume, "Skip PNG frames that are whole and from the same job");
    command.footer(
        "Examples:\n"
        "  flambeau animate flames/nautilus.flame flames/rose-window.flame --sequence -o loop.mp4\n"
        "  flambeau animate keys.flame -o out/%05d.png --frames 0:99 --resume\n"
        "  flambeau animate flock/edges/a=b.json --profile 1080p -o edge.mp4");
    command.on_run([request] { animate(*request); });
}

}  // namespace flambeau::cli
