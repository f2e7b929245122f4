// Simple figures and solids, most of them filled at random whatever the point.
#pragma once

#include "genome/variations/functions.h"

namespace flambeau::variations {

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

/// In the unit square about the origin. Two draws.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> in_square(const Input<Real, Random>& in) {
    return Vec2<Real>{in.random(), in.random()} - Vec2<Real>{0.5, 0.5};
}

}  // namespace figures

/// An explosion: a blur along the line from an origin, which grows with the distance.
struct Exblur : Variation {
    static constexpr const char* name = "exblur";
    static constexpr Parameter parameters[] = {{"dist", 0.5, real(0.2, 1)},
                                               {"r", 0.25, real(0, 0.5)},
                                               {"x_origin", 0, real(-1, 1)},
                                               {"y_origin", 0, real(-1, 1)},
                                               {"z_origin", 0, real(-1, 1)}};
    static constexpr int draws = 6;
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const auto [exponent, scatter, x, y, z] = take<5>(in).all;
        const Vec3<Real> ray = in.point3() - Vec3<Real>{x, -y, z};
        const Real amount = in.weight * pow(dot(ray, ray), exponent) * in.random_bell();
        const Vec2<Real> tilt = scatter * in.random_direction();
        return amount * (1 / length(ray) * ray + with_z(tilt.y * in.random_direction(), tilt.x));
    }
};

/// Maps the unit disc onto one or both halves of the yin and yang.
struct YinYang : Variation {
    static constexpr const char* name = "yin_yang";
    static constexpr Parameter parameters[] = {{"radius", 0.5, real(0.2, 0.8), between(0, 1)},
                                               {"ang1", 0, real(-1, 1)},
                                               {"ang2", 0, real(-1, 1)},
                                               {"dual_t", 1, whole(0, 1), rounded(0, 1)},
                                               {"outside", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [radius, first_angle, second_angle, is_dual, keeps_outside] = take<5>(setup).all;
        const Vec2<double> first = from_polar(1.0, pi<double> * first_angle);
        const Vec2<double> second = from_polar(1.0, pi<double> * second_angle);
        return Values{radius, first.x, first.y, second.x, second.y, is_dual / 2, keeps_outside};
    }

    FLAMBEAU_FORMULA {
        const auto [radius, first_x, first_y, second_x, second_y, second_share, keeps_outside] =
            take<7>(in).all;
        const bool is_second = in.random() < second_share;
        const Vec2<Real> p = product(
            in.point(), choose(is_second, Vec2<Real>{second_x, second_y}, Vec2<Real>{first_x, first_y}));
        const Real head_radius = is_second ? radius : 1 - radius;
        const Vec2<Real> head = head_radius * p + Vec2<Real>{1 - head_radius, 0};
        // Each chord of the upper half goes across the tail, between semicircles that touch at its tip.
        const Real half_chord = sqrt((1 - p.y) * (1 + p.y));
        const Real diameter = 2 - head_radius * (1 - p.x / half_chord);
        const Vec2<Real> tail{diameter * half_chord - 1,
                              diameter * p.y * sqrt(half_chord / (1 + half_chord))};
        const Vec2<Real> inside = (is_second ? Real(-1) : Real(1)) * choose(p.y > 0, tail, head);
        return in.weight * choose(in.radius_squared() < 1, inside, keeps_outside * in.point());
    }
};

/// It takes the place of the sum so far.
struct Triangle : Variation {
    static constexpr const char* name = "triangle";
    static constexpr Parameter parameters[] = {
        {"x1", -0.2, real(-1, 0)}, {"y1", -0.1, real(-1, 0)}, {"z1", 0, real(-1, 1)},
        {"x2", 0.2, real(0, 1)},   {"y2", -0.1, real(-1, 0)}, {"z2", 0, real(-1, 1)},
        {"x3", 0.2, real(-1, 1)},  {"y3", 0.1, real(0, 1)},   {"z3", 0, real(-1, 1)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        const auto [x1, y1, z1, x2, y2, z2, x3, y3, z3] = take<9>(in).all;
        const Vec3<Real> on_base = lerp(Vec3<Real>{x2, y2, z2}, Vec3<Real>{x3, y3, z3}, in.random());
        in.state.sum.x = in.state.sum.y = in.state.sum.z = 0;
        return in.weight * lerp(Vec3<Real>{x1, y1, z1}, on_base, sqrt(in.random()));
    }
};

/// A disc of ripples.
struct WaveblurWf : Variation {
    static constexpr const char* name = "waveblur_wf";
    static constexpr Parameter parameters[] = {{"count", 5, whole(2, 9), rounded(1)},
                                               {"amplitude_z", 0.5, real(0, 1)},
                                               {"phase", 0, real(0, pi<double>)},
                                               {"damping_z", 0, real(0, 2), at_least(0)},
                                               {"direct_color", 0, whole(0, 1), rounded(0, 1)},
                                               {"color_scale", 0.5, real(0.2, 0.6)},
                                               {"color_offset", 0, real(-0.2, 0.2)}};
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_color;

