// A source of a genome for any time. Times are in frames.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "genome/parameter_curves.h"

namespace flambeau {

inline constexpr double max_frames = 1e9;
inline constexpr int usual_loop_frames = 160;
inline constexpr int usual_fps = 30;

struct Timeline {
    int first_frame = 0;
    int last_frame = 0;

    /// It takes times between and beyond the frames, as motion blur needs. Threads may call it at once.
    std::function<Genome(double time)> at;
};

/// As flam3-animate: the keys' `time`s must rise, and the last key's own frame is left out. Every frame has
/// the first key's size. Each key's motion curves are read at the frame that is drawn. A lone key that has
/// some plays them from its `first_frame` to its `frame_count`.
Timeline keyframe_timeline(std::vector<Genome> keys);

/// Each flame turns through a loop and then morphs into the next, and the last morphs into the first. One
/// flame only loops. `loop_frames` is the length of the loops and morphs to which their flames give none. A
/// flame's motion curves count from the start of its loop. All are fitted to the first's size. `stagger` is
/// from 0 to 1.
Timeline sequence_timeline(std::vector<Genome> flames, int loop_frames, double stagger = 0);

/// Gives a valid flame by its place. Several threads may call it at once, and again for the same place.
using FlameSource = std::function<const Genome&(std::size_t index)>;

/// Gives the values that parameters have at a time in every flame, in place of their own curves'.
using Automation = std::function<CurveValues(double time)>;

/// These are for flames that are asked for only when a frame needs them. Keys that repeat begin again at the
/// last one's time.
Timeline keyframe_timeline(std::vector<double> times, FlameSource keys, Automation automation = {},
                           bool repeats = false);
Timeline sequence_timeline(std::vector<SequencePart> parts, FlameSource flames, int loop_frames,
                           double stagger = 0, Automation automation = {});

/// Each flame takes the usual part here, whatever its `sequence` says.
Timeline sequence_timeline(std::size_t count, FlameSource flames, int loop_frames, double stagger = 0);

/// Returns the parts with the lengths that they have in a sequence.
std::vector<SequencePart> with_lengths(std::vector<SequencePart> parts, int loop_frames);

/// Flames of which any has a part of its own were composed as a sequence, and are played as one.
bool is_composed(std::span<const SequencePart> parts);

/// Returns the frame rate of the keyframes or the sequence that begin with the flame.
double saved_fps(const Genome& first, double usual = usual_fps);

/// Returns the frame rate of a flame that is played alone, which is that of its motion curves if it has any.
double fps_of(const Genome& flame);

/// Checks the flames, and keeps them for a timeline.
FlameSource source_of(std::vector<Genome> flames);

/// Drops the flame's texts that no frame needs, which each of a frame's instants would copy.
void lighten(Genome& genome);

/// Returns the timeline with each genome changed by `adjust`.
Timeline adjusted(Timeline timeline, std::function<void(Genome&)> adjust);

/// Returns the timeline at `factor` times the frame rate. It begins at the same frame, and lasts as long.
Timeline retimed(Timeline timeline, double factor);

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
