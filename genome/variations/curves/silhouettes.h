// Outlines of leaves, flowers and a figure, which may be filled.
#pragma once

#include "genome/variations/shared/drawing.h"

namespace flambeau::variations {

struct Meeple : Variation {
    static constexpr const char* name = "meeple";
    static constexpr About about{"Draws the wooden figure of board games.", "Brad Stefanov"};
    static constexpr Parameter parameters[] = {{"scale", 2.5, real(0.5, 2.5)},
                                               {"filled", 1, real(0, 1), between(0, 1)},
                                               {"headWidth", 1, real(0.7, 1.3)},
                                               {"headHeight", 1, real(0.7, 1.3)},
                                               {"armLength", 2, real(1, 3)},
                                               {"armSpread", 1, real(0.7, 1.3)},
                                               {"bodyWidth", 1, real(0.7, 1.3)},
                                               {"legHeight", 1, real(0.7, 1.3)},
                                               {"legSpread", 1, real(0.7, 1.3)},
                                               {"legSeparationWidth", 0.1, real(0, 0.3)},
                                               {"legSeparationHeight", 0, real(0, 0.3)}};
    static constexpr int draws = 4;
    static constexpr bool is_added = true;
    static constexpr bool is_scalar = true;

    static constexpr int edges = 13;

    /// Gives the share that is filled, and the corners of one side from the crown to the crotch.
    static auto prepare(const Setup& setup) {
        const auto [scale, filled, head_width, head_height, arm_length, arm_height, body_width, leg_height,
                    leg_width, gap, lift] = take<11>(setup).all;
        Values<double, 3 + 2 * edges> constants{filled};
        double* next = constants.all + 1;
        const auto add = [&, size = scale](Vec2<double> origin, Vec2<double> gain, auto... corners) {
            ((*next++ = size * (origin.x + gain.x * corners.x),
              *next++ = size * (origin.y + gain.y * corners.y)),
             ...);
        };
        using P = Vec2<double>;
        add({}, {head_width, head_height}, P{0, -1}, P{0.15, -0.99}, P{0.28, -0.9}, P{0.35, -0.75},
            P{0.35, -0.6});
        add({0.35 * body_width, -0.6 * head_height}, {arm_length, arm_height}, P{0.05, 0.1}, P{0.2, 0.15},
            P{0.2, 0.35}, P{0.1, 0.45});
        add({0, 0.1 - lift}, {body_width, 1}, P{0.4, 0});
        add({gap, 0.1}, {leg_width, leg_height}, P{0.45, 0.7}, P{0.4, 0.88}, P{0.2, 0.9});
        add({0, 0.1 - lift}, {1, leg_height}, P{0, 0.75});
        return constants;
    }

    FLAMBEAU_FORMULA {
        const Real place = edges * in.random();
        const int edge = min(to_int(place), edges - 1);
        const int first = 1 + 2 * edge;
        const auto [x0, y0, x1, y1] = take_from<4>(in.constants + first).all;
        const Vec2<Real> p = lerp(Vec2<Real>{x0, y0}, Vec2<Real>{x1, y1}, place - Real(edge));
        const Real x = in.random() < Real(0.5) ? -p.x : p.x;
        return botany::filling_weight(in) * Vec2<Real>{x, p.y};
    }
};

struct Flora : Variation {
    static constexpr const char* name = "flora";
    static constexpr About about{"Draws one of 25 leaves and flowers, by the point's angle.",
                                 "Brad Stefanov"};
    static constexpr Parameter parameters[] = {{"filled", 1, real(0, 1), between(0, 1)},
                                               {"leafType", 0, whole(0, 24), rounded(0, 24)},
                                               {"scale", 1, real(0.5, 1.5)},
                                               {"distort", 0.1, real(0, 0.2)},
                                               {"shapeMod", 0.5, real(0, 1)}};
    static constexpr int draws = 2;
    static constexpr bool is_scalar = true;

    enum class Plant : u8 {
        ginkgo,
        cannabis,
        clover,
        rose,
        daisy,
        butterfly,
        oak,
        teardrop,
        lotus,
        sycamore,
        ash,
        monstera,
        anise,
        holly,
        sweetgum,
        grape,
        castor,
        hosta,
        alocasia,
        dandelion,
        columbine,
        birch,
        tulip,
        linden,
        fiddlehead
    };

    /// A radius, and what is then done to the point.
    template <class Real>
    struct Outline {
        Real radius, width = 1;
        bool is_turned = false;  ///< It is turned back by a quarter of a turn.
        Real height = 1;
    };

