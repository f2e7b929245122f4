// Variations that wrap the plane into one tile, or repeat a tile.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Modulus : Variation {
    static constexpr const char* name = "modulus";
    static constexpr About about{"Wraps the plane into a rectangle.", "flam3"};
    static constexpr Parameter parameters[] = {{"x", 0, real(-1, 1)}, {"y", 0, real(-1, 1)}};
    static constexpr Setting jwildfire_defaults[] = {{"x", 0.2}, {"y", 0.5}};
    static constexpr Setting fractorium_defaults[] = {{"x", 1}, {"y", 1}};

    template <class Real>
    FLAMBEAU_INLINE static Real along(Real v, Real limit) {
        const Real side = v > limit ? 1 : -1;
        return abs(v) > limit ? side * (fmod(side * v + limit, 2 * limit) - limit) : v;
    }

    FLAMBEAU_FORMULA {
        const auto [x, y] = take<2>(in).all;
        return in.weight * Vec2<Real>{along(in.x, x), along(in.y, y)};
    }
};

namespace grid {

/// The first two constants are the half-width of the strip to wrap into, and a shift.
template <class Real, class Random>
FLAMBEAU_INLINE Real wrapped(const Input<Real, Random>& in, Real v) {
    const auto [limit, shift] = take<2>(in).all;
    const Real rest = fmod(v + limit + shift, 2 * limit);
    return rest - side(rest) * limit;
}

}  // namespace grid

struct Modulusx : Variation {
    static constexpr const char* name = "modulusx";
    static constexpr About about{"Wraps the plane into an upright strip.", "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {{"x", 1, real(0.2, 1.5)}, {"shift", 0, real(-1, 1)}};

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{grid::wrapped(in, in.x), in.y}; }
};

struct Modulusy : Variation {
    static constexpr const char* name = "modulusy";
    static constexpr About about{"Wraps the plane into a level strip.", "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {{"y", 1, real(0.2, 1.5)}, {"shift", 0, real(-1, 1)}};

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{in.x, grid::wrapped(in, in.y)}; }
};

struct TileHlp : Variation {
    static constexpr const char* name = "tile_hlp";
    static constexpr About about{
        "Blends the seams of a tiling, by moving points one tile inward the more often the nearer they "
        "are to one.",
        "zy0rg"};
    static constexpr Parameter parameters[] = {{"width", 1, real(0.5, 2), not_zero()}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [width] = take<1>(in).all;
        const Real tiles = in.x / width;
        const bool moves = sincos_near(pi<Real> * (tiles - trunc(tiles))).cos < 2 * in.random() - 1;
        return in.weight * Vec2<Real>{in.x - (moves ? side(tiles) * width : 0), in.y};
    }
};

struct TileLog : Variation {
    static constexpr const char* name = "tile_log";
    static constexpr About about{
        "Repeats the plane along x at whole steps, in copies that fade exponentially.", "zy0rg"};
    static constexpr Parameter parameters[] = {{"spread", 1, real(0.5, 4)}};
    static constexpr int draws = 2;

    FLAMBEAU_FORMULA {
        const auto [spread] = take<1>(in).all;
        const Real steps = rint(spread * log(1 - in.random()));
        return in.weight * Vec2<Real>{in.x + (in.random() < Real(0.5) ? steps : -steps), in.y};
    }
};

struct TileLogInJwildfire : TileLog {
    static constexpr const char* name = "tile_log";
    static constexpr About about{"As `tile_log`, but it gives z whether or not the flame preserves z.",
                                 "JWildfire"};
    static constexpr u32 meant = in_jwildfire;

    FLAMBEAU_SOLID_FORMULA { return with_z(TileLog::apply(in), in.weight * in.z); }
};

}  // namespace flambeau::variations
