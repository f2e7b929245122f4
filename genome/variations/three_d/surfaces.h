// Variations that lay the plane on a surface in space.
#pragma once

#include "genome/variations/shared/adapters.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct CylinderApo : Variation {
    static constexpr const char* name = "cylinder_apo";
    static constexpr About about{
        "Wraps the plane round an upright cylinder in space, as Apophysis's `cylinder` does.", "JWildfire"};

    FLAMBEAU_SOLID_FORMULA {
        const SinCos<Real> turn = sincos(in.x);
        return in.weight * Vec3<Real>{turn.sin, in.y, turn.cos};
    }
};

struct Psphere : Variation {
    static constexpr const char* name = "psphere";
    static constexpr About about{"Takes x and y as two angles, and folds the plane onto a rounded surface.",
                                 "Fractorium"};
    static constexpr Parameter parameters[] = {{"zscale", 0, real(-1, 1)}};

    FLAMBEAU_SOLID_FORMULA {
        const SinCos<Real> x = sincos(in.weight * pi<Real> * in.x);
        const SinCos<Real> y = sincos(in.weight * pi<Real> * in.y);
        return {-x.cos * y.sin, x.sin * y.cos, in.constants[0] * y.cos};
    }
};

struct Svf : Variation {
    static constexpr const char* name = "svf";
    static constexpr About about{"Lays the plane on a rose that is turned about the z axis.",
                                 "gossamer light"};
    static constexpr Parameter parameters[] = {{"n", 2, whole(1, 6)}};

    FLAMBEAU_SOLID_FORMULA {
        const Vec2<Real> rose = from_polar(in.weight * cos(in.constants[0] * in.y), in.y);
        return with_z(from_polar(rose.x, in.x), rose.y);
    }
};

struct Taurus : Variation {
    static constexpr const char* name = "taurus";
    static constexpr About about{"Lays the plane on a torus with a wavy ring.", "gossamer light"};
    static constexpr Parameter parameters[] = {
        {"r", 3, real(1, 4)}, {"n", 5, whole(2, 7)}, {"inv", 1.5, real(0.5, 1.5)}, {"sor", 1, real(0, 1)}};

    FLAMBEAU_SOLID_FORMULA {
        const auto [radius, waves, steadiness, roundness] = take<4>(in).all;
        const SinCos<Real> tube = sincos(in.y);
        const Real ring = radius * lerp(cos(waves * in.x), Real(1), steadiness);
        return with_z(from_polar(in.weight * (ring + tube.sin), in.x),
                      lerp(in.y, in.weight * tube.cos, roundness));
    }
};

/// Powers of the coordinates of a sphere.
template <bool Signed>
struct HyperbolicOctahedron : Variation {
    static constexpr Parameter parameters[] = {
        {"xpow", 3, whole(1, 5)}, {"ypow", 3, whole(1, 5)}, {"zpow", 3, whole(1, 5)}};
    static constexpr u32 uses = uses_z;

    template <class Real>
    FLAMBEAU_INLINE static Real pinched(Real v, Real power) {
        return any_pow(Signed ? v : abs(v), power) + v * power;
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z] = take<3>(in).all;
        const SinCos<Real> latitude = sincos(in.y);
        const Vec2<Real> p = from_polar(latitude.cos, in.x);
        return in.weight * Vec3<Real>{pinched(p.x, x) + atan2(square(in.y), square(in.z)) / 4,
                                      pinched(p.y, y) + atan2(square(in.x), square(in.z)) / 4,
                                      pinched(latitude.sin, z)};
    }
};

struct Ho : HyperbolicOctahedron<false> {
    static constexpr const char* name = "ho";
    static constexpr About about{
        "Lays the plane on a hyperbolic octahedron, by powers of a sphere's coordinates.", "Larry Berlin"};
};

struct HoInJwildfire : HyperbolicOctahedron<true> {
    static constexpr const char* name = "ho";
    static constexpr About about{"As `ho`, but the powers keep their signs.", "Apophysis and JWildfire"};
    static constexpr u32 meant = in_apophysis | in_jwildfire;
};

struct Pyramid : Variation {
    static constexpr const char* name = "pyramid";
    static constexpr About about{
        "Projects the cubes of the coordinates onto the upper half of an octahedron.", "Zueuk"};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const Vec3<Real> cubes{in.x * square(in.x), in.y * square(in.y), abs(in.z) * square(in.z)};
        return in.weight / (abs(cubes.x) + abs(cubes.y) + cubes.z + Real(1e-9)) * cubes;
    }
};

