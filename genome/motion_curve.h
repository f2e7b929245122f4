// A number that changes with the frame.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/portable.h"

namespace flambeau {

/// How a curve goes between its keys.
enum class Easing : u8 {
    linear,
    spline,  ///< A Catmull-Rom spline, which passes through every key.
    bezier,  ///< Parabolas that are drawn towards the keys, and pass through only the first and the last.
};

constexpr auto names_of(Easing /*tag*/) {
    return std::to_array<std::string_view>({"linear", "spline", "bezier"});
}

struct CurveKey {
    double frame, value;

    friend bool operator==(const CurveKey&, const CurveKey&) = default;
};

/// A parameter's value at every frame. It is kept by the flame, the layer or the xform that has the
/// parameter, so it goes wherever that goes. Several curves with one path are added together.
struct MotionCurve {
    std::string path;  ///< It counts from the owner, so an xform's are such as `weight` and `julian.power`.
    std::vector<CurveKey> keys;
    Easing easing = Easing::linear;

    /// Before the first key and after the last, the value is that key's. With no keys it is zero.
    double at(double frame) const;

    friend bool operator==(const MotionCurve&, const MotionCurve&) = default;
};

using MotionCurves = std::vector<MotionCurve>;

}  // namespace flambeau
