#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/picture_options.h"
#include "app/cli/progress.h"
#include "app/cli/timeline_options.h"

namespace flambeau::cli {
namespace {

struct AnimateRequest : PictureOptions {
    TimelineOptions timeline;
    SkipOptions skipped;
    std::optional<std::string> finished_frames;
};

void animate(const AnimateRequest& request) {
    jobs::Film film = request.timeline.read(request);
    request.skipped.apply_to(film);
    if (const std::optional<std::string>& pattern = request.finished_frames) {
        with_progress(
            "", request.quiet,
            [&](const Progress& progress, ProgressBar& /*bar*/) { encode_film(film, *pattern, progress); },
            film.frames.count());
        if (!request.quiet) say(fmt::format("{}: {} frames encoded", film.out, film.frames.count()));
        return;
    }
    Renderer renderer = make_renderer(request.draw.render, request.quiet);
    const Stopwatch watch;
    jobs::FilmReport report;
    with_progress(
        "", request.quiet,
        [&](const Progress& progress, ProgressBar& /*bar*/) { report = make_film(film, renderer, progress); },
        film.frames.count());
    report_film(report);
    if (request.quiet) return;
    say(fmt::format("{}: {} frames in {:.2f} s, {:.3g} a second{} ({})", request.out, report.drawn,
                    watch.seconds(), report.drawn / watch.seconds(),
                    report.kept > 0 ? fmt::format("; {} were done already", report.kept) : "",
                    renderer.processor()));
}

}  // namespace

void add_animate_command(const Command& app) {
    const auto request = std::make_shared<AnimateRequest>();
    const Command command =
        app.subcommand("animate", "Draw keyframes or a looping sequence as numbered pictures or video");
    request->is_for_film = true;
    request->add_to(command, "A pattern such as out/%05d.png, or a .mp4, .webm, .mov or .gif file");
    command.require("--output");
    request->timeline.add_to(command);
    request->skipped.add_to(command);
    command.option("--from", "PATTERN", "Make the video from these PNG frames, drawn with the same options",
                   [request](const std::string& pattern) { request->finished_frames = pattern; });
    command.exclude("--from", "--shard");
    command.exclude("--from", "--resume");
    command.footer(
        "Examples:\n"
        "  flambeau animate flames/nautilus.flame flames/rose-window.flame --sequence -o loop.mp4\n"
        "  flambeau animate keys.flame -o out/%05d.png --frames 0:99 --resume\n"
        "  flambeau animate flames/nautilus.flame --curve rotate=0:0,90:180,ease-in-out -o turn.mp4\n"
        "  flambeau animate flames/silk.flame --sequence --audio song.mp3 --follow brightness=40-120:2:9 "
        "-o song.mp4\n"
        "  flambeau animate flock/edges/a=b.json --profile 1080p -o edge.mp4");
    command.on_run([request] { animate(*request); });
}

}  // namespace flambeau::cli
