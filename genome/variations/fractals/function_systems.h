// Whole function systems in one variation.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct SattractorJs : Variation {
    static constexpr const char* name = "sattractor_js";
    static constexpr About about{
        "Draws a fractal with the symmetry of a polygon: points go towards a vertex, or are bent and "
        "turned.",
        "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"m", 10, whole(3, 12), truncated(2, 12)}};
    static constexpr int draws = 2;

    FLAMBEAU_FORMULA {
        const auto [sides] = take<1>(in).all;
        const Vec2<Real> vertex = from_polar(Real(1), two_pi<Real> * floor(sides * in.random()) / sides);
        const Vec2<Real> bent = product(Vec2<Real>{in.x, in.y + square(in.x)}, vertex);
        return in.weight / 2 * choose(in.random() < Real(0.5), Real(0.5) * in.point() + vertex, bent);
    }
};

struct WoggleJs : Variation {
    static constexpr const char* name = "woggle_js";
    static constexpr About about{"Puts twisted copies on the vertices of a polygon.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"m", 2, whole(2, 8), truncated(2, 12)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [sides] = take<1>(setup).all;
        return Values{sides, 1 / sqrt(1.25 * sides)};
    }

    FLAMBEAU_FORMULA {
        const auto [sides, shrink] = take<2>(in).all;
        const Real vertex = floor(sides * in.random());
        const Vec2<Real> twist{is_odd(vertex) ? Real(1) : Real(-1), -1 / (sqrt3<Real> * in.radius())};
        return in.weight *
               (shrink * product(in.point(), twist) + from_polar(Real(1), two_pi<Real> * vertex / sides));
    }
};

/// Reflects the point through a triangle's centre or one of its corners, to half its own radius from there.
struct LaceJs : Variation {
    static constexpr const char* name = "lace_js";
    static constexpr About about{
        "Draws lace, by reflecting the point through a triangle's centre or one of its corners.",
        "Jesus Sosa"};
    static constexpr int draws = 1;
    static constexpr u32 traits = drops_z_in_jwildfire;

    FLAMBEAU_FORMULA {
        const Real choice = floor(4 * in.random());
        const Vec2<Real> pivot = from_polar(min(choice, Real(1)), choice * two_pi<Real> / 3);
        const Vec2<Real> away = in.point() - pivot;
        return in.weight * swapped(pivot - in.radius() / (2 * nonzero(length(away))) * away);
    }
};

namespace dynamics {

/// One of three images of the point, with chances of about 3, 4 and 2 in 9.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> one_of(const Input<Real, Random>& in, Vec2<Real> first, Vec2<Real> second,
                                  Vec2<Real> third) {
    const Real choice = in.random();
    return in.weight * choose(choice < Real(0.333), first, choose(choice < Real(0.777222), second, third));
}

}  // namespace dynamics

struct ThreepointJs : Variation {
    static constexpr const char* name = "threepoint_js";
    static constexpr About about{"Picks one of three affine maps, which draw a three-pointed fractal.",
                                 "Jesus Sosa"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Vec2<Real> rest{(1 - in.y) / 2, (1 - in.x) / 2};
        return dynamics::one_of(in, rest + Real(0.5) * Vec2<Real>{in.x, -in.y}, swapped(in.point()), rest);
    }
};

struct InvtreeJs : Variation {
    static constexpr const char* name = "invtree_js";
    static constexpr About about{"Picks a halving or one of two projective maps, which draw a tree.",
                                 "Jesus Sosa"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Vec2<Real> inverse{1 / (in.x + 1), 1 / (in.y + 1)};
        return dynamics::one_of(in, Real(0.5) * in.point(), {inverse.x, in.y * inverse.y},
                                {in.x * inverse.x, inverse.y});
    }
};

struct HadamardJs : Variation {
    static constexpr const char* name = "hadamard_js";
    static constexpr About about{
        "Picks one of three half-sized copies, two of them turned, which draw Hadamard's fractal.",
        "Jesus Sosa"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        return Real(0.5) * dynamics::one_of(in, in.point(), {in.y, -in.x - 1}, {-in.y - 1, in.x});
    }
};

struct Apollony : Variation {
    static constexpr const char* name = "apollony";
    static constexpr About about{"Picks one of the three Möbius maps of the Apollonian gasket.",
                                 "Jesus Sosa"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Vec2<Real> image = quotient(Vec2<Real>{3, 0}, Vec2<Real>{1 + sqrt3<Real>, 0} - in.point()) -
                                 Vec2<Real>{sqrt3<Real> - 1, 0};
        const Real choice = in.random() - Real(0.25);
        const Vec2<Real> third_turn{Real(-0.5), side(choice) * sqrt3<Real> / 2};
        return in.weight * choose(choice < Real(0.25), quotient(third_turn, image), image);
    }
};

}  // namespace flambeau::variations
