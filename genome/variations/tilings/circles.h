// Circles of random sizes in the squares of a grid.
#pragma once

#include "genome/variations/shared/cell_noise.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace circle_grid {

/// The circle that a square may have.
template <class Real>
struct Circle {
    Vec2<Real> centre;
    Real share;  ///< Its radius over the square's half-width.
    Real rank;   ///< It is there if the density is above this.
};

/// The first three constants are the squares' half-width, and the seed's head and tail.
template <class Real, class Random>
FLAMBEAU_INLINE Circle<Real> circle_at(const Input<Real, Random>& in, Vec2<Real> p) {
    using namespace cell_noise;
    const auto [half_width, seed, seed_tail] = take<3>(in).all;
    const Vec2<Real> corner = corner_of(Real(0.5) / half_width * p);
    const u32 key = word(corner.x) + 57 * word(corner.y);
    return {half_width * (2 * corner + Vec2<Real>{1, 1}),
            Real(0.3) + Real(0.7) * integer_hash<Real>(key + 10 + 57 * 3),
            integer_hash<Real>(key + word(seed) + word(seed_tail))};
}

/// The base of the variations that try random points of a rectangle until one suits.
template <int Tries>
struct Search : Variation {
    static constexpr Parameter parameters[] = {{"Sc", 1, real(0.1, 1), not_zero()},
                                               {"Dens", 0.5, real(0.3, 1)},
                                               {"X", 10, real(1, 10)},
                                               {"Y", 10, real(1, 10)},
                                               {"Seed", 0, whole(0, 100), rounded()}};
    static constexpr int draws = 2;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        const auto [half_width, density, x, y, seed] = take<5>(setup).all;
        return Values{half_width, cell_noise::head(seed), cell_noise::tail(seed), density, x, y};
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static bool is_in_circle(const Input<Real, Random>& in, Vec2<Real> p) {
        const Circle<Real> circle = circle_at(in, p);
        return circle.rank <= in.constants[3] && length(p - circle.centre) <= circle.share * in.constants[0];
    }

    /// A point in a circle, or in a square that has one. The last try stands if none is.
    template <bool InCircle, class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> find(const Input<Real, Random>& in, Stream<Real>& random) {
        const auto [density, x, y] = take_from<3>(in.constants + 3).all;
        Vec2<Real> p{};
        for (int i = 0; i < Tries; ++i) {
            p = {x * (1 - 2 * random()), y * (1 - 2 * random())};
            if (InCircle ? is_in_circle(in, p) : circle_at(in, p).rank <= density) break;
        }
        return p;
    }
};

template <int Tries>
struct Discs : Search<Tries> {
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA {
        Stream<Real> random(in);
        return in.weight * Search<Tries>::template find<true>(in, random);
    }
};

template <int Tries>
struct Rings : Search<Tries> {
    FLAMBEAU_FORMULA {
        const auto [x, y] = take_from<2>(in.constants + 4).all;
        Stream<Real> random(in);
        const Vec2<Real> halfway = Real(0.5) * (in.point() + Vec2<Real>{x, y});
        if (!Search<Tries>::is_in_circle(in, halfway)) return in.weight * halfway;
        const Circle<Real> circle = circle_at(in, Search<Tries>::template find<false>(in, random));
        return in.weight * (circle.centre + from_polar(circle.share, two_pi<Real> * random()));
    }
};

}  // namespace circle_grid

struct CircleLinear : Variation {
    static constexpr const char* name = "CircleLinear";
    static constexpr About about{
        "Shrinks some circles of a grid to their centres, and the others to their rims.", "eralex61"};
    // Files have X and Y, which do nothing.
    static constexpr Parameter parameters[] = {{"Sc", 1, real(0.1, 1), not_zero()},
                                               {"K", 0.5, real(0.2, 0.9)},
                                               {"Dens1", 0.5, real(0.3, 1)},
                                               {"Dens2", 0.5, real(0, 1)},
                                               {"Reverse", 1, whole(0, 1)},
                                               {"X", 10, real(1, 10)},
                                               {"Y", 10, real(1, 10)},
                                               {"Seed", 0, whole(0, 100), rounded()}};

    static auto prepare(const Setup& setup) {
        using namespace cell_noise;
        const auto [half_width, scale, density, split, reverse, x, y, seed] = take<8>(setup).all;
        return Values{
            half_width, head(seed), tail(seed), scale, density, density * split, reverse > 0 ? 1.0 : -1.0};
    }

    FLAMBEAU_FORMULA {
        const auto [scale, density, split, sense] = take_from<4>(in.constants + 3).all;
        const auto circle = circle_grid::circle_at(in, in.point());
        const Real radius = circle.share * in.constants[0];
        const Real distance = nonzero(length(in.point() - circle.centre));
        const Real target = sense * (circle.rank - split) < 0 ? 0 : radius / distance;
        const Real stretch =
            both(circle.rank < density, distance < radius) ? lerp(target, Real(1), scale) : 1;
        return in.weight * lerp(circle.centre, in.point(), stretch);
    }
};

struct CircleRand : circle_grid::Discs<11> {
    static constexpr const char* name = "CircleRand";
    static constexpr About about{
        "Fills circles of random sizes within a rectangle. It gives up early, which leaves a haze between "
        "them.",
        "eralex61"};
};

struct CircleRandInJwildfire : circle_grid::Discs<101> {
    static constexpr const char* name = "CircleRand";
    static constexpr About about{"As `CircleRand`, but it tries for longer, which leaves less haze.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
};

struct CircleTrans1 : circle_grid::Rings<11> {
    static constexpr const char* name = "CircleTrans1";
    static constexpr About about{
        "Moves the point halfway to (X, Y), and if that is in a circle of a grid, to a ring round a "
        "random one.",
        "eralex61"};
};

struct CircleTrans1InJwildfire : circle_grid::Rings<101> {
    static constexpr const char* name = "CircleTrans1";
    static constexpr About about{"As `CircleTrans1`, but it looks for a circle for longer.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
};

struct CircleRandRows : Variation {
    static constexpr const char* name = "Circle_Rand";
    static constexpr About about{
        "Fills rows of circles of random sizes, with the same number of points in each.", "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {{"X", 10, whole(1, 10)},
                                               {"Y", 10, whole(1, 10)},
                                               {"size", 1, real(0.5, 1), at_least(0)},
                                               {"power", 1, real(0, 2)},
                                               {"density", 1, real(0.5, 1), between(0, 1)},
                                               {"seed", 1, real(0, 100)}};
    static constexpr int draws = 4;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        using namespace cell_noise;
        const auto [x, y, size, power, density, seed] = take<6>(setup).all;
        return Values{size, power, density, head(x), tail(x), head(y), tail(y), head(seed), tail(seed)};
    }

    FLAMBEAU_FORMULA {
        using namespace cell_noise;
        const auto [largest, power, density, x, x_tail, y, y_tail, seed, seed_tail] = take<9>(in).all;
        const Vec2<Real> pick{nearest(x * in.random()), nearest(y * in.random())};
        const Vec2<double> centre = 2 * widened(pick) - Vec2<double>{joined(x, x_tail), joined(y, y_tail)};
        const Real inward = sqrt(in.random());
        const Vec2<Real> direction = in.random_direction();
        if (static_cast<Real>(sine_hash(swapped(centre), joined(seed, seed_tail))) >= density) return {};
        const Real size = largest * pow(static_cast<Real>(sine_hash(centre, joined(seed, seed_tail))), power);
        return size > 0 ? in.weight * (narrowed<Real>(centre) + size * inward * direction) : Vec2<Real>{};
    }
};

}  // namespace flambeau::variations