struct Ennepers : Variation {
    static constexpr const char* name = "ennepers";
    static constexpr About about{"Lays the plane on Enneper's minimal surface, seen from above.",
                                 "Raykoid666"};

    FLAMBEAU_FORMULA {
        return {in.x * (in.weight * (1 - square(in.x) / 3) + square(in.y)),
                in.y * (in.weight * (1 - square(in.y) / 3) + square(in.x))};
    }
};

struct EnnepersInJwildfire : Overwriting<Ennepers> {
    static constexpr const char* name = "ennepers";
    static constexpr About about{"As `ennepers`, but it takes the place of the sum.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
};

namespace surfaces {

/// A point of a Möbius strip. The constants are its radius, its half twists, and the two tilts' directions.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> on_strip(const Real* constants, Real around, Real across) {
    const auto [radius, twists, cos_x, sin_x, cos_y, sin_y] = take_from<6>(constants).all;
    const Vec2<Real> section = from_polar(across, twists * around / 2);
    const Vec2<Real> ring = from_polar(radius + section.x, around);
    const Vec2<Real> zy = product(Vec2<Real>{section.y, ring.y}, Vec2<Real>{cos_y, sin_y});
    const Vec2<Real> xz = product(Vec2<Real>{ring.x, zy.x}, Vec2<Real>{cos_x, sin_x});
    return {xz.x, zy.y, xz.y};
}

}  // namespace surfaces

struct MobiusStrip : Variation {
    static constexpr const char* name = "mobius_strip";
    static constexpr About about{"Lays a rectangle on a Möbius strip, and gives its x and y.", "slobo777"};
    static constexpr const char* prefixes = "mobius";
    static constexpr Parameter parameters[] = {{"radius", 2, real(0.5, 2)},
                                               {"width", 1, real(0.2, 1)},
                                               {"rect_x", two_pi<double>, real(0.5, two_pi<double>)},
                                               {"rect_y", 1, real(0.5, 2)},
                                               {"rotate_x", 0, real(-0.25, 0.25)},
                                               {"rotate_y", 0, real(-0.25, 0.25)}};

    static auto prepare(const Setup& setup) {
        const auto [radius, width, size_x, size_y, tilt_x, tilt_y] = take<6>(setup).all;
        const Vec2<double> x = from_polar(1.0, two_pi<double> * tilt_x);
        const Vec2<double> y = from_polar(1.0, two_pi<double> * tilt_y);
        return Values{radius, 1.0, x.x, x.y, y.x, y.y, width, size_x, size_y};
    }

    FLAMBEAU_FORMULA {
        const auto [width, size_x, size_y] = take_from<3>(in.constants + 6).all;
        const Real around = pi<Real> * wrap(in.x / size_x + 1, Real(2));
        const Real across = width * (wrap(in.y / size_y + 1, Real(2)) - 1);
        return in.weight * surfaces::on_strip(in.constants, size_x == 0 ? Real(0) : around,
                                              size_y == 0 ? Real(0) : across)
                               .xy();
    }
};

struct MobiusStripInJwildfire : Variation {
    static constexpr const char* name = "mobius_strip";
    static constexpr About about{
        "Lays a rectangle on a strip of any number of twists. A point beyond it wraps, stops at the edge, "
        "hides or stays.",
        "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr Parameter parameters[] = {{"radius", 1, real(0.5, 2)},
                                               {"width", 1, real(0.2, 1.5)},
                                               {"twists", 1, whole(0, 5), truncated()},
                                               {"range_x", 1, real(0.5, 4)},
                                               {"range_y", 1, real(0.5, 4)},
                                               {"rotate_x", 0, real(-0.25, 0.25)},
                                               {"rotate_y", 0, real(-0.25, 0.25)},
                                               {"modify_z", 1, whole(0, 1)},
                                               {"width_mode", 0, whole(0, 3), truncated(0, 3)},
                                               {"radial_mode", 0, whole(0, 3), truncated(0, 3)}};
    static constexpr u32 uses = uses_sum | uses_hiding;

    /// Hiding, at 2, overrules staying, at 1.
    static double rank(double mode) { return mode < 2 ? 0 : 4 - mode; }

    static auto prepare(const Setup& setup) {
        const auto [radius, width, twists, range_x, range_y, tilt_x, tilt_y, gain_z, mode_y, mode_x] =
            take<10>(setup).all;
        const Vec2<double> x = from_polar(1.0, two_pi<double> * tilt_x);
        const Vec2<double> y = from_polar(1.0, two_pi<double> * tilt_y);
        return Values{radius,      twists,      x.x,    x.y,    y.x,    y.y,          width / 2,
                      range_x / 2, range_y / 2, mode_x, mode_y, gain_z, rank(mode_x), rank(mode_y)};
    }

