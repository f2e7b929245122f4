// A parameter that follows the loudness of a band of a sound.
#pragma once

#include <memory>
#include <string>

#include "genome/motion_curve.h"
#include "render/jobs/sound.h"

namespace flambeau::jobs {

struct Follow {
    std::string path;
    double low = 20, high = 200;       ///< The band, in hertz.
    double least = 0, most = 1;        ///< The values in silence, and where the band is loudest.
    double attack = 5, release = 150;  ///< The milliseconds in which a rise and a fall go 63% of their way.

    /// Reads `PATH=LOW-HIGH:MIN:MAX[:ATTACK:RELEASE]`, and checks it.
    static Follow parse(std::string_view text);
    std::string text() const;

    /// Throws a `GenomeError` that names the path if it could fit no flame or no sound.
    void check() const;
};

/// The whole sound is analysed at once, so a value does not depend on the frames that are drawn.
class Follower {
public:
    Follower(Follow what, const Sound& sound);

    /// Frame 0 is at the start of the sound. A frame has the highest level that lies nearer to it than to
    /// another, so no beat falls between two.
    double at(double frame, double fps) const;

    /// Returns a curve that has the values of all the sound's frames, from `first_frame` on.
    MotionCurve as_curve(int first_frame, double fps) const;

    Follow follow;

private:
    double level_of(double frame, double fps) const;

    double levels_a_second_;
    std::shared_ptr<const std::vector<float>> levels_;
};

}  // namespace flambeau::jobs
