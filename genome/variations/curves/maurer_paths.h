// Works out the path that maurer_lines draws for each chord, on the host.
#pragma once

#include "genome/variations/curves/maurer_lines.h"

namespace flambeau::variations::maurer {

/// One set of chords. Cosets and meta modes draw several, which differ in these values.
struct Figure {
    int curve;
    Values<double, 8> shape;
    double start, step, turns;  ///< The first two are in radians.
    int mode, submode, tangent_mode;
    Values<double, 3> modifiers;

    Vec2<double> at(double t) const { return curve_point(curve, shape, t); }

    /// JWildfire has the tangent of the rose alone, and NaN for other curves.
    Vec2<double> tangent_at(double t) const;

    Path path() const;

    /// Returns the chord that starts at `t`, with all but its variant.
    Chord chord_from(double t) const;
};

/// Returns the angle between two points as seen from the origin, from 0 to pi.
double arc_between(Vec2<double> a, Vec2<double> b);

}  // namespace flambeau::variations::maurer