    /// The coordinate's place in its range, from -1 to 1.
    template <class Real>
    FLAMBEAU_INLINE static Real place(Real v, Real reach, Real mode) {
        const Real wrapped = fmod(v, reach);
        return clamp((mode == 0 ? wrapped : v) / reach, Real(-1), Real(1));
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [width, reach_x, reach_y, mode_x, mode_y, gain_z, rank_x, rank_y] =
            take_from<8>(in.constants + 6).all;
        const Real around = pi<Real> * (place(in.x, reach_x, mode_x) + 1);
        const Real across = width * place(in.y, reach_y, mode_y);
        Vec3<Real> p = surfaces::on_strip(in.constants, reach_x == 0 ? Real(0) : around,
                                          reach_y == 0 ? Real(0) : across);
        p.z = gain_z == 0 ? in.state.sum.z : gain_z * p.z;

        const Real fate = max(abs(in.x) > reach_x ? rank_x : Real(0), abs(in.y) > reach_y ? rank_y : Real(0));
        in.state.is_hidden = either(in.state.is_hidden, fate == 2);
        return choose(fate == 0, in.weight * p, with_z((2 - fate) * in.point(), Real(0)));
    }
};

/// A bubble with stripes and polar holes cut out. With `modus_blur` their points are spread over the rest.
template <bool InFractorium>
struct CutBubble : Variation {
    static constexpr Parameter parameters[] = {
        {"number_of_stripes", 0, whole(0, 8), rounded()},
        {"ratio_of_stripes", 1, real(0.5, 1.5), between(0, 2)},
        {"angle_of_hole", 0, real(-120, 120), between(-360, 360)},
        {"exponentZ exponent_z", 1, whole(1, 3)},
        {"symmetryZ symmetry_z _symmetryZ", 0, whole(0, 1), rounded(0, 1)},
        {"modusBlur modus_blur _modusBlur", 0, whole(0, 1), rounded(0, 1)}};

    /// A point that lies `past` a stripe's edge turns by `turn + gain * past`.
    static Values<double, 5> stripe_constants(double count, double ratio) {
        const double period = two_pi<double> / max(abs(count), 1.0);
        const double edge = clamp(ratio, 0.01, 1.99) * period / 2;
        const double odds = edge / (period - edge);
        const bool is_rigid = InFractorium && count < 0 ? count == -1 : ratio == 1;
        if (is_rigid) return {period, edge, sign(count), period / 2, 0};
        return {period, edge, sign(count), edge, 1 - (count < 0 ? 1 / odds : odds)};
    }

    /// The holes' angular radii, and the latitudes to which they go: a slope, and those of the two poles.
    static Values<double, 5> hole_constants(double angle, bool is_symmetric) {
        constexpr double right = half_pi<double>;
        const bool is_capped = is_symmetric && (!InFractorium || angle > 0);
        const double hole = (is_capped ? min(abs(angle), 179.9) : abs(angle)) * degree<double> / 2;
        const double rest = pi<double> - hole;
        if (is_symmetric) return {hole, hole, (rest - hole) / nonzero(hole), hole - right, right - hole};
        const double north = angle < 0 ? 0 : hole;
        const double south = hole - north;
        if (InFractorium) return {north, south, 1 / nonzero(hole * rest - right), 0, 2 * right};
        return {north, south, angle < 0 ? hole / nonzero(rest) : rest / nonzero(hole), -right, right};
    }

    static auto prepare(const Setup& setup) {
        const auto [count, ratio, angle, exponent, symmetry, blurs] = take<6>(setup).all;
        const auto [period, edge, way, turn, gain] = stripe_constants(count, ratio).all;
        const auto [north, south, slope, from_north, from_south] = hole_constants(angle, symmetry == 1).all;
        return Values{exponent, blurs, period, edge,  way,        turn,
                      gain,     north, south,  slope, from_north, from_south};
    }

