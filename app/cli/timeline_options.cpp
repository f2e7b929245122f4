#include "app/cli/timeline_options.h"

#include "app/cli/inputs.h"
#include "genome/footprint.h"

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

// They bring their own time, and are played one after another.
void play_cuburn(const std::vector<Input>& inputs, const std::function<void(Genome&)>& adjust,
                 const CuburnProfile& profile, jobs::Film& film) {
    std::vector<Timeline> parts;
    for (const Input& input : inputs) {
        std::optional<Timeline> own = input.file.timeline(input.index);
        if (!own) throw Error("cuburn's JSON and flam3's XML mix only in a sequence");
        const Timeline& part = parts.emplace_back(adjusted(std::move(*own), adjust));
        // A knot bends its curve far to either side, so none can hide between these.
        constexpr int samples = 64;
        for (int i = 0; i <= samples; ++i)
            film.identity += to_xml(part.at((part.last_frame + 1.0) * i / samples));
    }
    film.timeline = joined(std::move(parts));
    film.fps = profile.fps;
    const int count = film.timeline.last_frame + 1;
    const auto place = [count](int index) { return std::clamp(index < 0 ? count + index : index, 0, count); };
    film.frames = {place(profile.start), place(profile.end.value_or(count)) - 1, profile.skip + 1};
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
    command.number<double>("--fps", fps, "Frames a second of video (default 30, or a cuburn profile's)", 0.01,
                           1000);
}

jobs::Film TimelineOptions::read(const std::vector<std::string>& files, DrawOptions draw) const {
    draw.read.retime(fps, loop_frames);
    const CuburnProfile& profile = draw.read.profile;
    const auto adjust = [changes = draw.changes, samples = temporal_samples](Genome& genome) {
        changes.apply_to(genome);
        genome.animation.temporal_samples = samples.value_or(genome.animation.temporal_samples);
    };
    Failures failures;
    const std::vector<Input> inputs = open_inputs(files, draw.read, failures);
    std::vector<Genome> genomes;
    u64 bytes = 0;
    for (const Input& input : inputs) {
        failures.attempt([&] {
            adjust(genomes.emplace_back(prepare(input, draw).genome));
            bytes += footprint_of(genomes.back());
        });
        require_room_for(bytes, "the flames of " + input.file.name());
    }
    failures.conclude();

    jobs::Film film;
    film.source = join(files, ", ");
    film.fps = fps.value_or(film.fps);
    const int loop = loop_frames.value_or(usual_loop_frames);
    try {
        if (!is_sequence &&
            std::ranges::any_of(inputs, [](const Input& input) { return !input.file.is_xml(); })) {
            play_cuburn(inputs, adjust, profile, film);
        } else {
            film.timeline =
                is_sequence ? sequence_timeline(genomes, loop, stagger) : keyframe_timeline(genomes);
            film.frames = {film.timeline.first_frame, film.timeline.last_frame};
            film.identity = fmt::format("{} {} {} {}", is_sequence, loop, stagger, to_xml(genomes));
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
