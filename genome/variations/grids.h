// Variations that shift, shrink or turn the squares and strips of a grid.
#pragma once

#include "genome/variations/cell_noise.h"
#include "genome/variations/forms.h"

namespace flambeau::variations {
namespace grid {

/// Where the ray through `offset` meets the square of half-width 1.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> on_border(Vec2<Real> offset) {
    return 1 / nonzero(max(abs(offset.x), abs(offset.y))) * offset;
}

/// One way for a chessboard's dark squares and the opposite for its light ones, blurred along x on one
/// colour and along y on the other. One draw.
template <bool OddGoesBack, class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> chequered_shift(const Input<Real, Random>& in) {
    const auto [x, y, size, blur] = take<4>(in).all;
    const Vec2<Real> node = cell_noise::node_of(1 / nonzero(size) * in.point());
    const Real jitter = blur * in.random();
    const bool goes_back = is_odd(node.x + node.y + (OddGoesBack ? 0 : 1));
    return choose(goes_back, Vec2<Real>{jitter - x, -y}, Vec2<Real>{x, y + jitter});
}

/// The first two constants are the half-width of the strip to wrap into, and a shift.
template <class Real, class Random>
FLAMBEAU_INLINE Real wrapped(const Input<Real, Random>& in, Real v) {
    const auto [limit, shift] = take<2>(in).all;
    const Real rest = fmod(v + limit + shift, 2 * limit);
    return rest - side(rest) * limit;
}

/// Shrinks each interval between whole numbers toward its end that is nearer to zero.
template <class Real>
FLAMBEAU_INLINE Real shredded(Real v, Real width) {
    return lerp(trunc(v), v, width);
}

}  // namespace grid

/// Shrinks each unit square, and draws a frame round it.
struct Boarders2 : Variation {
    static constexpr const char* name = "boarders2";
    static constexpr Parameter parameters[] = {
        {"c", 0.5, real(0.2, 0.7)}, {"left", 0.5, real(0.1, 1)}, {"right", 0.5, real(0.1, 1)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [scale, left, right] = take<3>(setup).all;
        return Values{abs(scale), abs(scale * left), abs(scale) * (1 + abs(right))};
    }

    FLAMBEAU_FORMULA {
        const auto [scale, frame, frame_share] = take<3>(in).all;
        const Vec2<Real> centre = cell_noise::node_of(in.point());
        const Vec2<Real> offset = in.point() - centre;
        const Real push = in.random() < frame_share ? frame : 0;
        return in.weight * (centre + scale * offset + push * grid::on_border(offset));
    }
};

/// `bubble` plus a lopsided `boarders`.
struct SplitBrdr : Variation {
    static constexpr const char* name = "SplitBrdr";
    static constexpr const char* prefixes = "splitb";
    static constexpr Parameter parameters[] = {{"x", 0.25, real(-0.5, 0.5)},
                                               {"y", 0.25, real(-0.5, 0.5)},
                                               {"px", 0, real(-1, 0.5)},
                                               {"py", 0, real(-1, 0.5)}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [x, y, linear_x, linear_y] = take<4>(in).all;
        const Vec2<Real> centre = cell_noise::node_of(in.point());
        const Vec2<Real> offset = in.point() - centre;
        const Vec2<Real> border = Real(in.random() < Real(0.75) ? 1 : 0) * grid::on_border(offset);
        const Vec2<Real> push{(offset.x > offset.y ? x : y) * border.x, y * border.y};
        const Vec2<Real> bubble = 4 / (in.radius_squared() + 4) * in.point();
        return in.weight * (bubble + centre + Real(0.5) * offset + push) +
               Vec2<Real>{linear_x * in.x, linear_y * in.y};
    }
};

/// Pulls the two colours of a chessboard apart.
struct Checks : Variation {
    static constexpr const char* name = "checks";
    static constexpr Parameter parameters[] = {{"x", 0.5, real(-1, 1)},
                                               {"y", 0.5, real(-1, 1)},
                                               {"size", 0.5, real(0.2, 1.5)},
                                               {"rnd", 0, real(0, 0.3)}};
    static constexpr int draws = 1;
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return in.weight * (in.point() + grid::chequered_shift<true>(in)); }
};

