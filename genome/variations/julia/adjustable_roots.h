// Forms of `julia` and `juliascope` with many parameters.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct InvertedJulia : Variation {
    static constexpr const char* name = "inverted_julia";
    static constexpr About about{
        "Takes a random square root turned inside out, with a parameter for each term.",
        "Whittaker Courtney"};
    static constexpr Parameter parameters[] = {
        {"power", 0.25, real(0.15, 0.6)}, {"y2_mult", 1, real(0.5, 2)}, {"a2x_mult", 1, real(0.5, 2)},
        {"a2y_mult", 1, real(0.5, 2)},    {"a2y_add", 0, real(-1, 1)},  {"cos_mult", 0, real(0, 2)},
        {"y_mult", 1, real(0.5, 1.5)},    {"center", 3.14, real(1, 4)}, {"x2y2_add", 0, real(0, 0.5)}};
    static constexpr int draws = 1;
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        const auto [power, y_weight, stretch_x, stretch_y, shift_y, frequency, scale_y, divisor, lift] =
            take<9>(in).all;
        const Real radius = any_pow(square(in.x) + y_weight * square(in.y), power) + lift;
        const SinCos<Real> turn = sincos_near(atan2(stretch_x * in.x, stretch_y * in.y + shift_y) / 2);
        return in.weight * side(in.random() - Real(0.5)) * cos(frequency * radius) / (radius * divisor) *
               Vec2<Real>{turn.sin, scale_y * turn.cos};
    }
};

/// With `mixPowerSign`, half of the points get the opposite power, and the `altPower` scale and turn. The
/// colour modes take the new angle, the new radius, the old angle, the branch or the power's sign.
struct JuliascopePlus : Variation {
    static constexpr const char* name = "juliascopePlus";
    static constexpr About about{
        "Makes `juliascope` with a choice of mirrorings, powers of both signs, a swirl, offsets and colours.",
        "JWildfire"};
    static constexpr Parameter parameters[] = {{"power", 3, whole(2, 6), rounded(-0x1p24, 0x1p24)},
                                               {"dist", 1, real(0.5, 2)},
                                               {"cx", 0, real(-0.5, 0.5)},
                                               {"cy", 0, real(-0.5, 0.5)},
                                               {"mixPowerSign", 0, whole(0, 1)},
                                               {"colorMode", 0, whole(0, 5), rounded(0, 5)},
                                               {"colorSpeed", 1, real(0.5, 2)},
                                               {"thetaSignMode", 0, whole(0, 3), rounded(0, 3)},
                                               {"angularOffset", 0, real(-1, 1)},
                                               {"swirlFactor", 0, real(-1, 1)},
                                               {"fixedBranch", -1, whole(-2, 1), rounded()},
                                               {"radialOffset", 0, real(-0.3, 0.3)},
                                               {"altPowerScale", 1, real(0.5, 1.5)},
                                               {"altPowerRotate", 0, real(-1, 1)},
                                               {"rndTermMode", 0, whole(0, 3), rounded(0, 3)},
                                               {"mandelbrotLike", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_color;
    static constexpr bool is_scalar = true;

    /// Whether a term changes its sign. Mode 3 chooses at random, which takes one draw.
    template <class Real, class Random>
    FLAMBEAU_INLINE static bool is_negated(const Input<Real, Random>& in, Real mode, int always, int if_odd,
                                           Real branch) {
        if (mode == 3) return in.random() < Real(0.5);
        return mode == Real(always) || (mode == Real(if_odd) && is_odd(branch));
    }

    FLAMBEAU_FORMULA {
        const auto [given_power, dist, x, y, mixes, color_mode, color_speed, angle_mode, rotation, swirl,
                    fixed_branch, lift, other_scale, other_rotation, branch_mode, adds_point] =
            take<16>(in).all;
        const Vec2<Real> offset = adds_point != 0 ? in.point() : Vec2<Real>{x, y};
        if (given_power == 0) return in.weight * (in.point() + offset);
        const bool is_other = mixes >= Real(0.5) && in.random() < Real(0.5);
        const Real power = is_other ? -given_power : given_power;
        const bool is_fixed = fixed_branch >= 0 && fixed_branch < abs(power);
        const Real branch = is_fixed ? fixed_branch : floor(abs(power) * in.random());
        const bool mirrors = is_negated(in, angle_mode, 2, 0, branch);
        const bool goes_back = is_negated(in, branch_mode, 1, 2, branch);
        const Real old_angle = in.angle();
        const Real angle =
            (two_pi<Real> * (goes_back ? -branch : branch) + (mirrors ? -old_angle : old_angle)) / power +
            swirl * log(1 + in.radius()) + rotation;
        const Real radius = pow(in.radius_squared(), dist / power / 2) + lift;
        if (color_mode != 0) {
            Real color = power < 0 ? Real(0.75) : Real(0.25);
            if (color_mode == 1) color = angle / two_pi<Real>;
            if (color_mode == 2) color = log(Real(1.00001) + max(radius, Real(0)));
            if (color_mode == 3) color = old_angle / two_pi<Real> + Real(0.5);
            if (color_mode == 4) color = branch / abs(power);
            in.state.color = color_speed * color - trunc(color_speed * color);
        }
        return in.weight * (offset + from_polar(is_other ? other_scale * radius : radius,
                                                is_other ? angle + other_rotation : angle));
    }
};

}  // namespace flambeau::variations