    FLAMBEAU_SOLID_FORMULA {
        const auto [count, amplitude, phase, damping, is_colored, color_scale, color_offset] =
            take<7>(in).all;
        const Real level = 1 - 2 * in.random();
        const Real arc = acos(level);
        const Real within = in.random() < Real(0.5) ? pi<Real> - arc : arc;
        const Real radius = in.weight * ((phase - within) / pi<Real> - floor(count * in.random())) / count;
        const Real color = saturate(arc * color_scale + color_offset);
        in.state.color = lerp(in.state.color, color, is_colored);
        const Real height = amplitude * (cos(level) - Real(0.5)) * exp(radius * damping);
        return with_z(radius * in.random_direction(), in.weight * height);
    }
};

/// A heart: a tilted ellipse, with one half mirrored.
struct XheartBlurWf : Variation {
    static constexpr const char* name = "xheart_blur_wf";
    static constexpr Parameter parameters[] = {{"angle", 0, real(-0.5, 0.5)}, {"ratio", 0, real(-0.5, 1)}};
    static constexpr int draws = 2;

    static auto prepare(const Setup& setup) {
        const auto [angle, ratio] = take<2>(setup).all;
        const Vec2<double> tilt = from_polar(setup.weight, (2 + angle) * pi<double> / 8);
        return Values{tilt.x, tilt.y, (3 + ratio) / 2, side(setup.weight)};
    }

    FLAMBEAU_FORMULA {
        const auto [tilt_x, tilt_y, stretch, facing] = take<4>(in).all;
        const Vec2<Real> p = figures::in_square(in);
        const Vec2<Real> oval =
            1 / (dot(p, p) + Real(0.25)) * product(Vec2<Real>{p.x, stretch * p.y}, {tilt_x, tilt_y});
        return {oval.x, facing * oval.x > 0 ? oval.y : -oval.y};
    }
};

/// A circle, sphere, cube, square, triangle, pyramid or torus. A filled one keeps a few points on its
/// surface.
struct PrimitivesWf : Variation {
    static constexpr const char* name = "primitives_wf";
    static constexpr Parameter parameters[] = {{"shape", 1, whole(0, 6), rounded()},
                                               {"a", 1, real(0.2, 1)},
                                               {"b", 1, real(0.3, 1)},
                                               {"filled", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 5;
    static constexpr bool is_scalar = true;

    /// `place` is in the unit square about the origin. The half of it that misses a triangle gives the
    /// origin.
    template <class Real>
    FLAMBEAU_INLINE static Vec3<Real> on_pyramid(Vec2<Real> place, Real face, Vec2<Real> spare) {
        if (place.x + place.y >= 0) return {};
        if (face == 0) return {spare.x, Real(0.5), spare.y};
        const Real climb = place.y + Real(0.5);
        const Real across = side(spare.x) * (place.x + Real(0.5)) / 2;
        const Real out = (is_odd(face) ? climb - 1 : 1 - climb) / 2;
        return {face < 3 ? out : across, (1 - sqrt3<Real> * climb) / 2, face < 3 ? across : out};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [shape, tube, half_ring, is_filled] = take<4>(in).all;
        const Vec2<Real> place = figures::in_square(in);
        const Vec2<Real> spare = figures::in_square(in);
        const Real choice = in.random();
        const Real surface_share = shape == 3 ? Real(0.025) : Real(0.05);
        const bool is_inside = is_filled != 0 && spare.x + Real(0.5) >= surface_share;
        const Real depth = is_inside ? spare.y + Real(0.5) : 1;
        const Vec2<Real> section = from_polar(depth, two_pi<Real> * place.x);
        const Vec2<Real> sweep = from_polar(Real(1), two_pi<Real> * place.y);

        switch (to_int(shape)) {
            case 0: return with_z(in.weight * section, Real(0));
            case 2:
                return in.weight *
                       choose(is_inside, with_z(place, spare.y), figures::on_cube(floor(6 * choice), place));
            case 3: {
                const Vec2<Real> edge{side(place.x) / 2, place.y};
                return with_z(
                    in.weight * choose(is_inside, place, choose(choice < Real(0.5), edge, swapped(edge))),
                    Real(0));
            }
            case 4:
                // The weight has no effect.
                return choose(place.x + place.y < 0,
                              Vec3<Real>{side(spare.x) * (place.x + Real(0.5)), -place.y - Real(0.5), 0}, {});
            case 5: return in.weight * on_pyramid(place, floor(5 * choice), spare);
            case 6: {
                const Vec2<Real> ring = (tube * section.y + 2 * half_ring) * sweep;
                return in.weight * Vec3<Real>{ring.x, tube * section.x, ring.y};
            }
            default: return in.weight * with_z(section.y * sweep, section.x);
        }
    }
};

}  // namespace flambeau::variations
