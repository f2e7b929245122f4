// The outlines of leaves and flowers.
#pragma once

#include "genome/variations/functions.h"

namespace flambeau::variations {

namespace botany {

template <int Power, class Real>
FLAMBEAU_INLINE Real raised(Real x) {
    Real result = 1;
    if constexpr (Power > 1) result = square(raised<Power / 2>(x));
    return Power % 2 == 1 ? result * x : result;
}

/// The weight for a point on the outline, or a random part of it for the share that fills the shape. That
/// share is the first constant. Two draws.
template <class Real, class Random>
FLAMBEAU_INLINE Real filling_weight(const Input<Real, Random>& in) {
    const bool is_inside = in.random() < in.constants[0];
    const Real depth = in.random();
    return in.weight * (is_inside ? depth : Real(1));
}

}  // namespace botany

struct RoseWf : Variation {
    static constexpr const char* name = "rose_wf";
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

struct CloverleafWf : Variation {
    static constexpr const char* name = "cloverleaf_wf";
    static constexpr Parameter parameters[] = {{"filled", 0.85, real(0, 1)}};
    static constexpr int draws = 2;

    FLAMBEAU_FORMULA {
        const SinCos<Real> turn = sincos_near(in.bearing());
        // sin 2a + (sin 6a) / 4, by the triple-angle formula.
        const Real lobe = 2 * turn.sin * turn.cos;
        return botany::filling_weight(in) * lobe * (Real(1.75) - square(lobe)) *
               Vec2<Real>{turn.sin, turn.cos};
    }
};

struct CannabiscurveWf : Variation {
    static constexpr const char* name = "cannabiscurve_wf";
    static constexpr Parameter parameters[] = {{"filled", 0.85, real(0, 1)}};
    static constexpr int draws = 2;

    FLAMBEAU_FORMULA {
        const Real bearing = in.bearing();
        const SinCos<Real> turn = sincos_near(bearing);
        const Real leaflets = (1 + Real(0.9) * cos(8 * bearing)) * (1 + cos(24 * bearing) / 10);
        const Real teeth = (9 + cos(200 * bearing)) / 10;
        return botany::filling_weight(in) * leaflets * teeth * (1 + turn.sin) *
               Vec2<Real>{turn.cos, -turn.sin};
    }
};

// The next three are parametric curves in which high powers of cosines make the narrow features.

struct JapaneseMapleLeaf : Variation {
    static constexpr const char* name = "japanese_maple_leaf";
    static constexpr Parameter parameters[] = {{"filled", 0.15, real(0, 1)}};
    static constexpr int draws = 2;

    FLAMBEAU_FORMULA {
        using botany::raised;
        const Real t = in.bearing() / 2 + half_pi<Real>;
        const SinCos<Real> turn = sincos_near(t);
        const SinCos<Real> lobe = sincos(8 * t);
        const Real tooth = cos(80 * t);
        const Real third = cos(3 * t);

        const Real lobes = Real(4) / 15 + square(lobe.cos) + raised<10>(lobe.cos * cos(24 * t)) / 5;
        const Real teeth = square(tooth) / 6 + raised<10>(tooth) / 15;
        const Real notches = 1 - raised<10>(lobe.sin);
        const Real waist = 1 - raised<10>(turn.cos) * square(third);
        const Real bend = raised<9>(turn.cos) * raised<10>(cos(5 * t)) / 30;
        const Real stalk = raised<10>(turn.cos * third);

        const Real width = (lobes + teeth) * notches * (1 + turn.sin) * (waist + bend);
        const Real height = (lobes + teeth * waist * notches) * (1 + turn.sin + stalk);
        const SinCos<Real> round = sincos_near(2 * t);
        return Real(0.667) * botany::filling_weight(in) * Vec2<Real>{width * round.sin, height * round.cos};
    }
};

struct MapleLeaf : Variation {
    static constexpr const char* name = "maple_leaf";
    static constexpr Parameter parameters[] = {{"filled", 0.5, real(0, 1)}};
    static constexpr int draws = 2;

    FLAMBEAU_FORMULA {
        using botany::raised;
        const Real t = in.bearing() - half_pi<Real>;
        const Real base = cos(t);
        const SinCos<Real> lobe = sincos(6 * t);
        const Real tooth = cos(30 * t);
        const Real third = cos(3 * t);

        const Real lobes = 1 + square(lobe.cos);
        const Real notches = 1 - raised<10>(lobe.sin);
        const Real blade = 1 - raised<4>(base);
        const Real waist = 1 - raised<10>(base) * square(third);
        const Real stalk = raised<10>(base * third) / 2;

        const Real across = lobes + raised<10>(lobe.cos * cos(24 * t)) / 5 + raised<12>(tooth) / 9 * notches;
        const Real along = lobes + raised<10>(lobe.cos * cos(18 * t)) / 5 +
                           (raised<4>(tooth) / 4 + raised<12>(tooth) / 10) * waist * notches;
        const SinCos<Real> round = sincos_near(2 * t);
        return botany::filling_weight(in) * Vec2<Real>{across * blade * waist * round.sin,
                                                       Real(1.05) * along * (blade + stalk) * round.cos};
    }
};

struct OakLeaf : Variation {
    static constexpr const char* name = "oak_leaf";
    static constexpr Parameter parameters[] = {{"filled", 0.25, real(0, 1)}};
    static constexpr int draws = 2;

    FLAMBEAU_FORMULA {
        using botany::raised;
        const Real t = -in.bearing() / 2 - half_pi<Real>;
        const SinCos<Real> turn = sincos_near(t);
        const Real blade = 2 * turn.sin * turn.cos;
        const Real notches = square(sin(10 * t));
        const Real waist = 1 - raised<8>(turn.cos * cos(3 * t));
        const Real stalk = raised<9>(turn.cos) * raised<10>(cos(5 * t)) / 50;
        return botany::filling_weight(in) *
               Vec2<Real>{stalk + blade * (2 - notches) * waist / 4,
                          turn.sin * (2 - notches * (1 + 2 * square(blade)) / 5)};
    }
};

struct Chrysanthemum : Variation {
    static constexpr const char* name = "chrysanthemum";
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Real angle = 21 * pi<Real> * in.random();
        const Real petals = (1 + sin(Real(2.2) * angle)) / 2;
        const Real frills =
            botany::raised<4>(sin(17 * angle / 3) * square(sin(2 * cos(3 * angle) - 28 * angle)));
        return from_polar(in.weight * (petals - Real(0.4) * frills), angle);
    }
};

/// Petals, with a stem that falls away in z from their middle.
struct FlowerDb : Variation {
    static constexpr const char* name = "flower_db";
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

}  // namespace flambeau::variations