    /// The angle from the north pole. It is the true angle only when the exponent is 1.
    template <class Real>
    FLAMBEAU_INLINE static Real polar_angle(Real ring_squared, Real z, Real exponent) {
        const Real cosine = z / (ring_squared + square(z));
        const Real sine = sqrt(exponent == 1 ? ring_squared : (1 - cosine) * (1 + cosine));
        return atan2(exponent > 2 ? square(ring_squared) : sine, exponent > 2 ? z : cosine);
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [exponent, blurs, period, edge, way, turn, gain] = take<7>(in).all;
        const auto [north, south, slope, from_north, from_south] = take_from<5>(in.constants + 7).all;
        const Real past = wrap(in.bearing(), period) - edge;
        const bool in_stripe = way * past > 0;
        const Real shrink = 4 / (in.radius_squared() + 4);
        const Vec2<Real> p = shrink * rotated(in.point(), in_stripe ? turn + gain * past : Real(0));
        const Real z = 2 * pow(shrink, exponent) - 1;

        const Real polar = polar_angle(dot(p, p), z, exponent);
        const bool in_hole = either(polar < north, pi<Real> - polar < south);
        const Real latitude =
            polar < north ? from_north + slope * polar : from_south - slope * (pi<Real> - polar);
        const SinCos<Real> moved = sincos(latitude);
        const Vec3<Real> spread = with_z(moved.cos / nonzero(length(p)) * p, moved.sin);
        const Real stripe_kept = in_stripe ? blurs : Real(1);
        const Real hole_kept = exponent == 1 ? blurs : Real(0);
        return in.weight * (in_hole ? hole_kept : stripe_kept) * choose(in_hole, spread, with_z(p, z));
    }
};

struct BubbleT3D : CutBubble<true> {
    static constexpr const char* name = "bubbleT3D";
    static constexpr About about{"Wraps the plane round a sphere with stripes and polar holes cut out.",
                                 "FractalDesire"};
};

struct BubbleT3DInJwildfire : CutBubble<false> {
    static constexpr const char* name = "bubbleT3D";
    static constexpr About about{"As `bubbleT3D`, but it spreads the cut points differently.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_apophysis | in_jwildfire;
};

/// The spherical or toroidal product of two of Gielis's superformulas, whose outer exponent here is n1.
struct SuperShape3D : Variation {
    static constexpr const char* name = "SuperShape3D";
    static constexpr About about{"Draws the spherical or toroidal product of two of Gielis's superformulas.",
                                 "David Young"};
    static constexpr Parameter parameters[] = {
        {"rho", 9.9, real(5, 20)},   {"phi", 2.5, real(1, 5)},
        {"m1", 6, whole(2, 8)},      {"m2", 3, whole(2, 8)},
        {"a1", 1, real(0.7, 1.3)},   {"a2", 1, real(0.7, 1.3)},
        {"b1", 1, real(0.7, 1.3)},   {"b2", 1, real(0.7, 1.3)},
        {"n1_1", 1, real(0.5, 2)},   {"n1_2", 1, real(0.5, 2)},
        {"n2_1", 1, real(0.5, 3)},   {"n2_2", 1, real(0.5, 3)},
        {"n3_1", 1, real(0.5, 3)},   {"n3_2", 1, real(0.5, 3)},
        {"spiral", 0, real(0, 0.2)}, {"toroidmap", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 2;
    static constexpr bool is_added = true;

    /// The parameters of the two superformulas alternate, so each takes every second one from `own`.
    template <class Real>
    FLAMBEAU_INLINE static Real outline(const Real* own, Real angle) {
        const SinCos<Real> phase = sincos(own[0] / 4 * angle);
        return pow(pow(abs(phase.cos / own[2]), own[8]) + pow(abs(phase.sin / own[4]), own[10]), own[6]);
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [rho, phi] = take<2>(in).all;
        const auto [spiral, is_torus] = take_from<2>(in.constants + 14).all;
        const Real longitude = 2 * inv_pi<Real> * rho * in.random();
        const Real latitude = 2 * inv_pi<Real> * phi * (2 * in.random() - 1);
        const Real around = outline(in.constants + 2, longitude) + spiral * longitude;
        const Vec2<Real> section = from_polar(outline(in.constants + 3, latitude), latitude);
        const Real reach = is_torus == 0 ? around * section.x : around + section.x;
        return in.weight * with_z(from_polar(reach, longitude), section.y);
    }
};

struct SuperShape3DInJwildfire : SuperShape3D {
    static constexpr const char* name = "SuperShape3D";
    static constexpr About about{"As `SuperShape3D`, but the outer exponent is Gielis's -1 / n1.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;

    static auto prepare(const Setup& setup) {
        auto constants = take<16>(setup);
        for (int i = 8; i < 10; ++i) constants.all[i] = -1 / constants.all[i];
        return constants;
    }
};

}  // namespace flambeau::variations
