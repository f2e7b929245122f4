// Variations that shift, shrink or turn the squares and strips of a grid.
#pragma once

#include "genome/variations/shared/cell_noise.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Rectangles : Variation {
    static constexpr const char* name = "rectangles";
    static constexpr About about{"Gives each rectangle of a grid a half turn in its place.", "flam3"};
    static constexpr Setting flam3_identity[] = {{"x", 0}, {"y", 0}};
    static constexpr Setting cuburn_identity[] = {{"x", 0}, {"y", 0}};
    static constexpr Parameter parameters[] = {{"x", 1, real(0.1, 1)}, {"y", 1, real(0.1, 1)}};
    static constexpr bool weights_z = true;
    static constexpr Setting jwildfire_defaults[] = {{"x", 0.3}, {"y", 0.2}};

    template <class Real>
    FLAMBEAU_INLINE static Real along(Real v, Real size) {
        return size == 0 ? v : (2 * floor(v / size) + 1) * size - v;
    }

    FLAMBEAU_FORMULA {
        const auto [x, y] = take<2>(in).all;
        return in.weight * Vec2<Real>{along(in.x, x), along(in.y, y)};
    }
};

struct Cell : Variation {
    static constexpr const char* name = "cell";
    static constexpr About about{
        "Spreads the squares of a grid apart, and interleaves those from either side of each axis.", "flam3"};
    static constexpr Parameter parameters[] = {{"size", 1, real(0.3, 2.5)}};
    static constexpr Setting jwildfire_defaults[] = {{"size", 0.6}};

    template <class Real>
    FLAMBEAU_INLINE static Real along(Real v, Real size) {
        // Cells from either side of zero take turns.
        const Real cell = floor(v / size);
        return v + size * ((cell < 0 ? -2 * cell - 1 : 2 * cell) - cell);
    }

    FLAMBEAU_FORMULA {
        const auto [size] = take<1>(in).all;
        return in.weight * Vec2<Real>{along(in.x, size), -along(in.y, size)};
    }
};

struct Stripes : Variation {
    static constexpr const char* name = "stripes";
    static constexpr About about{"Narrows upright strips, and bends each into a parabola.", "flam3"};
    static constexpr Parameter parameters[] = {{"space", 0, real(0, 1)}, {"warp", 0, real(0, 5)}};
    static constexpr Setting jwildfire_defaults[] = {{"space", 0.2}, {"warp", 0.6}};
    static constexpr Setting fractorium_defaults[] = {{"space", 0.5}};

    FLAMBEAU_FORMULA {
        const auto [space, warp] = take<2>(in).all;
        const Real stripe = floor(in.x + Real(0.5));
        const Real offset = in.x - stripe;
        return in.weight * Vec2<Real>{stripe + offset * (1 - space), in.y + square(offset) * warp};
    }
};

namespace grid {

/// One way for a chessboard's dark squares and the opposite for its light ones, blurred along x on one
/// colour and along y on the other. It takes one draw.
template <bool OddGoesBack, class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> chequered_shift(const Input<Real, Random>& in) {
    const auto [x, y, size, blur] = take<4>(in).all;
    const Vec2<Real> node = cell_noise::node_of(1 / nonzero(size) * in.point());
    const Real jitter = blur * in.random();
    const bool goes_back = is_odd(node.x + node.y + (OddGoesBack ? 0 : 1));
    return choose(goes_back, Vec2<Real>{jitter - x, -y}, Vec2<Real>{x, y + jitter});
}

}  // namespace grid

struct Checks : Variation {
    static constexpr const char* name = "checks";
    static constexpr About about{"Pulls the two colours of a chessboard apart.", "Keeps and Xyrus02"};
    static constexpr Parameter parameters[] = {{"x", 0.5, real(-1, 1)},
                                               {"y", 0.5, real(-1, 1)},
                                               {"size", 0.5, real(0.2, 1.5)},
                                               {"rnd", 0, real(0, 0.3)}};
    static constexpr int draws = 1;
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return in.weight * (in.point() + grid::chequered_shift<true>(in)); }
};

struct ChecksInJwildfire : Variation {
    static constexpr const char* name = "checks";
    static constexpr About about{"As `checks`, but the colours change places.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr Parameter parameters[] = {{"x", 3, real(-1, 1)},
                                               {"y", 3, real(-1, 1)},
                                               {"size", 1, real(0.2, 1.5)},
                                               {"rnd", 0.5, real(0, 0.3)}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA { return in.weight * (in.point() + grid::chequered_shift<false>(in)); }
};

struct Sschecks : Checks {
    static constexpr const char* name = "sschecks";
    static constexpr About about{"Blends `sinusoidal` and `spherical`, and shifts them as `checks` does.",
                                 "Fractorium"};
    static constexpr bool weights_z = false;

    FLAMBEAU_FORMULA {
        const Vec2<Real> bent = in.weight / nonzero(in.radius_squared()) * Vec2<Real>{sin(in.x), sin(in.y)};
        return in.weight * (bent + grid::chequered_shift<true>(in));
    }
};

struct Gridout : Variation {
    static constexpr const char* name = "gridout";
    static constexpr About about{"Moves each unit square one place along a square spiral.",
                                 "Michael Faber and Joel Faber"};

    FLAMBEAU_FORMULA {
        const Vec2<Real> node = cell_noise::node_of(in.point());
        const Real up = node.x > 0 ? 1 : -1;
        const Real top = node.y + up / 2 > abs(node.x) ? -1 : 0;
        const Real across = node.y <= -abs(node.x) ? 1 : top;
        return in.weight * (in.point() + Vec2<Real>{across, across == 0 ? up : 0});
    }
};

struct Squares : Variation {
    static constexpr const char* name = "squares";
    static constexpr About about{
        "Cuts the cells of a grid into nested square rings, each a quarter turn on from the last.",
        "Tatyana Zabanova"};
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

struct Gnarly : Variation {
    static constexpr const char* name = "gnarly";
    static constexpr About about{"Twists a logarithmic spiral in the disc of each cell of a grid.",
                                 "Fractorium"};
    static constexpr Parameter parameters[] = {{"cellsize", 1, real(0.3, 2)}, {"twist", 1, real(-2, 2)}};

    FLAMBEAU_FORMULA {
        const auto [size, twist] = take<2>(in).all;
        const Vec2<Real> centre =
            size * Vec2<Real>{floor(in.x / size) + Real(0.5), floor(in.y / size) + Real(0.5)};
        const Vec2<Real> p = in.point() - centre;
        const Real share = dot(p, p) / square(size / 2);
        return in.weight * choose(share <= 1, centre + rotated(p, -twist * log(share)), in.point());
    }
};

}  // namespace flambeau::variations
