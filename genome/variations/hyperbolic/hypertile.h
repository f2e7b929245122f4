// The tilings of the Poincaré disc and ball.
#pragma once

#include "genome/variations/hyperbolic/motions.h"
#include "genome/variations/shared/branches.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace hyperbolic {

/// The distance from the central tile to the centre of a neighbour, where q tiles of p sides meet at each
/// corner.
inline double tile_distance(double p, double q) {
    const double side_cosine = cos(two_pi<double> / nonzero(p));
    const double inverse_square = 1 + (1 - side_cosine) / (side_cosine + cos(two_pi<double> / nonzero(q)));
    return inverse_square > 0 ? 1 / sqrt(inverse_square) : 1;
}

/// The centre of the nth neighbour, clockwise.
inline Values<double, 2> neighbor(double p, double q, double n) {
    const Vec2<double> center = from_polar(tile_distance(p, q), -n * two_pi<double> / nonzero(p));
    return {center.x, center.y};
}

/// What `random_side` reads, after the distance to a neighbour.
inline Values<double, 3> neighbors(double p, double q, double count) {
    return {tile_distance(p, q), count, -two_pi<double> / nonzero(p)};
}

/// The direction of a random neighbour. It takes one draw.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> random_side(const Input<Real, Random>& in) {
    const auto [count, step] = take_from<2>(in.constants + 1).all;
    return from_polar(Real(1), step * floor(count * in.random()));
}

}  // namespace hyperbolic

struct Hypertile : Variation {
    static constexpr const char* name = "hypertile";
    static constexpr About about{"Moves the central tile of a hyperbolic tiling to its nth neighbour.",
                                 "Zueuk"};
    static constexpr Parameter parameters[] = {
        {"p", 3, whole(4, 7)}, {"q", 7, whole(5, 8)}, {"n", 0, whole(0, 3)}};
    static constexpr Setting jwildfire_defaults[] = {{"n", 1}};

    static auto prepare(const Setup& setup) {
        const auto [p, q, n] = take<3>(setup).all;
        return hyperbolic::neighbor(p, q, n);
    }

    FLAMBEAU_FORMULA {
        const auto [x, y] = take<2>(in).all;
        return in.weight * hyperbolic::translated(in.point(), {x, y});
    }
};

struct RandomHypertile : Variation {
    static constexpr Parameter parameters[] = {{"p", 3, whole(4, 7)}, {"q", 7, whole(5, 8)}};
    static constexpr int draws = 1;
};

struct Hypertile1 : RandomHypertile {
    static constexpr const char* name = "hypertile1";
    static constexpr About about{"Moves the central tile of a hyperbolic tiling to a random neighbour.",
                                 "Zueuk"};

    static auto prepare(const Setup& setup) {
        const auto [p, q] = take<2>(setup).all;
        return hyperbolic::neighbors(p, q, trunc(p));
    }

    FLAMBEAU_FORMULA {
        const auto [distance] = take<1>(in).all;
        return in.weight * hyperbolic::translated(in.point(), distance * hyperbolic::random_side(in));
    }
};

struct Hypertile2 : RandomHypertile {
    static constexpr const char* name = "hypertile2";
    static constexpr About about{
        "Moves the central tile of a hyperbolic tiling to its first neighbour, and turns that to a random "
        "one.",
        "Zueuk"};

    static auto prepare(const Setup& setup) {
        const auto [p, q] = take<2>(setup).all;
        return hyperbolic::neighbors(p, q, roots::branch_count(nonzero(p)));
    }

    FLAMBEAU_FORMULA {
        const auto [distance] = take<1>(in).all;
        return in.weight *
               product(hyperbolic::translated(in.point(), {distance, 0}), hyperbolic::random_side(in));
    }
};

/// As in Fractorium, z goes into the squared length without being squared.
struct Hypertile3D : Hypertile {
    static constexpr const char* name = "hypertile3D";
    static constexpr About about{"Applies `hypertile` in the Poincaré ball.", "Zueuk"};
    static constexpr Parameter parameters[] = {{"p", 3, whole(4, 7), rounded(3)},
                                               {"q", 7, whole(5, 8), rounded(3)},
                                               {"n", 0, whole(0, 3), rounded()}};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y] = take<2>(in).all;
        return in.weight * hyperbolic::translated(in.point3(), {x, y, 0}, in.radius_squared() + in.z);
    }
};

struct Hypertile3DInJwildfire : Hypertile3D {
    static constexpr const char* name = "hypertile3D";
    static constexpr About about{"As `hypertile3D`, but z is squared in the point's squared length.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y] = take<2>(in).all;
        return in.weight * hyperbolic::translated(in.point3(), Vec3<Real>{x, y, 0});
    }
};

struct RandomSolidHypertile : Variation {
    static constexpr Parameter parameters[] = {{"p", 3, whole(4, 7), rounded(3)},
                                               {"q", 7, whole(5, 8), rounded(3)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_z;

    static auto prepare(const Setup& setup) {
        const auto [p, q] = take<2>(setup).all;
        return hyperbolic::neighbors(p, q, p);
    }
};

struct Hypertile3D1 : RandomSolidHypertile {
    static constexpr const char* name = "hypertile3D1";
    static constexpr About about{"Applies `hypertile1` in the Poincaré ball.", "Zueuk"};

    FLAMBEAU_SOLID_FORMULA {
        const auto [distance] = take<1>(in).all;
        return in.weight *
               hyperbolic::translated(in.point3(), with_z(distance * hyperbolic::random_side(in), Real(0)));
    }
};

struct Hypertile3D2 : RandomSolidHypertile {
    static constexpr const char* name = "hypertile3D2";
    static constexpr About about{"Applies `hypertile2` in the Poincaré ball.", "Zueuk"};

    FLAMBEAU_SOLID_FORMULA {
        const auto [distance] = take<1>(in).all;
        const Vec3<Real> moved = hyperbolic::translated(in.point3(), Vec3<Real>{distance, 0, 0});
        return in.weight * with_z(product(moved.xy(), hyperbolic::random_side(in)), moved.z);
    }
};

struct Poincare2 : Hypertile {
    static constexpr const char* name = "poincare2";
    static constexpr About about{"Moves a neighbour to the central tile, if the tiling is hyperbolic.",
                                 "Fractorium"};
    static constexpr const char* prefixes = "poincare";
    static constexpr Parameter parameters[] = {{"p", 3, whole(4, 7)}, {"q", 7, whole(5, 8)}};

    static auto prepare(const Setup& setup) {
        const auto [p, q] = take<2>(setup).all;
        const auto [x, y] = hyperbolic::neighbor(p, q, -1).all;
        return 1 / p + 1 / q < 0.5 ? Values{-x, -y} : Values{0.0, 0.0};
    }
};

}  // namespace flambeau::variations
