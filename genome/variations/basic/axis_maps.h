// Maps that scale or squeeze the coordinates by curves of one of them.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// Mode 0 squeezes y, mode 1 x, and mode 2 both.
struct AtanSqueeze : Variation {
    static constexpr const char* name = "atan";
    static constexpr About about{"Squeezes one axis or both between -1 and 1 by the arctangent.",
                                 "FractalDesire"};
    static constexpr Parameter parameters[] = {{"Mode atanMode", 0, whole(0, 2), rounded(0, 2)},
                                               {"Stretch atanStretch", 1, real(0.5, 3)}};

    FLAMBEAU_FORMULA {
        const auto [mode, stretch] = take<2>(in).all;
        const Vec2<Real> squeezed = 2 * inv_pi<Real> * Vec2<Real>{atan(stretch * in.x), atan(stretch * in.y)};
        return in.weight * Vec2<Real>{mode == 0 ? in.x : squeezed.x, mode == 1 ? in.y : squeezed.y};
    }
};

/// The search runs between the fractions 0 / a and b / c for `f` steps. Each step is `e` times the last, from
/// `dd`.
struct MinkQM : Variation {
    static constexpr const char* name = "minkQM";
    static constexpr About about{
        "Passes each coordinate between -1 and 1 through Minkowski's question mark function.",
        "dark-beam and Brad Stefanov"};
    static constexpr int most_steps = 50;
    static constexpr Parameter parameters[] = {
        {"a", 1, real(0.5, 1.5)},   {"b", 1, real(0.5, 1.5)},
        {"c", 1, real(0.5, 1.5)},   {"dd", 1, real(0.5, 1.5)},
        {"e", 0.5, real(0.4, 0.6)}, {"f", 20, whole(5, 20), rounded(1, most_steps)}};
    static constexpr bool is_scalar = true;

    template <class Real>
    FLAMBEAU_INLINE static Real curved(Real x, const Real* constants) {
        const auto [a, b, c, first_step, ratio, steps] = take_from<6>(constants).all;
        if (x == 0 || !(abs(x) < 1)) return x;
        Vec2<Real> low{0, a};
        Vec2<Real> high{b, c};
        Real step = first_step;
        Real sum = 0;
        for (int i = 0; i < most_steps && Real(i) < steps; ++i) {
            const Vec2<Real> mediant = low + high;
            const bool is_below = abs(x) < mediant.x / mediant.y;
            step *= ratio;
            sum += is_below ? 0 : step;
            low = choose(is_below, low, mediant);
            high = choose(is_below, mediant, high);
        }
        return side(x) * (sum + step);
    }

    FLAMBEAU_FORMULA {
        return in.weight * Vec2<Real>{curved(in.x, in.constants), curved(in.y, in.constants)};
    }
};

struct CscSquared : Variation {
    static constexpr const char* name = "csc_squared";
    static constexpr About about{"Scales the point by a power of the squared cosecant of x, plus a constant.",
                                 "Whittaker Courtney"};
    static constexpr Parameter parameters[] = {
        {"csc_div", 1, real(0.3, 1.5)},    {"cos_div", 1, real(0.5, 2)}, {"tan_div", 1, real(0.5, 2)},
        {"csc_pow", 0.5, real(-0.5, 0.7)}, {"pi_mult", 0.5, real(0, 1)}, {"csc_add", 0.25, real(0, 0.5)},
        {"scale_y", 1, real(0.5, 1.5)}};
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        const auto [size, cosine_width, tangent_width, power, lift, shift, scale_y] = take<7>(in).all;
        const Real cosecant = size / (cos(in.x / cosine_width) * tan(in.x / tangent_width));
        const Real scale = any_pow(square(cosecant) + pi<Real> * lift, power) + shift;
        return in.weight * scale * Vec2<Real>{in.x, scale_y * in.y};
    }
};

struct Bsplit : Variation {
    static constexpr const char* name = "bsplit";
    static constexpr About about{"Divides the cosine of y by the tangent of x, and y by the sine of x.",
                                 "Raykoid666"};
    static constexpr Parameter parameters[] = {{"x", 0, real(-1, 1)}, {"y", 0, real(-1, 1)}};
    static constexpr u32 uses = uses_hiding;
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        const auto [x, y] = take<2>(in).all;
        in.state.is_hidden = in.x + x == 0 || in.x + x == pi<Real>;
        if (in.state.is_hidden) return {0, 0};
        const SinCos<Real> turn = sincos(in.x + x);
        return in.weight / turn.sin * Vec2<Real>{turn.cos * cos(in.y + y), y - in.y};
    }
};

/// Points more than 5 from the x axis are lost. It weights the sum so far again.
struct Tunnel : Variation {
    static constexpr const char* name = "tunnel";
    static constexpr About about{"Pinches the plane to a point on the x axis, and flares it above and below.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {{"Sx", 200, real(50, 250)}, {"Sy", 50, real(20, 150)}};
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_FORMULA {
        const auto [scale_x, scale_y] = take<2>(in).all;
        // This is how far a circle of radius 5 has bent from its tangent, over 100.
        const Real bend = square(in.y) / (100 * (5 + sqrt(25 - square(in.y))));
        in.state.sum.x *= in.weight;
        in.state.sum.y *= in.weight;
        return -in.weight * Vec2<Real>{scale_x * bend * in.x, scale_y * (Real(0.1) - bend) * in.y / 10};
    }
};

}  // namespace flambeau::variations
