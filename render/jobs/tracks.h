// What a film adds to its flames: curves, a sound, and parameters that follow it.
#pragma once

#include "genome/animation/timeline.h"
#include "render/jobs/follower.h"

namespace flambeau::jobs {

/// The flames of a film, as keyframes or as a sequence.
struct FilmFlames {
    FlameSource source;
    std::vector<double> times;        ///< Those of keyframes.
    std::vector<SequencePart> parts;  ///< Those of a sequence. Keyframes have none.
    int loop_frames = usual_loop_frames;
    double stagger = 0;

    static FilmFlames keyframes(std::vector<Genome> flames);
    static FilmFlames sequence(std::vector<Genome> flames, int loop_frames);
};

struct Tracks {
    MotionCurves curves;  ///< Their paths are whole, and their frames are the film's.
    std::shared_ptr<const Sound> sound;
    std::vector<Follower> followers;

    /// Decodes and analyses the sound, if the path is not empty.
    static Tracks open(MotionCurves curves, const std::filesystem::path& sound,
                       const std::vector<Follow>& follows);

    /// Takes the flame's own curves off the tracks' parameters, and adds the variations that it lacks. Throws
    /// a `GenomeError` if it has no such parameter.
    void make_places_in(Genome& flame) const;

    /// Multiplies the scale's values, as for flames that have been resized.
    void magnify(double factor);

    /// Returns a text that differs whenever the frames do. With no tracks it is empty.
    std::string identity(double fps) const;
};

/// The flames have places for the tracks. A lone keyframe lasts as long as the curves. A sound begins at the
/// first frame and gives the length, and flames that end sooner begin again.
Timeline film_timeline(const FilmFlames& flames, const Tracks& tracks, double fps);

/// The same for a timeline whose flames are not known.
Timeline film_timeline(Timeline plain, const Tracks& tracks, double fps);

}  // namespace flambeau::jobs
