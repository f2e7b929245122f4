#include <deque>
#include <future>

#include "app/cli/commands.h"
#include "app/cli/output_names.h"
#include "app/cli/picture_options.h"
#include "app/cli/signals.h"
#include "base/files.h"
#include "base/system.h"
#include "render/output/image_file.h"
#include "render/output/video.h"

namespace flambeau::cli {
namespace {

struct AnimateRequest : PictureOptions {
    std::optional<std::array<int, 2>> frames;
    std::optional<int> temporal_samples;
    bool is_sequence = false;
    int loop_frames = 160;
    double stagger = 0;
    double fps = 30;
    bool resume = false;
};

std::array<int, 2> parse_frames(const std::string& text) {
    const std::size_t colon = text.find(':');
    const std::optional<int> first = parse_number<int>(text.substr(0, colon));
    const std::optional<int> last =
        colon == std::string::npos ? first : parse_number<int>(text.substr(colon + 1));
    if (!first || !last || *first > *last) throw BadValue("a frame, or a rising range such as 0:99");
    return {*first, *last};
}

std::vector<Genome> read_flames(const AnimateRequest& request) {
    Failures failures;
    std::vector<Genome> genomes;
    for (const Input& input : open_inputs(request.files, request.draw.read, failures)) {
        failures.attempt([&] {
            Genome& genome = genomes.emplace_back(prepare(input, request.draw).genome);
            genome.animation.temporal_samples =
                request.temporal_samples.value_or(genome.animation.temporal_samples);
        });
    }
    failures.conclude();
    return genomes;
}

Timeline make_timeline(const AnimateRequest& request, const std::vector<Genome>& genomes) {
    try {
        return request.is_sequence ? sequence_timeline(genomes, request.loop_frames, request.stagger)
                                   : keyframe_timeline(genomes);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}{}", join(request.files, ", "), error.what(),
                                request.is_sequence ? "" : " (--sequence needs no times)"));
    }
}

// A digest of all that decides the frames' bytes.
std::string job_of(const AnimateRequest& request, const std::vector<Genome>& genomes,
                   const Renderer& renderer) {
    std::string all = fmt::format("{} {} {} {} {} {}", request.settings().dump(), renderer.processor(),
                                  static_cast<int>(request.draw.render.precision), request.is_sequence,
                                  request.loop_frames, request.stagger);
    for (const Genome& genome : genomes) all += to_xml(genome);
    u64 digest = 0;
    for (const char c : all) digest = rng::derive_seed(digest, static_cast<u8>(c));
    return fmt::format("{:016x}", digest);
}

// Draws frames while the next are interpolated and the last are encoded.
class Animator {
public:
    Animator(const AnimateRequest& request, Timeline timeline, Renderer renderer, std::string job)
        : request_(request),
          timeline_(std::move(timeline)),
          renderer_(std::move(renderer)),
          job_(std::move(job)) {}

    void run(int first, int last) {
        const Stopwatch watch;
        open_output(first, last);
        std::vector<int> frames;
        for (int frame = first; frame <= last; ++frame) {
            if (!request_.resume || !is_done(frame)) frames.push_back(frame);
        }
        draw(frames);
        if (video_) video_->finish();
        if (request_.quiet) return;
        const auto kept = last - first + 1 - std::ssize(frames);
        say(fmt::format("{}: {} frames in {:.2f} s, {:.3g} a second{} ({})", request_.out, frames.size(),
                        watch.seconds(), static_cast<double>(frames.size()) / watch.seconds(),
                        kept > 0 ? fmt::format("; {} were done already", kept) : "", renderer_.processor()));
    }

private:
    std::filesystem::path path_of(int frame) const {
        return numbered(request_.out, frame).value_or(request_.out);
    }

    void open_output(int first, int last) {
        const auto [width, height] = timeline_.at(first).camera.size;
        if (request_.resume && lower_case(path_of(first).extension().string()) != ".png") {
            throw Error(request_.out + ": --resume needs numbered PNG files, which record their job");
        }
        if (is_video_path(request_.out)) {
            video_.emplace(request_.out, width, height, request_.format(), request_.fps);
            return;
        }
        if (first != last && !numbered(request_.out, 0)) {
            throw Error(request_.out +
                        ": give a pattern with a frame number, such as out/%05d.png, or a .mp4, .webm, .mov "
                        "or .gif file");
        }
        check_image_format(path_of(first), width, height, request_.format());
        // A folder that cannot be made is reported below.
        std::error_code error;
        std::filesystem::create_directories(path_of(first).parent_path(), error);
        check_writable(path_of(first));
    }

    bool is_done(int frame) const {
        if (!is_whole_png(path_of(frame))) return false;
        const auto settings = nlohmann::json::parse(
            read_provenance(path_of(frame)).value_or(Provenance{}).settings, nullptr, false);
        return settings.contains("job") && settings["job"] == job_ && settings.contains("frame") &&
               settings["frame"] == frame;
    }

