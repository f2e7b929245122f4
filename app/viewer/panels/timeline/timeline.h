// The parts of the timeline, which lie one above another and share an axis of time.
#pragma once

#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {

/// Says where the frames lie across the window.
struct TimeAxis {
    double first = 0, last = 1;  ///< The frames at the two ends.
    float left = 0, width = 1;

    float x_of(double frame) const {
        // Far beyond the ends, a float would overflow or lose the line's slope.
        return left + width * static_cast<float>(std::clamp((frame - first) / (last - first), -100.0, 100.0));
    }

    double frame_at(float x) const {
        return first + (last - first) * static_cast<double>((x - left) / width);
    }
};

/// A track draws itself in that area of the current window.
using Track = std::function<void(ViewerState& state, Genome& genome, const TimeAxis& axis, const Area& area)>;

template <class State>
Track track_of() {
    return std::bind_front(&State::draw, std::make_shared<State>());
}

Track make_ruler();
Track make_flame_strip();
Track make_waveform();
Track make_curve_graph();

/// These are the pages of settings beside the tracks.
Panel make_flames_page();
Panel make_curves_page();
Panel make_sound_page();

/// Returns the curve that the timeline shows, or null if the flame has none.
MotionCurve* shown_curve_of(ViewerState& state, Genome& genome);

/// Moves a key, but not past its neighbours nor out of the parameter's range, and keeps it selected.
void move_curve_key(ViewerState& state, Genome& genome, std::size_t index, CurveKey to);

}  // namespace flambeau::viewer
