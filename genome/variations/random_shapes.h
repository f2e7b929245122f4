// Curves, gratings and surfaces that are drawn by picking their points at random.
#pragma once

#include "genome/variations/blur.h"
#include "genome/variations/functions.h"

namespace flambeau::variations {

namespace random_shapes {

/// Makes a regular step take the place of those before it.
template <class Real>
FLAMBEAU_INLINE void discard_sum(StepState<Real>& state) {
    state.sum = choose(state.stage == Stage::regular, Vec3<Real>{}, state.sum);
}

/// The blade, with a z in proportion to the point's y or z.
template <bool RisesWithY>
struct SolidBlade : Variation {
    static constexpr int draws = 1;

    FLAMBEAU_SOLID_FORMULA {
        const SinCos<Real> turn = sincos(in.random() * in.weight * in.radius());
        const Real across = turn.cos - turn.sin;
        return in.weight *
               Vec3<Real>{in.x * (turn.cos + turn.sin), in.x * across, -(RisesWithY ? in.y : in.z) * across};
    }
};

}  // namespace random_shapes

struct Line : Variation {
    static constexpr const char* name = "line";
    static constexpr Parameter parameters[] = {{"delta", 0, real(-1, 1)}, {"phi", 0, real(-0.5, 0.5)}};
    static constexpr int draws = 1;
    static constexpr bool is_added = true;

    static auto prepare(const Setup& setup) {
        const auto [longitude, latitude] = take<2>(setup).all;
        const Vec2<double> level = from_polar(cos(pi<double> * latitude), pi<double> * longitude);
        return Values{level.x, level.y, sin(pi<double> * latitude)};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z] = take<3>(in).all;
        return in.weight * in.random() * Vec3<Real>{x, y, z};
    }
};

struct Square3D : Variation {
    static constexpr const char* name = "square3D";
    static constexpr int draws = 3;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA {
        const Vec2<Real> level = Square::apply(in);
        return with_z(level, in.weight * (in.random() - Real(0.5)));
    }
};

struct Pie3D : Variation {
    static constexpr const char* name = "pie3D";
    static constexpr Parameter parameters[] = {
        {"slices", 6, whole(2, 10), rounded(1)},
        {"rotation", 0.5, real(0, two_pi<double>), cyclic(0, two_pi<double>)},
        {"thickness", 0.5, real(0.1, 0.9), between(0, 1)}};
    static constexpr int draws = Pie::draws;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA {
        const Vec2<Real> level = Pie::apply(in);
        return with_z(level, abs(in.weight) * sin(length(level)));
    }
};

struct Pie3DInJwildfire : Pie3D {
    static constexpr const char* name = "pie3D";
    static constexpr u32 meant = in_jwildfire | in_apophysis;
    static constexpr Parameter parameters[] = {{"slices", 7, whole(2, 10)},
                                               {"rotation", 0, real(0, two_pi<double>)},
                                               {"thickness", 0.5, real(0.1, 0.9)}};

    FLAMBEAU_SOLID_FORMULA {
        const Vec2<Real> level = Pie::apply(in);
        return with_z(level, length(level) * sin(length(level)));
    }
};

struct Blade3D : random_shapes::SolidBlade<false> {
    static constexpr const char* name = "blade3D";
};

struct Blade3DInJwildfire : random_shapes::SolidBlade<true> {
    static constexpr const char* name = "blade3D";
    static constexpr u32 meant = in_jwildfire | in_apophysis;
};

/// A grid of pads, lines and bars.
struct Waffle : Variation {
    static constexpr const char* name = "waffle";
    static constexpr Parameter parameters[] = {{"slices", 6, whole(2, 10), not_zero()},
                                               {"xthickness", 0.5, real(0.1, 0.9)},
                                               {"ythickness", 0.5, real(0.1, 0.9)},
                                               {"rotation", 0, real(-pi<double>, pi<double>)}};
    static constexpr int draws = 5;
    static constexpr bool is_added = true;

    static auto prepare(const Setup& setup) {
        const auto [slices, x_thickness, y_thickness, rotation] = take<4>(setup).all;
        return Values{slices, x_thickness, y_thickness, cos(rotation), -sin(rotation)};
    }