    void draw(const std::vector<int>& frames) {
        constexpr std::size_t shots_ahead = 4;
        // Video frames must arrive in order.
        const auto most_writes = static_cast<std::size_t>(video_ ? 1 : std::min(available_cores(), 12));
        ProgressBar bar("", !request_.quiet);
        std::deque<std::future<Shot>> shots;
        std::deque<std::future<void>> writes;
        for (std::size_t i = 0; i < frames.size(); ++i) {
            while (shots.size() < std::min(shots_ahead, frames.size() - i)) {
                shots.push_back(
                    std::async(std::launch::async, shoot, std::cref(timeline_), frames[i + shots.size()]));
            }
            bar.set_label(fmt::format("frame {} of {}", i + 1, frames.size()));
            auto write = draw_frame(frames[i], shots.front(), [&](double done) {
                bar.show((static_cast<double>(i) + done) / static_cast<double>(frames.size()));
                return !DeferredSignals::is_pending();
            });
            shots.pop_front();
            for (; writes.size() >= most_writes; writes.pop_front()) writes.front().get();
            writes.push_back(std::async(std::launch::async, std::move(write)));
        }
        for (std::future<void>& write : writes) write.get();
    }

    // Returns the task of writing it.
    std::function<void()> draw_frame(int frame, std::future<Shot>& coming, const Progress& progress) {
        try {
            Shot shot = coming.get();
            renderer_.set_seed(rng::derive_seed(request_.draw.render.seed, static_cast<u64>(frame)));
            Image image = renderer_.render(shot, request_.format(), progress);
            if (const std::string why = explain_emptiness(shot.frame, renderer_.tally());
                !why.empty() && !std::exchange(has_warned_, true)) {
                warn(fmt::format("frame {}: {}", frame, why));
            }
            nlohmann::ordered_json settings = request_.settings(renderer_);
            settings["frame"] = frame;
            settings["job"] = job_;
            return [this, frame, pixels = std::move(image), genome = std::move(shot.frame),
                    text = settings.dump()] {
                if (video_) {
                    video_->write(pixels);
                } else {
                    write_image(path_of(frame), pixels, {to_xml(genome), text});
                }
            };
        } catch (const Error& error) {
            throw Error(fmt::format("{}: frame {}: {}", join(request_.files, ", "), frame, error.what()));
        }
    }

    const AnimateRequest& request_;
    Timeline timeline_;
    Renderer renderer_;
    std::string job_;
    std::optional<VideoWriter> video_;
    bool has_warned_ = false;
};

void animate(const AnimateRequest& request) {
    const std::vector<Genome> genomes = read_flames(request);
    Timeline timeline = make_timeline(request, genomes);
    const auto [first, last] = request.frames.value_or(std::array{timeline.first_frame, timeline.last_frame});
    if (first < timeline.first_frame || last > timeline.last_frame) {
        throw Error(fmt::format("{}: frames {}:{} are outside the animation, which has {}:{}",
                                join(request.files, ", "), first, last, timeline.first_frame,
                                timeline.last_frame));
    }
    Renderer renderer = make_renderer(request.draw.render, request.quiet);
    std::string job = job_of(request, genomes, renderer);
    const DeferredSignals deferred;
    Animator(request, std::move(timeline), std::move(renderer), std::move(job)).run(first, last);
}

}  // namespace

void add_animate_command(const Command& app) {
    const auto request = std::make_shared<AnimateRequest>();
    const Command command =
        app.subcommand("animate", "Draw keyframes or a looping sequence as numbered pictures or video");
    request->add_to(command, "A pattern such as out/%05d.png, or a .mp4, .webm, .mov or .gif file");
    command.require("--output");
    command.option("--frames", "FIRST:LAST", "Only these frames, both included",
                   [request](const std::string& text) { request->frames = parse_frames(text); });
    command.number<int>("--temporal-samples", request->temporal_samples, "Instants in a frame's motion blur",
                        1, max_temporal_samples);
    command.flag("--sequence", request->is_sequence,
                 "Loop each flame and morph it into the next, whatever their times");
    command.number<int>("--loop-frames", request->loop_frames,
                        "Frames in each loop and each morph of a sequence (default 160)", 1);
    command.number<double>("--stagger", request->stagger,
                           "From 0 to 1: how far a morph's xforms go one by one (default 0)", 0, 1);
    command.number<double>("--fps", request->fps, "Frames a second of video (default 30)", 0.01, 1000);
    command.flag("--resume", request->resume, "Skip PNG frames that are whole and from the same job");
    command.footer(
        "Examples:\n"
        "  flambeau animate flames/nautilus.flame flames/rose-window.flame --sequence -o loop.mp4\n"
        "  flambeau animate keys.flame -o out/%05d.png --frames 0:99 --resume");
    command.on_run([request] { animate(*request); });
}

}  // namespace flambeau::cli
