// Outlines about the origin, with a radius of 1 at their corners or tips.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations::outlines {

/// The size of the triangle, with a corner on the positive y axis, whose outline passes through the point.
template <class Real>
FLAMBEAU_INLINE Real triangle_size(Vec2<Real> p) {
    return max(-2 * p.y, p.y + sqrt3<Real> * abs(p.x));
}

/// The same for a hexagon with corners on the x axis.
template <class Real>
FLAMBEAU_INLINE Real hexagon_size(Vec2<Real> p) {
    const Real rise = abs(p.y) / sqrt3<Real>;
    return rise + max(rise, abs(p.x));
}

/// The same for the upright square of half-width 1.
template <class Real>
FLAMBEAU_INLINE Real square_size(Vec2<Real> p) {
    return max(abs(p.x), abs(p.y));
}

template <class Real>
FLAMBEAU_INLINE Real positive_angle(Vec2<Real> p) {
    const Real angle = angle_of(p);
    return angle < 0 ? angle + two_pi<Real> : angle;
}

/// The radius of a star whose sectors are tips and notches in turn, at an angle that is not negative.
template <class Real>
FLAMBEAU_INLINE Real star_radius(Real angle, Real tips, Real depth) {
    const Real sectors = angle * tips * inv_pi<Real>;
    const Real aside = abs(2 * fraction(sectors) - 1);
    return lerp(depth, Real(1), is_odd(floor(sectors)) ? aside : 1 - aside);
}

/// The radius of a circle that three waves roughen.
template <class Real>
FLAMBEAU_INLINE Real cloud_radius(Real angle, Real amplitude, Real frequency) {
    const Real phase = frequency * angle;
    return 1 + amplitude * (Real(0.6) * sin(phase) + Real(0.3) * sin(Real(2.1) * phase + Real(1.23)) +
                            Real(0.1) * sin(Real(4.3) * phase + Real(4.56)));
}

inline constexpr Parameter petals{"flowerPetals", 5, whole(2, 8), truncated(2)};
inline constexpr Parameter tips{"starPoints", 5, whole(3, 8), truncated(3)};
inline constexpr Parameter cloud_amplitude{"cloudAmplitude", 0.2, real(0.05, 0.5), at_least(0)};
inline constexpr Parameter cloud_frequency{"cloudFrequency", 5, real(2, 8), at_least(1e-6)};

}  // namespace flambeau::variations::outlines
