// The outlines of leaves.
#pragma once

#include "genome/variations/shared/drawing.h"

namespace flambeau::variations {

struct CloverleafWf : Variation {
    static constexpr const char* name = "cloverleaf_wf";
    static constexpr About about{"Draws or fills a clover of four leaves.", "JWildfire"};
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
    static constexpr About about{"Draws or fills a cannabis leaf.", "JWildfire"};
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
    static constexpr About about{"Draws or fills the leaf of a Japanese maple.", "Hamid Naderi Yeganeh"};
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
    static constexpr About about{"Draws or fills a maple leaf.", "Hamid Naderi Yeganeh"};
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
    static constexpr About about{"Draws or fills an oak leaf.", "Hamid Naderi Yeganeh"};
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

}  // namespace flambeau::variations
