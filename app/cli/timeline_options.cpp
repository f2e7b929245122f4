#include "app/cli/timeline_options.h"

#include "app/cli/animation_flames.h"
#include "base/digest.h"
#include "genome/parameter_curves.h"

namespace flambeau::cli {
namespace {

std::array<int, 2> parse_frames(const std::string& text) {
    const std::size_t colon = text.find(':');
    const std::optional<int> first = parse_number<int>(text.substr(0, colon));
    const std::optional<int> last =
        colon == std::string::npos ? first : parse_number<int>(text.substr(colon + 1));
    if (!first || !last || *first > *last) throw BadValue("a frame, or a rising range such as 0:99");
    return {*first, *last};
}

// cuburn's files bring their own time, and are played one after another.
void play_cuburn(const std::shared_ptr<AnimationFlames>& flames, const CuburnProfile& profile,
                 jobs::Film& film) {
    const auto adjust = [flames](Genome& genome) { flames->adjust(genome); };
    std::vector<Timeline> timelines;
    for (const Input& input : flames->inputs()) {
        std::optional<Timeline> own = input.file.timeline(input.index);
        if (!own) throw Error("cuburn's JSON and flam3's XML mix only in a sequence");
        const Timeline& timeline = timelines.emplace_back(adjusted(std::move(*own), adjust));
        // A knot bends its curve far to either side, so none can hide between these.
        constexpr int samples = 64;
        for (int i = 0; i <= samples; ++i)
            film.identity += to_xml(timeline.at((timeline.last_frame + 1.0) * i / samples));
    }
    film.timeline = joined(std::move(timelines));
    film.fps = profile.fps;
    const int count = film.timeline.last_frame + 1;
    const auto place = [count](int index) { return std::clamp(index < 0 ? count + index : index, 0, count); };
    film.frames = {place(profile.start), place(profile.end.value_or(count)) - 1, profile.skip + 1};
}

// Returns the first of the flames that those frames need, and their number. A wide shutter may need more,
// later.
std::pair<std::size_t, std::size_t> flames_for(const std::array<int, 2>& frames,
                                               std::span<const double> times, int loop_frames) {
    const auto place = [&](int frame) {
        return times.empty() ? std::max(frame, 0) / loop_frames / 2
                             : std::ranges::upper_bound(times, frame) - times.begin();
    };
    const std::ptrdiff_t first = std::max<std::ptrdiff_t>(place(frames[0]) - 2, 0);
    const std::ptrdiff_t end = place(frames[1]) + 2;
    return {first, (times.empty() ? end : std::min(end, std::ssize(times))) - first};
}

}  // namespace

void TimelineOptions::add_to(const Command& command) {
    command.option("--frames", "FIRST:LAST", "Only these frames, both included",
                   [this](const std::string& text) { frames = parse_frames(text); });
    command.number<int>("--temporal-samples", temporal_samples, "Instants in a frame's motion blur", 1,
                        max_temporal_samples);
    command.flag("--sequence", is_sequence,
                 "Loop each flame and morph it into the next, whatever their times");
    command.number<int>(
        "--loop-frames", loop_frames,
        fmt::format("Frames in each loop and each morph of a sequence (default {})", usual_loop_frames), 1);
    command.number<double>("--stagger", stagger,
                           "From 0 to 1: how far a morph's xforms go one by one (default 0)", 0, 1);
    command.number<double>(
        "--fps", fps,
        "Frames a second of video (default 30, or that of a cuburn profile or of motion curves)", 0.01, 1000);
}

jobs::Film TimelineOptions::read(const std::vector<std::string>& files, DrawOptions draw) const {
    draw.read.retime(fps, loop_frames);
    Failures failures;
    const auto flames =
        std::make_shared<AnimationFlames>(open_inputs(files, draw.read, failures), draw, temporal_samples);
    const std::vector<Input>& inputs = flames->inputs();
    const int loop = loop_frames.value_or(usual_loop_frames);
    const bool is_cuburns = !is_sequence && std::ranges::any_of(inputs, [](const Input& input) {
        return input.file.is_cuburns();
    });
    if (!frames || is_cuburns) flames->read(0, inputs.size(), failures);
    failures.conclude();
    std::vector<double> times;
    for (std::size_t i = 0; !is_sequence && !is_cuburns && i < inputs.size(); ++i)
        failures.attempt([&] { times.push_back(inputs[i].file.time(inputs[i].index)); });
    failures.conclude();
    if (frames && !is_cuburns) {
        const auto [first, count] = flames_for(*frames, times, loop);
        // The first flame gives every frame its size.
        if (first != 0) flames->read(0, 1, failures);
        flames->read(first, count, failures);
        failures.conclude();
    }

    jobs::Film film;
    film.source = join(files, ", ");
    film.fps = fps.value_or(film.fps);
    try {
        if (is_cuburns) {
            play_cuburn(flames, draw.read.profile, film);
        } else {
            const FlameSource source = [flames](std::size_t index) -> const Genome& {
                return flames->at(index);
            };
            film.timeline = is_sequence ? sequence_timeline(inputs.size(), source, loop, stagger)
                                        : keyframe_timeline(std::move(times), source);
            film.frames = {film.timeline.first_frame, film.timeline.last_frame};
            if (!is_sequence && inputs.size() == 1 && has_curves(source(0)))
                film.fps = fps.value_or(std::clamp(source(0).timing.fps, 1, 1000));
            const std::string manner = fmt::format("{} {} {} ", is_sequence, loop, stagger);
            film.identity = digest_of(manner + flames->identity());
            film.first_identity =
                std::async(std::launch::deferred, [=] { return manner + flames->as_fresh_xml(); });
        }
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}{}", film.source, error.what(),
                                is_sequence ? "" : " (--sequence needs no times)"));
    }
    if (frames) film.frames = {(*frames)[0], (*frames)[1]};
    const auto [first, last, step] = film.frames;
    if (first < film.timeline.first_frame || last > film.timeline.last_frame || first > last) {
        throw Error(fmt::format("{}: frames {}:{} are outside the animation, which has {}:{}", film.source,
                                first, last, film.timeline.first_frame, film.timeline.last_frame));
    }
    return film;
}

}  // namespace flambeau::cli
