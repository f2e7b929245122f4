// Random points of lines, outlines, squares and cubes.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace botany {

template <int Power, class Real>
FLAMBEAU_INLINE Real raised(Real x) {
    Real result = 1;
    if constexpr (Power > 1) result = square(raised<Power / 2>(x));
    return Power % 2 == 1 ? result * x : result;
}

/// The weight for a point on the outline, or a random part of it for the share that fills the shape. That
/// share is the first constant. It takes two draws.
template <class Real, class Random>
FLAMBEAU_INLINE Real filling_weight(const Input<Real, Random>& in) {
    const bool is_inside = in.random() < in.constants[0];
    const Real depth = in.random();
    return in.weight * (is_inside ? depth : Real(1));
}

}  // namespace botany

namespace curves {

template <class Real>
struct Segment {
    Vec2<Real> from, to;
};

/// A point of a line drawn with a square nib, or of a round dot at its start. The thickness, which is the
/// nib's side or the dot's radius, is in hundredths. It takes three draws.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> stroke(const Input<Real, Random>& in, Segment<Real> line, bool is_dot,
                                  Real thickness) {
    const Real along = in.random();
    const Vec2<Real> nib{in.random(), in.random()};
    const Vec2<Real> offset =
        choose(is_dot, from_polar(nib.x, two_pi<Real> * nib.y), nib - Vec2<Real>{0.5, 0.5});
    return in.weight * (lerp(line.from, line.to, is_dot ? Real(0) : along) + thickness / 100 * offset);
}

}  // namespace curves

namespace figures {

/// Moves x to y, y to z and z to x, 0, 1 or 2 times.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> cycled(Vec3<Real> p, Real times) {
    return choose(times == 0, p, choose(times == 1, Vec3<Real>{p.z, p.x, p.y}, Vec3<Real>{p.y, p.z, p.x}));
}

/// A point on the unit cube about the origin. Faces 0 to 5 are at -x, +x, -y, +y, -z and +z.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> on_cube(Real face, Vec2<Real> place) {
    return cycled(Vec3<Real>{is_odd(face) ? Real(0.5) : Real(-0.5), place.x, place.y}, floor(face / 2));
}

/// A random point of the unit square about the origin. It takes two draws.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> in_square(const Input<Real, Random>& in) {
    return Vec2<Real>{in.random(), in.random()} - Vec2<Real>{0.5, 0.5};
}

}  // namespace figures

}  // namespace flambeau::variations