    /// One coordinate of a point on a part: 0 a pad, 1 and 2 a line along and across this axis, and 3 and 4 a
    /// bar along and across it. Two draws.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Real coordinate(const Input<Real, Random>& in, Real part, Real slices,
                                           Real thickness) {
        const Real cell = floor(trunc(slices) * in.random());
        const Real draw = in.random();
        const Real from = part < 2 ? Real(0) : thickness;
        const Real to = either(part == 0, part == 2) ? thickness : Real(1);
        const Real in_cell = (cell + lerp(from, to, draw)) / slices;
        return part == 3 ? draw : in_cell;
    }

    FLAMBEAU_FORMULA {
        const auto [slices, x_thickness, y_thickness, cosine, sine] = take<5>(in).all;
        const Real part = floor(5 * in.random());
        const Real crosswise = is_odd(part) ? part + 1 : max(part - 1, Real(0));
        const Vec2<Real> upright{coordinate(in, part, slices, x_thickness),
                                 coordinate(in, crosswise, slices, y_thickness)};
        return in.weight * product(upright, Vec2<Real>{cosine, sine});
    }
};

/// An epitrochoid, smeared along the diagonal.
struct Spirograph : Variation {
    static constexpr const char* name = "Spirograph";
    static constexpr Parameter parameters[] = {
        {"a", 3, real(0.2, 3)},      {"b", 2, real(0.1, 2)},      {"d", 1, real(-1, 1)},
        {"tmin", -1, real(-20, -1)}, {"ymin", -1, real(-0.1, 0)}, {"tmax", 1, real(1, 20)},
        {"ymax", 1, real(0, 0.1)},   {"c1", 0, real(-1, 1)},      {"c2", 0, real(-1, 1)}};
    static constexpr int draws = 2;
    static constexpr bool is_added = true;

    static auto prepare(const Setup& setup) {
        const auto [fixed, rolling, extra, t_min, y_min, t_max, y_max, arm_x, arm_y] = take<9>(setup).all;
        return Values{
            fixed + rolling + extra, (fixed + rolling) / rolling, t_min, t_max, y_min, y_max, arm_x, arm_y};
    }

    FLAMBEAU_FORMULA {
        const auto [orbit, spin, t_min, t_max, y_min, y_max, arm_x, arm_y] = take<8>(in).all;
        const Real t = lerp(t_min, t_max, in.random());
        const Real smear = lerp(y_min, y_max, in.random());
        const SinCos<Real> arm = sincos(spin * t);
        return in.weight *
               (from_polar(orbit, t) + Vec2<Real>{smear - arm_x * arm.cos, smear - arm_y * arm.sin});
    }
};

struct Lissajous : Variation {
    static constexpr const char* name = "Lissajous";
    static constexpr Parameter parameters[] = {{"tmin", -pi<double>, real(-2 * pi<double>, -1)},
                                               {"tmax", pi<double>, real(1, 2 * pi<double>)},
                                               {"a", 3, whole(1, 7)},
                                               {"b", 2, whole(1, 7)},
                                               {"c", 0, real(-0.2, 0.2)},
                                               {"d", 0, real(-pi<double>, pi<double>)},
                                               {"e", 0, real(0, 0.2)}};
    static constexpr int draws = 2;
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA {
        const auto [t_min, t_max, x_rate, y_rate, drift, phase, smear] = take<7>(in).all;
        const Real t = lerp(t_min, t_max, in.random());
        const Real shift = drift * t + smear * (in.random() - Real(0.5));
        return in.weight * Vec2<Real>{sin(x_rate * t + phase) + shift, sin(y_rate * t) + shift};
    }
};

/// Rings down a cone.
struct Concentric : Variation {
    static constexpr const char* name = "concentric";
    static constexpr Parameter parameters[] = {{"radius", 1, real(0.5, 1.5)},
                                               {"density", 10, whole(3, 15), not_zero()},
                                               {"R_blur", 0, real(0, 0.03)},
                                               {"Z_blur", 0, real(0, 0.1)}};
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_sum;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA {
        const auto [radius, rings, radial_blur, z_blur] = take<4>(in).all;
        const Real level = floor(rings * in.random()) / rings;
        const Real reach = level * radius + radial_blur * (2 * sqrt(in.random()) - 1);
        const Real height = z_blur * (2 * in.random() - 1) - level;
        random_shapes::discard_sum(in.state);
        return in.weight * with_z(reach * in.random_direction(), height);
    }
};