/// The colours change places.
struct ChecksInJwildfire : Variation {
    static constexpr const char* name = "checks";
    static constexpr u32 meant = in_jwildfire;
    static constexpr Parameter parameters[] = {{"x", 3, real(-1, 1)},
                                               {"y", 3, real(-1, 1)},
                                               {"size", 1, real(0.2, 1.5)},
                                               {"rnd", 0.5, real(0, 0.3)}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA { return in.weight * (in.point() + grid::chequered_shift<false>(in)); }
};

/// A blend of `sinusoidal` and `spherical`, shifted as by `checks`.
struct Sschecks : Checks {
    static constexpr const char* name = "sschecks";
    static constexpr bool weights_z = false;

    FLAMBEAU_FORMULA {
        const Vec2<Real> bent = in.weight / nonzero(in.radius_squared()) * Vec2<Real>{sin(in.x), sin(in.y)};
        return in.weight * (bent + grid::chequered_shift<true>(in));
    }
};

/// Moves each unit square one place along a square spiral.
struct Gridout : Variation {
    static constexpr const char* name = "gridout";

    FLAMBEAU_FORMULA {
        const Vec2<Real> node = cell_noise::node_of(in.point());
        const Real up = node.x > 0 ? 1 : -1;
        const Real top = node.y + up / 2 > abs(node.x) ? -1 : 0;
        const Real across = node.y <= -abs(node.x) ? 1 : top;
        return in.weight * (in.point() + Vec2<Real>{across, across == 0 ? up : 0});
    }
};

/// Blends the seams of a tiling, by moving points one tile inward the more often the nearer they are to one.
struct TileHlp : Variation {
    static constexpr const char* name = "tile_hlp";
    static constexpr Parameter parameters[] = {{"width", 1, real(0.5, 2), not_zero()}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [width] = take<1>(in).all;
        const Real tiles = in.x / width;
        const bool moves = sincos_near(pi<Real> * (tiles - trunc(tiles))).cos < 2 * in.random() - 1;
        return in.weight * Vec2<Real>{in.x - (moves ? side(tiles) * width : 0), in.y};
    }
};

/// Copies along x at whole steps, which fade exponentially.
struct TileLog : Variation {
    static constexpr const char* name = "tile_log";
    static constexpr Parameter parameters[] = {{"spread", 1, real(0.5, 4)}};
    static constexpr int draws = 2;

    FLAMBEAU_FORMULA {
        const auto [spread] = take<1>(in).all;
        const Real steps = rint(spread * log(1 - in.random()));
        return in.weight * Vec2<Real>{in.x + (in.random() < Real(0.5) ? steps : -steps), in.y};
    }
};

/// It gives z whether or not the flame preserves z.
struct TileLogInJwildfire : TileLog {
    static constexpr const char* name = "tile_log";
    static constexpr u32 meant = in_jwildfire;

    FLAMBEAU_SOLID_FORMULA { return with_z(TileLog::apply(in), in.weight * in.z); }
};

struct Modulusx : Variation {
    static constexpr const char* name = "modulusx";
    static constexpr Parameter parameters[] = {{"x", 1, real(0.2, 1.5)}, {"shift", 0, real(-1, 1)}};

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{grid::wrapped(in, in.x), in.y}; }
};

struct Modulusy : Variation {
    static constexpr const char* name = "modulusy";
    static constexpr Parameter parameters[] = {{"y", 1, real(0.2, 1.5)}, {"shift", 0, real(-1, 1)}};

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{in.x, grid::wrapped(in, in.y)}; }
};

/// Shrinks each rectangle of a grid.
struct Shredlin : Variation {
    static constexpr const char* name = "shredlin";
    static constexpr Parameter parameters[] = {{"xdistance", 1, real(0.2, 1.5), not_zero()},
                                               {"xwidth", 0.5, real(0.3, 1), between(-1, 1)},
                                               {"ydistance", 1, real(0.2, 1.5), not_zero()},
                                               {"ywidth", 0.5, real(0.3, 1), between(-1, 1)}};
    static constexpr bool weights_z = true;

    template <class Real>
    FLAMBEAU_INLINE static Real along(Real v, Real distance, Real width) {
        return distance * (grid::shredded(v / distance, width) + side(v) * (1 - width) / 2);
    }

    FLAMBEAU_FORMULA {
        const auto [distance_x, width_x, distance_y, width_y] = take<4>(in).all;
        return in.weight * Vec2<Real>{along(in.x, distance_x, width_x), along(in.y, distance_y, width_y)};
    }
};

struct ShredlinInJwildfire : Overwriting<Shredlin> {
    static constexpr const char* name = "shredlin";
    static constexpr u32 meant = in_jwildfire | in_apophysis;
};

