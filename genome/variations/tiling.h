// Variations that cut the plane into pieces and move each.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

template <class Real>
FLAMBEAU_INLINE Vec2<Real> bend(Vec2<Real> p, Real factor_x, Real factor_y) {
    return {p.x < 0 ? p.x * factor_x : p.x, p.y < 0 ? p.y * factor_y : p.y};
}

struct Bent : Variation {
    static constexpr const char* name = "bent";

    FLAMBEAU_FORMULA { return in.weight * bend(in.point(), Real(2), Real(0.5)); }
};

struct Bent2 : Variation {
    static constexpr const char* name = "bent2";
    static constexpr Parameter parameters[] = {{"x", 1, real(-1.5, 1.5)}, {"y", 1, real(-1.5, 1.5)}};

    FLAMBEAU_FORMULA {
        const auto [x, y] = take<2>(in).all;
        return in.weight * bend(in.point(), x, y);
    }
};

struct Rectangles : Variation {
    static constexpr const char* name = "rectangles";
    static constexpr Parameter parameters[] = {{"x", 1, real(0.1, 1)}, {"y", 1, real(0.1, 1)}};
    static constexpr bool weights_z = true;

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
    static constexpr Parameter parameters[] = {{"size", 1, real(0.3, 2.5)}};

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

struct Modulus : Variation {
    static constexpr const char* name = "modulus";
    static constexpr Parameter parameters[] = {{"x", 0, real(-1, 1)}, {"y", 0, real(-1, 1)}};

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

struct Separation : Variation {
    static constexpr const char* name = "separation";
    static constexpr Parameter parameters[] = {{"x", 0, real(0, 1.5)},
                                               {"xinside", 0, real(-1, 1)},
                                               {"y", 0, real(0, 1.5)},
                                               {"yinside", 0, real(-1, 1)}};
    static constexpr bool weights_z = true;

    template <class Real>
    FLAMBEAU_INLINE static Real along(Real v, Real gap, Real inside) {
        const Real distance = sqrt(square(v) + square(gap));
        return (v > 0 ? distance : -distance) - v * inside;
    }

    FLAMBEAU_FORMULA {
        const auto [x, inside_x, y, inside_y] = take<4>(in).all;
        return in.weight * Vec2<Real>{along(in.x, x, inside_x), along(in.y, y, inside_y)};
    }
};

struct Splits : Variation {
    static constexpr const char* name = "splits";
    static constexpr Parameter parameters[] = {{"x", 0, real(-1, 1)}, {"y", 0, real(-1, 1)}};
    static constexpr bool weights_z = true;

    template <class Real>
    FLAMBEAU_INLINE static Real along(Real v, Real gap) {
        return v >= 0 ? v + gap : v - gap;
    }

    FLAMBEAU_FORMULA {
        const auto [x, y] = take<2>(in).all;
        return in.weight * Vec2<Real>{along(in.x, x), along(in.y, y)};
    }
};

struct Split : Variation {
    static constexpr const char* name = "split";
    static constexpr Parameter parameters[] = {{"xsize", 0, real(-1, 1)}, {"ysize", 0, real(-1, 1)}};

    FLAMBEAU_FORMULA {
        const auto [size_x, size_y] = take<2>(in).all;
        return in.weight * Vec2<Real>{cos(pi<Real> * size_y * in.y) >= 0 ? in.x : -in.x,
                                      cos(pi<Real> * size_x * in.x) >= 0 ? in.y : -in.y};
    }
};

struct Stripes : Variation {
    static constexpr const char* name = "stripes";
    static constexpr Parameter parameters[] = {{"space", 0, real(0, 1)}, {"warp", 0, real(0, 5)}};

    FLAMBEAU_FORMULA {
        const auto [space, warp] = take<2>(in).all;
        const Real stripe = floor(in.x + Real(0.5));
        const Real offset = in.x - stripe;
        return in.weight * Vec2<Real>{stripe + offset * (1 - space), in.y + square(offset) * warp};
    }
};

struct Boarders : Variation {
    static constexpr const char* name = "boarders";
    static constexpr const char* aliases = "dc_boarders";
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Vec2<Real> centre{rint(in.x), rint(in.y)};
        const Vec2<Real> offset = in.point() - centre;
        const Real to_border = Real(0.25) / max(abs(offset.x), abs(offset.y));
        return in.weight * (centre + (Real(0.5) + (in.random() < Real(0.75) ? to_border : 0)) * offset);
    }
};

}  // namespace flambeau::variations
