#include "app/viewer/main_loop.h"

namespace {

using namespace flambeau;

void add_options(const cli::Command& command, viewer::Options& options) {
    command.files(options.files, std::string(cli::flame_files_help) + " (default: the examples)", false);
    command.flag("--play", options.plays,
                 "Play a flame's loop, a file's keyframes, or several flames as a sequence");
    command.flag("--sequence", options.is_sequence, "Take the flames as a sequence, whatever their times");
    command.number<int>("--loop-frames", options.loop_frames,
                        fmt::format("Frames in each loop and each morph (default {})", usual_loop_frames), 1);
    command.number<double>("--fps", options.fps,
                           "The animation's frames in a second (default 30, or a cuburn profile's)", 0.01,
                           1000);
    command.number<int>("--temporal-samples", options.temporal_samples,
                        "Instants in a frame's motion blur, in playback (default: a few, close together)", 1,
                        max_temporal_samples);
    command.flag("--fullscreen", options.is_fullscreen,
                 "Fill a monitor with the picture; Esc brings the window back");
    command.number<int>("--monitor", options.monitor,
                        "For full screen, counted from 0 (default: the window's)");
    options.tracks.add_to(command);
    options.draw.add_to(command);
    command.flag("--no-interop", options.avoids_interop, "Copy CUDA's pictures to OpenGL through the host");
    command.option("--report", "FILE", "Write a line of JSON with the timings of each frame",
                   [&options](const std::string& path) { options.report = path; });
    command.footer("F1 in the window lists the shortcuts.");
}

}  // namespace

int main(int argc, char** argv) {
    viewer::Options options;
    return cli::run_program("flambeau view", "Explore, edit and play fractal flames.", argc, argv,
                            [&](const cli::Command& command) {
                                add_options(command, options);
                                command.on_run([&] {
                                    options.draw.read.retime(options.fps, options.loop_frames);
                                    viewer::run_viewer(options);
                                });
                            });
}
