// Roses and other curves with petals.
#pragma once

#include "genome/variations/shared/drawing.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Flower : Variation {
    static constexpr const char* name = "flower";
    static constexpr About about{"Fills the petals of a rose curve, by the point's angle.", "flam3"};
    static constexpr u32 traits = lends_one_parameter;
    static constexpr Parameter parameters[] = {{"petals", 0, whole(2, 7)}, {"holes", 0, real(0, 1)}};
    static constexpr int draws = 1;
    static constexpr Setting jwildfire_defaults[] = {{"holes", 0.4}, {"petals", 7}};

    static auto prepare(const Setup& setup) {
        const auto [petals, holes] = take<2>(setup).all;
        return Values{petals, holes, setup.guard(0)};
    }

    FLAMBEAU_FORMULA {
        const auto [petals, holes, guard] = take<3>(in).all;
        return in.weight * (in.random() - holes) * cos(petals * in.angle()) / (in.radius() + guard) *
               in.point();
    }
};

struct Flower3D : Variation {
    static constexpr const char* name = "flower3D";
    static constexpr About about{
        "Fills a flower that is tilted by a multiple of the point's angle about the y axis.",
        "A plugin of Apophysis"};
    static constexpr Parameter parameters[] = {
        {"holes", 0, real(0, 2)}, {"petals", 4, whole(2, 7)}, {"zpetals", 4, whole(1, 6)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const auto [holes, petals, z_petals] = take<3>(in).all;
        const Real angle = in.angle();
        const Vec2<Real> p = from_polar(in.weight * (in.random() - holes) * cos(petals * angle), angle);
        const SinCos<Real> tilt = sincos(z_petals * atan2(in.z, in.x));
        // Only rounding takes a point off the plane z = 0, and the card's sine of a whole turn has none.
        constexpr Real rounding = sizeof(Real) == sizeof(float) ? Real(2e-6) : 0;
        return with_z(tilt.cos * p, (tilt.sin + rounding) * p.y);
    }
};

struct Flowerdb : Variation {
    static constexpr const char* name = "flowerdb";
    static constexpr About about{"Pinches the plane into petals, which may be split.", "dark-beam"};
    static constexpr Parameter parameters[] = {
        {"petals", 6, whole(3, 9)}, {"petal_split", 0, whole(0, 2)}, {"petal_spread", 1, real(0, 2)}};

    FLAMBEAU_FORMULA {
        const auto [petals, split, spread] = take<3>(in).all;
        const Real phase = petals * in.angle();
        return in.weight * abs((spread + sin(phase)) * cos(split * phase)) * in.point();
    }
};

struct FlowerDb : Variation {
    static constexpr const char* name = "flower_db";
    static constexpr About about{
        "Pinches the plane into petals, with a stem that falls away in z from their middle.", "dark-beam"};
    static constexpr Parameter parameters[] = {{"petals", 6, whole(3, 9)},
                                               {"petal_split", 0, real(0, 2)},
                                               {"petal_spread", 1, real(0.5, 2)},
                                               {"stem_thickness", 1, real(0, 1.5)},
                                               {"stem_length", 0, real(0, 4)},
                                               {"petal_fold_strength", 0, real(-1, 1)},
                                               {"petal_fold_radius", 1, real(0.5, 1.5)}};
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        const auto [petals, split, spread, thickness, stem_length, fold_strength, fold_radius] =
            take<7>(in).all;
        const Vec3<Real> sum = in.state.sum;
        const Real phase = petals * in.angle();
        const Real scale = in.weight * abs((spread + sin(phase)) * cos(split * phase));
        const Vec2<Real> petal = scale * swapped(in.point());
        const Real fold = fold_strength * max(length(sum.xy() + petal) - fold_radius, Real(0));
        const Real height = fold + thickness * (1 - 2 / (scale * in.radius()));
        return with_z(petal, stem_length == 0 ? height : max(height, -stem_length - sum.z));
    }
};

struct Rose : Variation {
    static constexpr const char* name = "rose";
    static constexpr About about{
        "Maps the unit circle to a rose curve, and scales what lies within and beyond it separately.",
        "A plugin of Apophysis"};
    static constexpr Parameter parameters[] = {
        {"numer", 2, whole(2, 7)},        {"denom", 1, whole(1, 3)},      {"inner_scale", 1, real(0.5, 2)},
        {"outer_scale", 1, real(0.5, 2)}, {"angle_in", 0, real(-1, 1)},   {"shear_x", 0, real(-0.3, 0.3)},
        {"shear_y", 0, real(-0.3, 0.3)},  {"turn_x", 0, real(-0.3, 0.3)}, {"turn_y", 0, real(-0.3, 0.3)},
        {"strength", 1, real(0.2, 1)}};

    static auto prepare(const Setup& setup) {
        const auto [numerator, denominator, inner, outer, offset, shear_x, shear_y, turn_x, turn_y,
                    strength] = take<10>(setup).all;
        return Values{numerator / denominator,
                      inner,
                      outer,
                      pi<double> * offset,
                      shear_x,
                      shear_y,
                      sin(turn_x),
                      sin(turn_y),
                      strength};
    }

    FLAMBEAU_FORMULA {
        const auto [frequency, inner, outer, offset, shear_x, shear_y, lean_x, lean_y, strength] =
            take<9>(in).all;
        const Real angle = in.bearing() + offset;
        const Real petal = lerp(Real(1), sin(frequency * angle), strength);
        const Real beyond = in.radius() - 1;
        const SinCos<Real> turn = sincos(angle);
        return in.weight * (1 + beyond * (beyond < 0 ? inner : outer)) *
               Vec2<Real>{(petal + shear_x) * (turn.cos + lean_x), (petal + shear_y) * (turn.sin + lean_y)};
    }
};

struct RoseWf : Variation {
    static constexpr const char* name = "rose_wf";
    static constexpr About about{"Draws or fills a rose curve, by the point's angle.", "JWildfire"};
    static constexpr const char* aliases = "t_rose";
    static constexpr Parameter parameters[] = {
        {"filled", 0.85, real(0, 1)}, {"amp", 0.5, real(0.3, 1.2)}, {"waves", 4, whole(2, 9), rounded()}};
    static constexpr int draws = 2;

    FLAMBEAU_FORMULA {
        const auto [amplitude, waves] = take_from<2>(in.constants + 1).all;
        const Real bearing = in.bearing();
        return swapped(from_polar(botany::filling_weight(in) * amplitude * cos(waves * bearing), bearing));
    }
};

struct Chrysanthemum : Variation {
    static constexpr const char* name = "chrysanthemum";
    static constexpr About about{"Draws the chrysanthemum curve, whatever the point.", "JWildfire"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Real angle = 21 * pi<Real> * in.random();
        const Real petals = (1 + sin(Real(2.2) * angle)) / 2;
        const Real frills =
            botany::raised<4>(sin(17 * angle / 3) * square(sin(2 * cos(3 * angle) - 28 * angle)));
        return from_polar(in.weight * (petals - Real(0.4) * frills), angle);
    }
};

struct PRose3D : Variation {
    static constexpr const char* name = "pRose3D";
    static constexpr About about{
        "Draws a rose curve whose height ripples with the point's radius, above a reflection that may "
        "take some points.",
        "Larry Berlin"};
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
