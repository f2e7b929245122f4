// Maps that give the radius and the angle each a simple formula.
#pragma once

#include "genome/variations/shared/branches.h"

namespace flambeau::variations {

struct PTransform : Variation {
    static constexpr const char* name = "pTransform";
    static constexpr About about{
        "Turns the plane, and divides and shifts the radius or its logarithm, oppositely on each side.",
        "JWildfire"};
    static constexpr Parameter parameters[] = {{"rotate", 0.3, real(-pi<double>, pi<double>)},
                                               {"power", 2, whole(1, 4), rounded(1)},
                                               {"move", 0.4, real(-0.5, 0.5)},
                                               {"split", 0, real(0, 0.5)},
                                               {"use_log", 1, whole(0, 1), rounded(0, 1)}};

    FLAMBEAU_FORMULA {
        const auto [rotation, power, move, split, is_logarithmic] = take<5>(in).all;
        const Real shift = move + side(in.x) * split;
        const Real root = exp(log(in.radius_squared()) / (2 * power) + shift);
        const Real radius = is_logarithmic != 0 ? root : in.radius() / power + shift;
        return from_polar(in.weight * radius, in.angle() + rotation);
    }
};

struct Anamorphcyl : Variation {
    static constexpr const char* name = "anamorphcyl";
    static constexpr About about{
        "Bends the plane round the origin, with x as the angle and y as the radius, and takes the place of "
        "the sum.",
        "Jesus Sosa"};
    static constexpr Parameter parameters[] = {
        {"a", 1, real(0.3, 1.5)}, {"b", 1.3, real(0.5, 2)}, {"k", 3, real(1, 4)}};
    static constexpr u32 uses = uses_sum;

    // It gives no z, even in a flame that preserves z.
    FLAMBEAU_SOLID_FORMULA {
        const auto [scale, radius, frequency] = take<3>(in).all;
        in.state.sum.x = in.state.sum.y = 0;
        return with_z(from_polar(in.weight * scale * (in.y + radius), frequency * in.x), Real(0));
    }
};

struct Atan2Spirals : Variation {
    static constexpr const char* name = "atan2_spirals";
    static constexpr About about{
        "Takes x from the ratio of two powers of the radius, and y from the sine of the angle.",
        "Whittaker Courtney"};
    static constexpr Parameter parameters[] = {
        {"r_mult", 1.5, real(0.5, 2.5)},     {"r_add", 1, real(0, 2)},
        {"xy2_mult", 1.125, real(0.5, 2.5)}, {"xy2_add", 0.132, real(-0.5, 0.5)},
        {"x_mult", 2, real(1, 3)},           {"x_add", 0.25, real(-1, 1)},
        {"yx_div", 1, real(0.5, 2)},         {"yx_add", 0, real(-1, 1)},
        {"yy_div", 1.25, real(0.5, 2)},      {"yy_add", 0, real(-1, 1)},
        {"sin_add", 0, real(0, 3)},          {"y_mult", 1, real(0.5, 2)},
        {"r_power", 0.5, real(0.2, 1.5)},    {"x2y2_power", 1, real(0.5, 2)}};
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        const auto [upper_scale, upper_shift, lower_scale, lower_shift, scale_x, shift_x, width, left, height,
                    bottom, phase, scale_y, upper_power, lower_power] = take<14>(in).all;
        const Real slope = atan2(upper_scale * pow(in.radius_squared(), upper_power) + upper_shift,
                                 lower_scale * pow(in.radius_squared(), lower_power) + lower_shift);
        return in.weight *
               Vec2<Real>{side(in.x) * (pi<Real> - scale_x * slope - shift_x),
                          scale_y * sin(atan2(in.y / height + bottom, in.x / width + left) + phase)};
    }
};

struct CSymmetry : Variation {
    static constexpr const char* name = "c_symmetry";
    static constexpr About about{
        "Multiplies the angle by `p1`, raises the radius to `p2`, and takes the place of the sum.",
        "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"p1", 3, real(0.5, 4)}, {"p2", 3, real(0.5, 3)}};
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_FORMULA {
        const auto [angular, radial] = take<2>(in).all;
        in.state.sum.x = in.state.sum.y = 0;
        return in.weight * roots::raised(in.point(), radial, angular);
    }
};

struct PreCSymmetry : CSymmetry {
    static constexpr const char* name = "pre_c_symmetry";
    static constexpr About about{"Applies `c_symmetry` first.", "Jesus Sosa"};
    static constexpr Stage stage = Stage::pre;
};

struct PostCSymmetry : CSymmetry {
    static constexpr const char* name = "post_c_symmetry";
    static constexpr About about{"Applies `c_symmetry` last.", "Jesus Sosa"};
    static constexpr Stage stage = Stage::post;
};

}  // namespace flambeau::variations
