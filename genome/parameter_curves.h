// A genome's motion curves, by their parameters' paths. docs/curves.md describes them.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "genome/genome.h"

namespace flambeau {

inline constexpr std::size_t max_curve_keys = 100'000;
inline constexpr std::size_t max_flame_curves = 10'000;

bool has_curves(const Genome& genome);

/// Lists the curves of the flame, its layers and its xforms, with whole paths such as `xforms.0.weight`.
MotionCurves curves_of(const Genome& genome);

/// The curve has a whole path, and replaces any that the parameter had. A variation that the xform lacks is
/// added. If the genome has no such parameter, this throws a `GenomeError` and changes nothing.
void set_curve(Genome& genome, MotionCurve curve);

/// The path may be a whole attribute, such as `center`.
void remove_curves(Genome& genome, std::string_view path);

/// Values by whole paths.
using CurveValues = std::map<std::string, double>;

/// Returns the values of curves that have whole paths. A centre keeps to the target of any zoom among them.
CurveValues values_at(const MotionCurves& curves, double frame);

/// Returns the genome with its curves' values at that frame, held within their ranges, and without the
/// curves. A curve is passed over if its variation has been taken away. `more` has the values of curves that
/// are not the genome's.
Genome at_frame(Genome genome, double frame, const CurveValues& more = {});

/// Returns the genome at its own `frame`, as a still shows it.
Genome at_own_frame(Genome genome);

/// Throws a `GenomeError` unless every curve has a path that a curve can have, and keys within the limits.
void check_curves(const Genome& genome);

/// These write and read `PATH=FRAME:VALUE[:EASING],...[,EASING][,repeat|bounce]`. Reading does not check the
/// path, or the order of the keys.
std::string curve_text(const MotionCurve& curve);
MotionCurve parse_curve(std::string_view text);

}  // namespace flambeau
