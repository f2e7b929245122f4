#include "render/jobs/tracks.h"

#include <algorithm>
#include <cmath>

#include "base/digest.h"
#include "base/error.h"
#include "genome/curve_edits.h"
#include "genome/curve_owners.h"

namespace flambeau::jobs {
namespace {

Automation automation_of(const Tracks& tracks, int first_frame, double fps) {
    if (tracks.curves.empty() && tracks.followers.empty()) return {};
    return [curves = tracks.curves, followers = tracks.followers, first_frame, fps](double time) {
        CurveValues values = values_at(curves, time);
        for (const Follower& follower : followers)
            values[follower.follow.path] = follower.at(time - first_frame, fps);
        return values;
    };
}

// Returns the last frame of a film that has the tracks' sound, or else `last`.
int last_frame_with(const Tracks& tracks, int first, int last, double fps) {
    if (!tracks.sound) return last;
    // A few samples too many are not worth a frame.
    return first + std::max(static_cast<int>(std::ceil(tracks.sound->seconds() * fps - 0.01)), 1) - 1;
}

}  // namespace

FilmFlames FilmFlames::keyframes(std::vector<Genome> flames) {
    std::vector<double> times(flames.size());
    std::ranges::transform(flames, times.begin(), &Genome::time);
    return {source_of(std::move(flames)), std::move(times), {}};
}

FilmFlames FilmFlames::sequence(std::vector<Genome> flames, int loop_frames) {
    std::vector<SequencePart> parts(flames.size());
    std::ranges::transform(flames, parts.begin(), &Genome::sequence);
    return {source_of(std::move(flames)), {}, std::move(parts), loop_frames};
}

Tracks Tracks::open(MotionCurves curves, const std::filesystem::path& sound,
                    const std::vector<Follow>& follows) {
    Tracks tracks{std::move(curves), {}, {}};
    if (sound.empty()) return tracks;
    tracks.sound = std::make_shared<const Sound>(Sound::open(sound));
    for (const Follow& follow : follows) tracks.followers.emplace_back(follow, *tracks.sound);
    return tracks;
}

void Tracks::make_places_in(Genome& flame) const {
    for (const MotionCurve& curve : curves) make_place_for(flame, animated_path(curve.path));
    for (const Follower& follower : followers) make_place_for(flame, animated_path(follower.follow.path));
}

void Tracks::magnify(double factor) {
    magnify_curves(curves, factor);
    for (Follower& follower : followers) {
        if (follower.follow.path != "scale") continue;
        follower.follow.least *= factor;
        follower.follow.most *= factor;
    }
}

std::string Tracks::identity(double fps) const {
    std::string text;
    for (const MotionCurve& curve : curves) text += ' ' + curve_text(curve);
    for (const Follower& follower : followers) text += ' ' + follower.follow.text();
    if (!sound) return text;
    const std::string_view bytes(reinterpret_cast<const char*>(sound->samples.data()),
                                 followers.empty() ? 0 : std::span(sound->samples).size_bytes());
    return fmt::format("{} {} {} {}", text, fps, sound->samples.size(), digest_of(bytes));
}

Timeline film_timeline(const FilmFlames& flames, const Tracks& tracks, double fps) {
    const auto make = [&](Automation automation, bool repeats) {
        return flames.parts.empty()
                   ? keyframe_timeline(flames.times, flames.source, std::move(automation), repeats)
                   : sequence_timeline(flames.parts, flames.source, flames.loop_frames, flames.stagger,
                                       std::move(automation));
    };
    const Timeline plain = make({}, false);
    std::array frames{plain.first_frame, plain.last_frame};
    if (flames.times.size() == 1) {
        const bool has_own = has_curves(flames.source(0));
        if (!tracks.curves.empty()) {
            const auto [first, last] = frames_of(tracks.curves);
            frames = has_own ? std::array{std::min(first, frames[0]), std::max(last, frames[1])}
                             : std::array{first, last};
        }
        if (tracks.sound && !has_own) frames[0] = 0;
    }
    const int last = last_frame_with(tracks, frames[0], frames[1], fps);
    if (1.0 * last - frames[0] >= max_frames)
        throw Error(fmt::format("an animation has at most {} frames", max_frames));
    Timeline timeline = make(automation_of(tracks, frames[0], fps), tracks.sound != nullptr);
    timeline.first_frame = frames[0];
    timeline.last_frame = last;
    return timeline;
}

Timeline film_timeline(Timeline plain, const Tracks& tracks, double fps) {
    const int first = plain.first_frame;
    const Automation automation = automation_of(tracks, first, fps);
    if (!automation && !tracks.sound) return plain;
    const double length = 1.0 + plain.last_frame - first;
    return {first, last_frame_with(tracks, first, plain.last_frame, fps),
            [at = std::move(plain.at), tracks, automation, first, length](double time) {
                Genome genome = at(tracks.sound ? first + std::fmod(time - first, length) : time);
                tracks.make_places_in(genome);
                genome.time = time;
                return automation ? at_frame(std::move(genome), time, automation(time)) : genome;
            }};
}

}  // namespace flambeau::jobs
