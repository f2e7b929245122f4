// Variations that part the plane along the axes.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Splits : Variation {
    static constexpr const char* name = "splits";
    static constexpr About about{"Pushes the four quadrants apart.", "flam3"};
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

struct SplitsInJwildfire : Splits {
    static constexpr const char* name = "splits";
    static constexpr About about{"As `splits`, and each half of the plane also slides along its cut.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {{"x", 0.4, real(-1, 1)},    {"y", 0.6, real(-1, 1)},
                                               {"lshear", 0, real(-1, 1)}, {"rshear", 0, real(-1, 1)},
                                               {"ushear", 0, real(-1, 1)}, {"dshear", 0, real(-1, 1)}};
    static constexpr u32 meant = in_jwildfire;

    FLAMBEAU_FORMULA {
        const auto [left, right, up, down] = take_from<4>(in.constants + 2).all;
        return Splits::apply(in) + in.weight * Vec2<Real>{in.y >= 0 ? up : -down, in.x >= 0 ? right : -left};
    }
};

struct Splits3D : Variation {
    static constexpr const char* name = "splits3D";
    static constexpr About about{"Pushes the eight octants of space apart.", "TyrantWave"};
    static constexpr Parameter parameters[] = {
        {"x", 0, real(-1, 1)}, {"y", 0, real(-1, 1)}, {"z", 0, real(-1, 1)}};
    static constexpr Setting jwildfire_defaults[] = {{"x", 0.1}, {"y", 0.3}, {"z", 0.2}};

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z] = take<3>(in).all;
        return in.weight * (in.point3() + Vec3<Real>{x * side(in.x), y * side(in.y), z * side(in.z)});
    }
};

struct Separation : Variation {
    static constexpr const char* name = "separation";
    static constexpr About about{"Opens a gap along each axis, and squeezes the plane beside it.", "flam3"};
    static constexpr Parameter parameters[] = {{"x", 0, real(0, 1.5)},
                                               {"xinside", 0, real(-1, 1)},
                                               {"y", 0, real(0, 1.5)},
                                               {"yinside", 0, real(-1, 1)}};
    static constexpr bool weights_z = true;
    static constexpr Setting jwildfire_defaults[] = {
        {"x", 0.5}, {"xinside", 0.05}, {"y", 0.25}, {"yinside", 0.025}};
    static constexpr Setting fractorium_defaults[] = {{"x", 1}, {"y", 1}};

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

struct Split : Variation {
    static constexpr const char* name = "split";
    static constexpr About about{"Mirrors alternate bands of the plane, along each axis.", "flam3"};
    static constexpr Parameter parameters[] = {{"xsize", 0, real(-1, 1)}, {"ysize", 0, real(-1, 1)}};
    static constexpr Setting jwildfire_defaults[] = {{"xsize", 0.4}, {"ysize", 0.6}};
    static constexpr Setting fractorium_defaults[] = {{"xsize", 0.5}, {"ysize", 0.5}};

    FLAMBEAU_FORMULA {
        const auto [size_x, size_y] = take<2>(in).all;
        return in.weight * Vec2<Real>{cos(pi<Real> * size_y * in.y) >= 0 ? in.x : -in.x,
                                      cos(pi<Real> * size_x * in.x) >= 0 ? in.y : -in.y};
    }
};

struct Corners : Variation {
    static constexpr const char* name = "corners";
    static constexpr About about{
        "Pushes the four quadrants apart, and bends each by a power of the coordinates or of their "
        "logarithms.",
        "Whittaker Courtney"};
    static constexpr Parameter parameters[] = {{"x", 1, real(0, 1.5)},
                                               {"y", 1, real(0, 1.5)},
                                               {"mult_x", 1, real(0.25, 1.5)},
                                               {"mult_y", 1, real(0.25, 1.5)},
                                               {"x_power", 0.75, real(0.4, 1)},
                                               {"y_power", 0.75, real(0.4, 1)},
                                               {"xy_power_add", 0, real(-0.2, 0.3)},
                                               {"log_mode log_mode__0_1_", 0, whole(0, 1)},
                                               {"log_base", 2.71828, real(2.5, 3)}};
    static constexpr u32 traits = acts_without_weight;

    static auto prepare(const Setup& setup) {
        const auto [x, y, scale_x, scale_y, power_x, power_y, more, mode, base] = take<9>(setup).all;
        const double extra = more + (mode == 0 ? 0 : 2.25);
        return Values{x, y, scale_x, scale_y, power_x + extra, power_y + extra, mode, 1 / log(base)};
    }

    FLAMBEAU_FORMULA { return {pushed(in, in.x, 0), pushed(in, in.y, 1)}; }

private:
    template <class Real, class Random>
    FLAMBEAU_INLINE static Real pushed(const Input<Real, Random>& in, Real x, int axis) {
        const auto [mode, to_base] = take_from<2>(in.constants + 6).all;
        const Real scale = in.constants[2 + axis];
        const Real logarithm = to_base * log(scale * x * x + 3);
        const Real power = any_pow(mode == 0 ? x * x : logarithm, in.constants[4 + axis]);
        const Real bent = mode == 0 ? scale * power : power - Real(1.33);
        return -side(-x) * (in.weight * bent + in.constants[axis]);
    }
};

}  // namespace flambeau::variations
