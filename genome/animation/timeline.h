// A source of a genome for any time. Times are in frames.
#pragma once

#include <functional>
#include <vector>

#include "genome/genome.h"

namespace flambeau {

inline constexpr double max_frames = 1e9;
inline constexpr int usual_loop_frames = 160;

struct Timeline {
    int first_frame = 0;
    int last_frame = 0;

    /// It takes times between and beyond the frames, as motion blur needs. Threads may call it at once.
    std::function<Genome(double time)> at;
};

/// As flam3-animate: the keys' `time`s must rise, and the last key's own frame is left out. Every frame has
/// the first key's size. A lone key with motion curves plays them, from frame 1 to its `frame_count`. Among
/// others, and in a sequence, it stands as its still.
Timeline keyframe_timeline(std::vector<Genome> keys);

/// Each flame turns through a loop and then morphs into the next, for `loop_frames` each, and the last morphs
/// into the first. One flame only loops. All are fitted to the first's size. `stagger` is from 0 to 1.
Timeline sequence_timeline(std::vector<Genome> flames, int loop_frames, double stagger = 0);

/// Gives a valid flame by its place. Several threads may call it at once, and again for the same place.
using FlameSource = std::function<const Genome&(std::size_t index)>;

/// These two are for flames that are asked for only when a frame needs them.
Timeline keyframe_timeline(std::vector<double> times, FlameSource keys);
Timeline sequence_timeline(std::size_t count, FlameSource flames, int loop_frames, double stagger = 0);

/// Drops the flame's texts that no frame needs, which each of a frame's instants would copy.
void lighten(Genome& genome);

/// Returns the timeline with each genome changed by `adjust`.
Timeline adjusted(Timeline timeline, std::function<void(Genome&)> adjust);

/// Plays the parts one after another, numbered from 0, and fitted to the first's size.
Timeline joined(std::vector<Timeline> parts);

/// What is drawn while the shutter is open.
struct Shot {
    Genome frame;                  ///< Gives the size, the quality, the filters and the tone.
    std::vector<Genome> instants;  ///< Their palettes are dimmed by the temporal filter.
    double mean_weight = 1;        ///< The mean of that filter's weights.
};

inline constexpr int max_temporal_samples = 10000;

/// The shot follows the frame's `motion_blur_length`, or without one its `temporal_samples` and temporal
/// filter.
Shot shoot(const Timeline& timeline, double time);

/// Tells whether the flame has no motion curves and no blur of theirs, so that a still draws it as it is.
bool is_motionless(const Genome& genome);

/// Returns what a still of the flame draws: its motion curves at its own frame, with their blur.
Shot still_shot(const Genome& genome);

}  // namespace flambeau
