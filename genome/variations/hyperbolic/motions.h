// Translations and reflections of the Poincaré disc and ball.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace hyperbolic {

/// The point inverted in the unit circle. The origin stays.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> inverted(Vec2<Real> p) {
    return 1 / nonzero(dot(p, p)) * p;
}

/// The translation of the disc that takes the origin to `target`.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> translated(Vec2<Real> p, Vec2<Real> target) {
    return quotient(p + target, Vec2<Real>{1, 0} + product(Vec2<Real>{target.x, -target.y}, p));
}

/// That translation of the ball, given the point's squared length.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> translated(Vec3<Real> p, Vec3<Real> target, Real norm) {
    const Real along = 1 + 2 * dot(p, target);
    const Real reach = dot(target, target);
    return 1 / nonzero(along + reach * norm) * ((along + norm) * target + (1 - reach) * p);
}

template <class Real>
FLAMBEAU_INLINE Vec3<Real> translated(Vec3<Real> p, Vec3<Real> target) {
    return translated(p, target, dot(p, p));
}

/// A translation along x as two inversions, with the weight on the second. Its z is how much that one scales.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> shifted(Vec2<Real> p, Real shift, Real weight) {
    const Vec2<Real> between = inverted(p) + Vec2<Real>{shift, 0};
    const Real scale = weight * (1 - shift * shift) / nonzero(dot(between, between));
    return {scale * between.x + shift, scale * between.y, scale};
}

}  // namespace hyperbolic

struct Hypershift : Variation {
    static constexpr const char* name = "hypershift";
    static constexpr About about{"Slides the Poincaré disc along the x axis.", "zy0rg"};
    static constexpr Parameter parameters[] = {{"shift", 0.01, real(-0.8, 0.8)},
                                               {"stretch", 1, real(0.8, 1.2)}};
    static constexpr Setting jwildfire_defaults[] = {{"shift", 2}};
    static constexpr u32 traits = acts_without_weight;

    FLAMBEAU_FORMULA {
        const auto [shift, stretch] = take<2>(in).all;
        const Vec3<Real> moved = hyperbolic::shifted(in.point(), shift, in.weight);
        return {moved.x, stretch * moved.y};
    }
};

struct Hypershift2 : Variation {
    static constexpr const char* name = "hypershift2";
    static constexpr About about{
        "Shrinks the unit disc to a tile's incircle, and moves it to a random corner of the central tile.",
        "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {{"p", 3, whole(4, 7), at_least(2)},
                                               {"q", 7, whole(5, 8), at_least(2)}};
    static constexpr int draws = 1;
    static constexpr u32 traits = acts_without_weight;

    static auto prepare(const Setup& setup) {
        const auto [p, q] = take<2>(setup).all;
        const double at_center = pi<double> / p;
        const double at_corner = pi<double> / q;
        const double cosh_of_radius = cos(at_center) / sin(at_corner);
        return Values{(cosh_of_radius - 1) / sqrt(square(cosh_of_radius) - 1),
                      cos(at_center + at_corner) / sqrt(square(cos(at_center)) - square(sin(at_corner))), p,
                      at_center};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [radius, shift, count, half_step] = take<4>(in).all;
        const Vec3<Real> moved = hyperbolic::shifted(radius * in.point(), shift, in.weight);
        return with_z(rotated(moved.xy(), half_step * (2 * floor(count * in.random()) + 1)), moved.z * in.z);
    }
};

struct Poincare : Variation {
    static constexpr const char* name = "poincare";
    static constexpr About about{"Reflects in two lines of the Poincaré disc. The weight has no effect.",
                                 "Fractorium"};
    static constexpr Parameter parameters[] = {{"c1r", 1, real(0.5, 2)},
                                               {"c1a", -1, real(-3, 3), cyclic(-pi<double>, pi<double>)},
                                               {"c2r", 1, real(0.5, 2)},
                                               {"c2a", 1, real(-3, 3), cyclic(-pi<double>, pi<double>)}};

    /// The centre of a circle that meets the unit circle at right angles.
    static Vec2<double> center_of(double radius, double angle) {
        return from_polar(sqrt(1 + square(radius)), fmod(angle, pi<double>));
    }

    static auto prepare(const Setup& setup) {
        const auto [radius1, angle1, radius2, angle2] = take<4>(setup).all;
        const Vec2<double> first = center_of(radius1, angle1);
        const Vec2<double> second = center_of(radius2, angle2);
        return Values{first.x, first.y, square(radius1), second.x, second.y, square(radius2)};
    }

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> reflected(Vec2<Real> p, const Real* circle) {
        const auto [x, y, radius_squared] = take_from<3>(circle).all;
        return Vec2<Real>{x, y} + radius_squared * hyperbolic::inverted(p - Vec2<Real>{x, y});
    }

    FLAMBEAU_FORMULA { return reflected(reflected(in.point(), in.constants), in.constants + 3); }
};

struct Poincare3D : Variation {
    static constexpr const char* name = "poincare3D";
    static constexpr About about{
        "Translates the Poincaré ball, by a distance and two angles in quarter turns.", "Zueuk"};
    static constexpr Parameter parameters[] = {
        {"r", 0, real(0, 0.9)}, {"a", 0, real(-2, 2)}, {"b", 0, real(-1, 1)}};
    static constexpr u32 uses = uses_z;

    static auto prepare(const Setup& setup) {
        const auto [distance, longitude, latitude] = take<3>(setup).all;
        const Vec2<double> meridian = from_polar(distance, half_pi<double> * latitude);
        const Vec2<double> level = from_polar(meridian.x, -half_pi<double> * longitude);
        return Values{level.x, level.y, meridian.y};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z] = take<3>(in).all;
        return in.weight * hyperbolic::translated(in.point3(), Vec3<Real>{x, y, z});
    }
};

/// Slides the point along its line of the disc across the x axis, wrapping at the rim. The outside is the
/// inverse of the disc.
struct Ortho : Variation {
    static constexpr const char* name = "ortho";
    static constexpr About about{
        "Slides points along the circles that cross the unit circle at right angles.", "Michael Faber"};
    static constexpr Parameter parameters[] = {{"in", 0, real(0, 2), cyclic(-pi<double>, pi<double>)},
                                               {"out", 0, real(0, 2), cyclic(-pi<double>, pi<double>)}};

    FLAMBEAU_FORMULA {
        const auto [inner_slide, outer_slide] = take<2>(in).all;
        const bool is_inside = in.radius_squared() < 1;
        const Vec2<Real> folded{abs(in.x), in.y};
        const Vec2<Real> p = choose(is_inside, folded, hyperbolic::inverted(folded));
        const Real center = (1 + dot(p, p)) / max(2 * p.x, Real(1e-15));
        const Real radius = length(Vec2<Real>{center - p.x, p.y});
        const Real half_arc = atan2(Real(1), radius);
        const Real slide = half_arc * (1 + (is_inside ? inner_slide : outer_slide));
        const Real angle = fmod(atan2(p.y, center - p.x) + slide, 2 * half_arc) - half_arc;
        // Near the y axis the circle is huge, so x is measured from where it crosses the x axis.
        const SinCos<Real> half = sincos_near(angle / 2);
        const Real chord = 2 * radius * half.sin;
        const Vec2<Real> q{side(in.x) * (1 / (center + radius) + chord * half.sin), chord * half.cos};
        return in.weight * choose(is_inside, q, hyperbolic::inverted(q));
    }
};

}  // namespace flambeau::variations