/// The spherical or toroidal product of two of Gielis's superformulas, whose outer exponent here is n1.
struct SuperShape3D : Variation {
    static constexpr const char* name = "SuperShape3D";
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

/// The outer exponent is Gielis's -1/n1.
struct SuperShape3DInJwildfire : SuperShape3D {
    static constexpr const char* name = "SuperShape3D";
    static constexpr u32 meant = in_jwildfire | in_apophysis;

    static auto prepare(const Setup& setup) {
        auto constants = take<16>(setup);
        for (int i = 8; i < 10; ++i) constants.all[i] = -1 / constants.all[i];
        return constants;
    }
};

/// A rose curve whose height ripples with the point's radius, above a reflection that may take some points.
struct PRose3D : Variation {
    static constexpr const char* name = "pRose3D";
    static constexpr Parameter parameters[] = {{"l", 1, real(0.7, 2), not_zero()},
                                               {"k", 3, whole(2, 9)},
                                               {"c", 0, real(-pi<double>, pi<double>)},
                                               {"z1", 1, real(0, 1.5)},
                                               {"z2", 1, real(0, 1.5)},
                                               {"refSc", 1, real(0.5, 1.5)},
                                               {"opt", 1, real(-2, 2)},
                                               {"optSc", 1, real(0.5, 2)},
                                               {"opt3", 0, real(-1, 1)},
                                               {"transp", 0.5, real(0, 1)},
                                               {"dist", 1, real(0, 2)},
                                               {"wagsc", 0, real(-1, 1)},
                                               {"crvsc srvsc", 0, real(-1, 1)},
                                               {"f", 3, real(1, 5)},
                                               {"wigsc", 0, real(-1, 1)},
                                               {"offset", 0, real(-1, 1)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [size, petals, phase, top_relief, mirror_relief, mirror_scale, blend, rate, quartic_blend,
                    transparency, gap, wag, curve, frequency, wiggle, offset] = take<16>(setup).all;
        // The height blends three profiles, which ripple with the radius, its square and its fourth power.
        const bool is_mirrored = copysign(1.0, blend) < 0 || quartic_blend < 0;
        const double fourth = min(abs(quartic_blend), 1.0);
        const double second = (1 - fourth) * clamp(abs(blend) - 1, 0.0, 1.0);
        const double first = 1 - fourth - second;
        const double squared_curve = is_mirrored ? first : fourth;
        return Values{size,
                      petals,
                      phase,
                      top_relief,
                      mirror_relief,
                      mirror_scale,
                      gap,
                      is_mirrored ? min(square(transparency), 1.0) / 2 : 0.0,
                      abs(rate),
                      first,
                      second,
                      fourth,
                      0.4 * wag,
                      curve / 2 * (1 - squared_curve),
                      curve / 2 * squared_curve,
                      wiggle / 8,
                      petals * frequency / 2,
                      offset * two_pi<double> / nonzero(petals)};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [size, petals, phase, top_relief, mirror_relief, mirror_scale, gap, mirror_share] =
            take<8>(in).all;
        const auto [rate, first, second, fourth, wag, curve, squared_curve, wiggle, wiggle_rate,
                    wiggle_phase] = take_from<10>(in.constants + 8).all;
        const Real angle = in.angle();
        const Real r = in.radius();
        const Real t = r / size;
        const Real pace = pi<Real> * rate;
        const Real profile = first * sin(pace * t) + second * sin(pace * square(t)) +
                             fourth * sin(pace * square(square(t))) + wag * lerp(r, square(r), fourth) +
                             curve * sin(pi<Real> * t) + squared_curve * sin(pi<Real> * square(t));
        const Real lift = gap + wiggle * square(r) * sin(wiggle_rate * angle + wiggle_phase);
        const Vec2<Real> rose = from_polar(size * cos(petals * angle + phase), angle);
        const Vec3<Real> top = with_z(rose, lift + top_relief * profile);
        const Vec3<Real> mirror = with_z(mirror_scale * rose, -lift - mirror_relief * profile);
        return in.weight / 2 * choose(in.random() < mirror_share, mirror, top);
    }
};

}  // namespace flambeau::variations
