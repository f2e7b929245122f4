#include "app/cli/timeline_options.h"

#include "app/cli/animation_flames.h"
#include "app/cli/long_options.h"
#include "base/digest.h"
#include "base/error_source.h"
#include "genome/validate.h"
#include "render/output/video.h"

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
    const jobs::Tracks tracks = flames->resized_tracks();
    film.timeline = film_timeline(joined(std::move(timelines)), tracks, profile.fps);
    film.identity += tracks.identity(profile.fps);
    film.fps = profile.fps;
    const int count = film.timeline.last_frame + 1;
    const auto place = [count](int index) { return std::clamp(index < 0 ? count + index : index, 0, count); };
    film.frames = {place(profile.start), place(profile.end.value_or(count)) - 1,
                   tracks.sound ? 1 : profile.skip + 1};
}

// Returns the first of the flames that those frames need, and their number. A wide shutter may need more,
// later.
std::pair<std::size_t, std::size_t> flames_for(const std::array<int, 2>& frames,
                                               const jobs::FilmFlames& flames) {
    std::vector<double> starts = flames.times;
    double start = 0;
    for (const SequencePart& part : with_lengths(flames.parts, flames.loop_frames))
        starts.push_back(start += 1.0 * part.loop_frames + part.morph_frames);
    if (frames[1] > starts.back()) return {0, starts.size()};
    const auto place = [&](int frame) { return std::ranges::upper_bound(starts, frame) - starts.begin(); };
    const std::ptrdiff_t first = std::max<std::ptrdiff_t>(place(frames[0]) - 2, 0);
    const std::ptrdiff_t end = place(frames[1]) + 2;
    return {first, (flames.times.empty() ? end : std::min(end, std::ssize(starts))) - first};
}

// A curve may lead to a flame that cannot be drawn, and its extremes lie at its keys.
void check_key_frames(const jobs::Film& film, const MotionCurves& curves) {
    constexpr std::size_t most = 1000;
    std::set<double> frames;
    for (const MotionCurve& curve : curves) {
        for (const CurveKey& key : curve.keys) {
            const bool is_drawn = key.frame >= film.frames.first && key.frame <= film.frames.last;
            if (is_drawn && frames.size() < most) frames.insert(std::round(key.frame));
        }
    }
    for (const double frame : frames) {
        with_source(fmt::format("{}: with the curves given, at frame {}", film.source, frame),
                    [&] { validate(film.timeline.at(frame)); });
    }
}

bool has_endless_curve(const MotionCurves& curves) {
    return std::ranges::any_of(
        curves, [](const MotionCurve& curve) { return curve.extrapolation != Extrapolation::hold; });
}

void check_frame_range(const jobs::Film& film, bool is_endless) {
    const auto [first, last, step] = film.frames;
    if (first < film.timeline.first_frame || first > last ||
        last > (is_endless ? max_frames : film.timeline.last_frame)) {
        throw Error(fmt::format("{}: frames {}:{} are outside the animation, which has {}:{}", film.source,
                                first, last, film.timeline.first_frame, film.timeline.last_frame));
    }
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
        "--fps", fps, "Frames a second of video (default 30, or that of the flames or of a cuburn profile)",
        0.01, 1000);
    tracks.add_to(command);
}

jobs::Film TimelineOptions::read(const std::vector<std::string>& files, DrawOptions draw,
                                 std::vector<Input> given) const {
    draw.read.retime(fps, loop_frames);
    Failures failures;
    if (given.empty()) given = open_inputs(files, draw.read, failures);
    const auto flames =
        std::make_shared<AnimationFlames>(std::move(given), draw, temporal_samples, tracks.open());
    const std::vector<Input>& inputs = flames->inputs();
    jobs::FilmFlames played{[flames](std::size_t index) -> const Genome& { return flames->at(index); },
                            {},
                            flames->parts(failures),
                            loop_frames.value_or(usual_loop_frames),
                            stagger};
    failures.conclude();
    if (!is_sequence && !is_composed(played.parts)) played.parts.clear();
    const bool has_keys = played.parts.empty();
    const bool is_cuburns =
        has_keys && std::ranges::any_of(inputs, [](const Input& input) { return input.file.is_cuburns(); });
    if (!frames || is_cuburns) flames->read(0, inputs.size(), failures);
    failures.conclude();
    for (std::size_t i = 0; has_keys && !is_cuburns && i < inputs.size(); ++i)
        failures.attempt([&] { played.times.push_back(inputs[i].file.time(inputs[i].index)); });
    failures.conclude();
    if (frames && !is_cuburns) {
        const auto [first, count] = flames_for(*frames, played);
        // The first flame gives every frame its size.
        if (first != 0) flames->read(0, 1, failures);
        flames->read(first, count, failures);
        failures.conclude();
    }

    jobs::Film film;
    film.source = join(files, ", ");
    film.fps = fps.value_or(film.fps);
    film.sound = tracks.audio;
    try {
        if (is_cuburns) {
            play_cuburn(flames, draw.read.profile, film);
        } else {
            film.fps = fps.value_or(!is_sequence && inputs.size() == 1 ? fps_of(flames->at(0))
                                                                       : saved_fps(flames->at(0)));
            const jobs::Tracks resized = flames->resized_tracks();
            film.timeline = film_timeline(played, resized, film.fps);
            film.frames = {film.timeline.first_frame, film.timeline.last_frame};
            const std::string manner = fmt::format("{} {} {} {}", !has_keys, played.loop_frames, stagger,
                                                   resized.identity(film.fps));
            film.identity = digest_of(manner + flames->identity());
            film.first_identity =
                std::async(std::launch::deferred, [=] { return manner + flames->as_fresh_xml(); });
        }
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}{}", film.source, error.what(),
                                played.times.size() > 1 ? " (--sequence needs no times)" : ""));
    }
    if (frames) film.frames = {(*frames)[0], (*frames)[1]};
    const bool is_endless =
        !tracks.audio.empty() || (played.times.size() == 1 && (has_endless_curve(tracks.curves) ||
                                                               has_endless_curve(curves_of(flames->at(0)))));
    check_frame_range(film, is_endless);
    check_key_frames(film, tracks.curves);
    return film;
}

jobs::Film TimelineOptions::read(const PictureOptions& picture, std::vector<Input> given) const {
    jobs::Film film = read(picture.files, picture.draw, std::move(given));
    film.out = picture.out;
    film.inputs = picture.inputs();
    film.settings = picture.settings();
    film.has_10_bits = picture.bits == 10;
    if (!film.sound.empty() && is_video_path(film.out) && !holds_sound(film.out))
        warn(film.out + ": this format holds no sound");
    return film;
}

void SkipOptions::add_to(const Command& command) {
    command.flag("--resume", resumes, "Skip PNG frames that are whole and from the same job");
    command.option("--shard", "I/N", "Only every Nth frame, for shard I from 0",
                   [this](const std::string& text) { shard = parse_shard(text); });
}

void SkipOptions::apply_to(jobs::Film& film) const {
    film.resumes = resumes;
    film.shard = shard;
}

void report_film(const jobs::FilmReport& report) {
    if (!report.warning.empty()) warn(report.warning);
    if (!report.strays.empty()) warn(report.strays);
}

}  // namespace flambeau::cli