/// Narrows each of `n` sectors.
struct Shredrad : Variation {
    static constexpr const char* name = "shredrad";
    static constexpr Parameter parameters[] = {{"n", 4, whole(2, 12), not_zero()},
                                               {"width", 0.5, real(0.3, 1), between(-1, 1)}};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const auto [count, width] = take<2>(in).all;
        const Real sector = two_pi<Real> / count;
        const Real place = (in.angle() + 3 * pi<Real>) / sector + Real(0.5);
        return from_polar(-in.weight * in.radius(), sector * (grid::shredded(place, width) - width / 2));
    }
};

/// Cuts the cells of a grid into nested square rings, each a quarter turn on from the last.
struct Squares : Variation {
    static constexpr const char* name = "squares";
    static constexpr Parameter parameters[] = {{"cellsize", 0, real(0.3, 2)},
                                               {"min", 0, whole(0, 2), at_least(0)},
                                               {"max", 10, whole(3, 10), at_least(0)},
                                               {"num", 10, whole(3, 10)},
                                               {"seed", 1, real(0, 100)},
                                               {"zero", 0.5, real(0, 0.6)},
                                               {"zero_seed", 1, real(0, 100)}};
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        using namespace cell_noise;
        const auto [size, first, last, rings, seed, still_share, still_seed] = take<7>(setup).all;
        return Values{first,      last,       rings,      still_share,      head(size),
                      tail(size), head(seed), tail(seed), head(still_seed), tail(still_seed)};
    }

    FLAMBEAU_FORMULA {
        using namespace cell_noise;
        const auto [first, last, rings, still_share] = take<4>(in).all;
        const auto [size, size_tail, seed, seed_tail, still, still_tail] = take_from<6>(in.constants + 4).all;
        if (size == 0) return in.weight * in.point();
        const Vec2<double> centre = centre_of(widened(in.point()), joined(size, size_tail));
        const Vec2<double> key{square(centre.x), square(centre.y)};
        const auto extent = static_cast<Real>(sine_hash(key, joined(seed, seed_tail)));
        const bool is_still = static_cast<Real>(sine_hash(key, joined(still, still_tail))) < still_share;
        const Vec2<Real> offset = in.point() - narrowed<Real>(centre);
        const Real ring = nearest(abs(2 * rings / size) * max(abs(offset.x), abs(offset.y)));
        if (is_still || ring < first || ring > last + floor(extent * (rings - last)))
            return in.weight * in.point();
        return in.weight * (narrowed<Real>(centre) + rotated(offset, half_pi<Real> * (ring - first)));
    }
};

/// Blends each coordinate with two waves of it, which gathers points into a plaid.
struct Gdoffs : Variation {
    static constexpr const char* name = "gdoffs";
    static constexpr Parameter parameters[] = {{"delta_x", 0, real(0, 2), between(0, 16)},
                                               {"delta_y", 0, real(0, 2), between(0, 16)},
                                               {"area_x", 2, real(0.5, 4)},
                                               {"area_y", 2, real(0.5, 4)},
                                               {"center_x", 0, real(-0.5, 0.5)},
                                               {"center_y", 0, real(-0.5, 0.5)},
                                               {"gamma", 1, whole(1, 6), rounded(1, 6)},
                                               {"square", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr bool weights_z = true;

    static double blend_of(double delta) { return fraction((1 - cos(delta * 0.1 * two_pi<double>)) / 2); }

    static auto prepare(const Setup& setup) {
        const auto [delta_x, delta_y, area_x, area_y, x, y, gamma, is_square] = take<8>(setup).all;
        return Values{blend_of(delta_x), blend_of(is_square != 0 ? delta_x : delta_y), x, y,
                      gamma / max(max(abs(area_x), abs(area_y)), 0.1)};
    }

    template <class Real>
    FLAMBEAU_INLINE static Real wave(Real v) {
        return square(sincos_near(pi<Real> * fraction(4 * v)).sin);
    }

    template <class Real>
    FLAMBEAU_INLINE static Real along(Real v, Real blend, Real frequency) {
        return lerp(lerp(v, wave(v), blend), wave(frequency * v), blend);
    }

    FLAMBEAU_FORMULA {
        const auto [blend_x, blend_y, x, y, frequency] = take<5>(in).all;
        return in.weight *
               Vec2<Real>{along(in.x + x, blend_x, frequency), along(in.y + y, blend_y, frequency)};
    }
};

struct GdoffsInApophysis : Overwriting<Gdoffs> {
    static constexpr const char* name = "gdoffs";
    static constexpr u32 meant = in_apophysis;
};

}  // namespace flambeau::variations