    /// Returns an outline at the angle `t`, whose sine and cosine are given. `shape` varies its lobes or
    /// teeth.
    template <class Real>
    FLAMBEAU_INLINE static Outline<Real> outline(Plant plant, Real t, Real s, Real c, Real shape) {
        using botany::raised;
        const auto depth = [&](double least, double gain)
                               FLAMBEAU_INLINE_LAMBDA { return Real(least) + Real(gain) * shape; };
        const auto teeth = [&](auto size, int count)
                               FLAMBEAU_INLINE_LAMBDA { return 1 + Real(size) * cos(Real(count) * t); };
        const Real heart = 1 - Real(0.9) * s;
        const Real upper = max(s, Real(0));
        switch (plant) {
            case Plant::ginkgo: return {s > 0 ? (1 - depth(0, 0.8) * raised<50>(c)) * teeth(0.05, 8) : 0};
            case Plant::cannabis:
                return {teeth(depth(0.5, 0.8), 8) * teeth(0.1, 24) * (teeth(0.05, 200) - Real(0.1)) * (1 + s),
                        1, true};
            case Plant::clover: return {teeth(0.8, 4) * (1 - depth(0.75, -3) * square(sin(4 * t)))};
            case Plant::rose: return {upper * teeth(depth(0, 0.1), 40), Real(0.7)};
            case Plant::daisy: return {Real(0.72) + Real(0.6) * cos(depth(8, 16) * t)};
            case Plant::butterfly:
                return {(exp(c) - 2 * cos(4 * t) + raised<5>(sin(t / 12))) * depth(0.7, 0.6), 1, true};
            case Plant::oak: return {(1 + Real(0.8) * s) * teeth(depth(0.1, 0.2), 14), 1, true};
            case Plant::teardrop: return {heart * teeth(0.02, 60), depth(0.6, 0.4)};
            case Plant::lotus: return {teeth(0.05, 12)};
            case Plant::sycamore: return {(1 - s / 2) * teeth(depth(0.1, 0.4), 5) * teeth(0.05, 25), 1, true};
            case Plant::ash: return {upper * teeth(depth(0.05, 0.3), 30), Real(0.6)};
            case Plant::monstera:
                return {heart * (1 - depth(0, 0.8) * raised<10>(sin(5 * t / 2))) *
                        (1 - depth(0, 0.7) * raised<10>(cos(7 * t / 2)))};
            case Plant::anise: return {teeth(depth(0.2, 0.4), 8)};
            case Plant::holly: return {1 - depth(0.15, 0.2) * abs(sin(5 * t)), Real(0.7)};
            case Plant::sweetgum: return {(1 - depth(0.3, 0.4) * abs(sin(5 * t / 2))) * teeth(0.04, 40)};
            case Plant::grape:
                return {(1 + depth(0.1, 0.2) * (cos(3 * t) - cos(5 * t) / 2)) *
                        (teeth(0.03, 20) + teeth(0.02, 35) - 1)};
            case Plant::castor: return {teeth(depth(0.3, 0.5), 7) * teeth(0.05, 42)};
            case Plant::hosta: return {heart * (1 + depth(0.02, 0.05) * sin(10 * t)), Real(1.2)};
            case Plant::alocasia:
                return {(1 - s) * (1 - depth(0.1, 0.4) * square(c)) * (1 + Real(0.03) * sin(15 * t)),
                        Real(0.7)};
            case Plant::dandelion: return {Real(0.88) + Real(0.24) * cos(depth(20, 40) * t)};
            case Plant::columbine: return {s + teeth(-depth(0.2, 0.6), 5)};
            case Plant::birch: return {heart * teeth(0.05, 20) * teeth(depth(0.02, 0.03), 40), Real(0.8)};
            case Plant::tulip: return {pow(abs(c), Real(0.3)) + pow(abs(s), depth(2, 2)), 1, true, Real(0.6)};
            case Plant::linden: return {1 - Real(0.9) * sin(t + depth(-0.1, 0.2)), Real(1.1), true};
            case Plant::fiddlehead: break;
        }
        return {t / 20};
    }

    FLAMBEAU_FORMULA {
        const auto [kind, scale, distortion, shape] = take_from<4>(in.constants + 1).all;
        const auto plant = static_cast<Plant>(to_int(kind));
        Real t = in.angle();
        if (plant == Plant::fiddlehead) {
            t *= pi<Real> * (2 + 4 * shape);
        } else if (plant != Plant::lotus && plant != Plant::alocasia && plant != Plant::birch) {
            t += plant == Plant::clover ? pi<Real> / 4 : half_pi<Real>;
        }
        const SinCos<Real> turn = sincos(t);
        const auto [radius, width, is_turned, height] = outline(plant, t, turn.sin, turn.cos, shape);
        Vec2<Real> p = radius * Vec2<Real>{width * (is_turned ? turn.sin : turn.cos),
                                           height * (is_turned ? -turn.cos : turn.sin)};
        if (plant == Plant::lotus) p.y += (Real(0.1) + Real(0.4) * shape) * (1 - radius);
        return scale * botany::filling_weight(in) *
               (p + distortion * Vec2<Real>{sin(5 * in.y), cos(5 * in.x)});
    }
};

}  // namespace flambeau::variations
