// The point as it is, or turned, moved or bent along the axes.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Linear : Variation {
    static constexpr const char* name = "linear";
    static constexpr About about{"Leaves the point where it is.", "flam3"};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return in.weight * in.point(); }
};

template <class Real>
FLAMBEAU_INLINE Vec2<Real> bend(Vec2<Real> p, Real factor_x, Real factor_y) {
    return {p.x < 0 ? p.x * factor_x : p.x, p.y < 0 ? p.y * factor_y : p.y};
}

struct Bent : Variation {
    static constexpr const char* name = "bent";
    static constexpr About about{
        "Doubles the left half of the plane in width, and halves the part with negative y in height.",
        "flam3"};

    FLAMBEAU_FORMULA { return in.weight * bend(in.point(), Real(2), Real(0.5)); }
};

struct Bent2 : Variation {
    static constexpr const char* name = "bent2";
    static constexpr About about{"Scales the negative half of each axis by a factor of its own.", "flam3"};
    static constexpr Parameter parameters[] = {{"x", 1, real(-1.5, 1.5)}, {"y", 1, real(-1.5, 1.5)}};

    FLAMBEAU_FORMULA {
        const auto [x, y] = take<2>(in).all;
        return in.weight * bend(in.point(), x, y);
    }
};

struct BiLinear : Variation {
    static constexpr const char* name = "bi_linear";
    static constexpr About about{"Exchanges x and y.", "JWildfire"};

    FLAMBEAU_FORMULA { return in.weight * swapped(in.point()); }
};

struct Rotate : Variation {
    static constexpr const char* name = "rotate";
    static constexpr About about{"Turns the plane by an angle in degrees.", "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {{"angle", 0, real(-180, 180)}};

    static auto prepare(const Setup& setup) {
        const Vec2<double> turn = from_polar(setup.weight, setup.constants[0] * degree<double>);
        return Values{turn.x, turn.y};
    }

    FLAMBEAU_FORMULA { return product(in.point(), Vec2<Real>{in.constants[0], in.constants[1]}); }
};

struct Shift : Variation {
    static constexpr const char* name = "shift";
    static constexpr About about{"Moves the plane by a step, which may be turned.", "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {
        {"x shift_x", 0, real(-1, 1)}, {"y shift_y", 0, real(-1, 1)}, {"angle", 0, real(-180, 180)}};
    static constexpr Setting jwildfire_defaults[] = {{"x", 0.1}, {"y", 0.06}, {"angle", 12.25}};

    static auto prepare(const Setup& setup) {
        const auto [x, y, angle] = take<3>(setup).all;
        const Vec2<double> step = rotated(Vec2<double>{x, y}, angle * degree<double>);
        return Values{step.x, -step.y};
    }

    FLAMBEAU_FORMULA { return in.weight * (in.point() + Vec2<Real>{in.constants[0], in.constants[1]}); }
};

}  // namespace flambeau::variations
