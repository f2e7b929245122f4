#include "app/viewer/model/film_job.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/digest.h"
#include "base/encoding.h"
#include "genome/curve_edits.h"
#include "genome/footprint.h"

namespace flambeau::viewer {
namespace {

Timeline timeline_at_video_rate(const FilmJob& job, std::vector<Genome> flames, const jobs::Tracks& tracks) {
    const jobs::FilmFlames played = job.is_sequence
                                        ? jobs::FilmFlames::sequence(std::move(flames), job.loop_frames)
                                        : jobs::FilmFlames::keyframes(std::move(flames));
    return retimed(film_timeline(played, tracks, job.animation_fps), job.fps / job.animation_fps);
}

// cuburn's JSON links to other files, which may change. A key for each frame needs none of them.
std::vector<Genome> keys_of(const Timeline& timeline) {
    require_room_for(footprint_of(timeline.at(0)) * static_cast<u64>(timeline.last_frame),
                     "the animation's frames");
    std::vector<Genome> keys;
    for (int frame = timeline.first_frame; frame <= timeline.last_frame + 1; ++frame) {
        keys.push_back(timeline.at(frame));
        keys.back().time = frame;
    }
    return keys;
}

}  // namespace

jobs::Film FilmJob::film() const {
    const FlameFile file(*xml, "its flames");
    std::vector<Genome> flames(file.size());
    for (std::size_t i = 0; i < flames.size(); ++i) flames[i] = file.read(i).genome;
    const jobs::Tracks tracks = jobs::Tracks::open(curves, sound, follows);
    jobs::Film made;
    made.timeline = timeline_at_video_rate(*this, std::move(flames), tracks);
    made.frames = frames;
    made.fps = fps;
    made.has_10_bits = has_10_bits;
    made.sound = sound;
    made.identity = digest_of(fmt::format("{} {} {} {} {}{}", is_sequence, loop_frames, animation_fps, fps,
                                          *xml, tracks.identity(animation_fps)));
    return made;
}

std::pair<FilmJob, Genome> film_job_for(PlayedFlames played, jobs::Tracks tracks,
                                        const FilmRequest& request) {
    std::vector<Genome> flames = played.cuburns ? keys_of(*played.cuburns) : std::move(played.flames);
    if (flames.empty()) throw Error("an animation needs at least one flame");
    bool has_all_paths = false;
    for (Genome& flame : flames) {
        request.adjust(flame);
        has_all_paths = make_possible_places(tracks, flame) || has_all_paths;
    }
    // This names the path that would move nothing.
    if (!has_all_paths) tracks.make_places_in(flames[0]);
    const std::array own_size = flames[0].camera.size;
    tracks.magnify(fitting_factor(own_size, request.size));
    std::string xml = "<flames>\n";
    for (Genome& flame : flames) {
        // Each is framed as it is in playback.
        if (played.is_sequence) flame.resize(own_size[0], own_size[1]);
        flame.camera.size = own_size;
        flame.resize(request.size[0], request.size[1]);
        xml += displayable(to_standalone_xml(flame));
    }
    FilmJob job;
    job.xml = std::make_shared<const std::string>(xml + "</flames>\n");
    job.is_sequence = played.is_sequence;
    job.loop_frames = played.loop_frames;
    job.animation_fps = played.fps;
    job.fps = request.fps != 0 ? request.fps : played.fps;
    job.curves = tracks.curves;
    if (tracks.sound) job.sound = absolute(tracks.sound->path);
    for (const jobs::Follower& follower : tracks.followers) job.follows.push_back(follower.follow);
    Genome first = flames[0];
    const Timeline timeline = timeline_at_video_rate(job, std::move(flames), tracks);
    job.frames = {timeline.first_frame, timeline.last_frame};
    if (request.range) {
        const auto at_video_rate = [&](int frame) {
            const double later = std::round((frame - timeline.first_frame) * job.fps / job.animation_fps);
            return static_cast<int>(std::clamp(timeline.first_frame + later, 1.0 * timeline.first_frame,
                                               timeline.last_frame + 1.0));
        };
        job.frames.first = std::min(at_video_rate((*request.range)[0]), timeline.last_frame);
        job.frames.last = std::max(at_video_rate((*request.range)[1] + 1) - 1, job.frames.first);
    }
    return {std::move(job), std::move(first)};
}

}  // namespace flambeau::viewer
