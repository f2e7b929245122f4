// A number that changes with the frame.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "genome/easing.h"

namespace flambeau {

/// What a curve does before its first key and after its last.
enum class Extrapolation : u8 {
    hold,    ///< It keeps that key's value.
    repeat,  ///< It begins again.
    bounce,  ///< It runs backwards and forwards.
};

constexpr auto names_of(Extrapolation /*tag*/) {
    return std::to_array<std::string_view>({"hold", "repeat", "bounce"});
}

struct CurveKey {
    double frame, value;

    /// The easing towards the next key, in place of the curve's.
    std::optional<Easing> easing{};  // NOLINT(readability-redundant-member-init): GCC needs it.

    friend bool operator==(const CurveKey&, const CurveKey&) = default;
};

/// A parameter's value at every frame. It is kept by the flame, the layer or the xform that has the
/// parameter, so it goes wherever that goes. Several curves with one path are added together.
struct MotionCurve {
    std::string path;  ///< It counts from the owner, so an xform's are such as `weight` and `julian.power`.
    std::vector<CurveKey> keys;  ///< Their frames never fall.
    Easing easing = Easing::linear;
    Extrapolation extrapolation = Extrapolation::hold;

    /// A curve of the camera that JWildfire made moves as it does there. Its scale goes by differences, and
    /// its centre is that of JWildfire's own camera.
    bool is_jwildfires = false;

    /// Tells whether the easing acts on the logarithms of the values, so that a zoom keeps its pace.
    bool is_exponential() const { return !is_jwildfires && (path == "scale" || path == "scale.factor"); }

    /// With no keys the value is zero.
    double at(double frame) const;

    /// Goes from key to key at a speed that is in proportion to the width of the view, which those curves of
    /// the scale or the zoom magnify. A centre that moves so keeps their target in view.
    double at(double frame, std::span<const MotionCurve* const> zooms) const;

    friend bool operator==(const MotionCurve&, const MotionCurve&) = default;
};

using MotionCurves = std::vector<MotionCurve>;

/// Returns the xform to which an xform's curve of its xaos leads, or nothing for any other curve.
std::optional<std::size_t> xaos_target_of(const MotionCurve& curve);

/// Makes each such curve lead to the xform that `renumbered` gives for its own, or removes it if that is
/// none.
void renumber_xaos_curves(MotionCurves& curves,
                          const std::function<std::optional<std::size_t>(std::size_t)>& renumbered);

}  // namespace flambeau
