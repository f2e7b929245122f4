#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "base/portable.h"

namespace flambeau {

/// How a value goes from one key to the next.
enum class Easing : u8 {
    linear,
    step,  ///< It stays, and jumps at the next key.
    ease_in,
    ease_out,
    ease_in_out,
    cubic_in,
    cubic_out,
    cubic_in_out,
    sine,
    overshoot,  ///< It passes the next key's value by a tenth of the way, and comes back.
    smooth,     ///< A cubic spline that passes through every key, and never beyond one.
    spline,     ///< JWildfire's Catmull-Rom spline.
    bezier,     ///< JWildfire's parabolas, which pass through only the first key and the last.
};

constexpr auto names_of(Easing /*tag*/) {
    return std::to_array<std::string_view>({"linear", "step", "ease-in", "ease-out", "ease-in-out",
                                            "cubic-in", "cubic-out", "cubic-in-out", "sine", "overshoot",
                                            "smooth", "spline", "bezier"});
}

/// The easings before this one need only the two keys at a segment's ends. The others are splines.
inline constexpr Easing first_spline = Easing::smooth;

/// Returns the share of the way that is gone after that share of the time. Only `linear` goes on beyond the
/// two keys, and a spline counts as that.
double eased(Easing easing, double share);

/// The same at a frame between two keys' frames. A step comes half a frame early, so that it lies between two
/// frames' shutters and blurs neither.
double eased(Easing easing, double from, double to, double frame);

/// Returns the cubic that goes from 0 to `rise` as `share` goes from 0 to 1, with those slopes at its ends.
double hermite(double share, double rise, double first_slope, double last_slope);

}  // namespace flambeau
