// Variations that pass each coordinate through a curve of its own.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct LinearT : Variation {
    static constexpr const char* name = "linearT";
    static constexpr About about{"Raises each coordinate to a power, keeping its sign.", "FractalDesire"};
    static constexpr const char* prefixes = "lT";
    static constexpr Parameter parameters[] = {{"powX", 1, real(0.5, 1.5)}, {"powY", 1, real(0.5, 1.5)}};
    static constexpr Setting jwildfire_defaults[] = {{"powX", 1.2}, {"powY", 0.9}};

    FLAMBEAU_FORMULA {
        const auto [x, y] = take<2>(in).all;
        return in.weight * Vec2<Real>{signed_pow(in.x, x), signed_pow(in.y, y)};
    }
};

struct Polynomial : Variation {
    static constexpr const char* name = "polynomial";
    static constexpr About about{"Adds a power of each weighted coordinate to an unweighted line.",
                                 "Fractorium"};
    static constexpr Parameter parameters[] = {{"powx", 1, real(0.5, 2)},   {"powy", 1, real(0.5, 2)},
                                               {"lcx", 0, real(-0.5, 0.5)}, {"lcy", 0, real(-0.5, 0.5)},
                                               {"scx", 0, real(-0.5, 0.5)}, {"scy", 0, real(-0.5, 0.5)}};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const auto [x_power, y_power, x_slope, y_slope, x_offset, y_offset] = take<6>(in).all;
        return {sign(in.x) * pow(abs(in.weight * in.x), x_power) + x_slope * in.x + x_offset,
                sign(in.y) * pow(abs(in.weight * in.y), y_power) + y_slope * in.y + y_offset};
    }
};

struct Sigmoid : Variation {
    static constexpr const char* name = "sigmoid";
    static constexpr About about{"Squeezes the plane into a square along logistic curves.", "Xyrus02"};
    static constexpr Parameter parameters[] = {{"shiftx", 1, real(0.5, 2)}, {"shifty", 1, real(0.5, 2)}};

    /// A shift nearer zero than 1 stands for its reciprocal, and if negative also turns the curve over.
    static Values<double, 2> rate_and_height(double shift) {
        if (abs(shift) >= 1 || shift == 0) return {-5 * shift, 2};
        return {-5 / shift, 2 * side(shift)};
    }

    static auto prepare(const Setup& setup) {
        const auto [rate_x, height_x] = rate_and_height(setup.constants[0]).all;
        const auto [rate_y, height_y] = rate_and_height(setup.constants[1]).all;
        return Values{rate_x, rate_y, height_x, height_y};
    }

    FLAMBEAU_FORMULA {
        const auto [rate_x, rate_y, height_x, height_y] = take<4>(in).all;
        return abs(in.weight) *
               Vec2<Real>{height_x / (1 + exp(rate_x * in.x)) - 1, height_y / (1 + exp(rate_y * in.y)) - 1};
    }
};

struct Erf : Variation {
    static constexpr const char* name = "erf";
    static constexpr About about{"Squeezes the plane into a square by the error function.", "zephyrtronium"};

    /// Abramowitz and Stegun, 7.1.26, which is within 1.5e-7. It cancels near zero, where the series serves.
    template <class Real>
    FLAMBEAU_INLINE static Real of(Real x) {
        const Real t = 1 / (1 + Real(0.3275911) * abs(x));
        const Real tail =
            t * (Real(0.254829592) +
                 t * (Real(-0.284496736) +
                      t * (Real(1.421413741) + t * (Real(-1.453152027) + t * Real(1.061405429)))));
        const Real series = Real(1.1283791670955126) * x * (1 + x * x * (x * x * Real(0.1) - Real(1.0 / 3)));
        const Real fitted = copysign(1 - tail * exp(-x * x), x);
        return abs(x) < Real(0.1) ? series : fitted;
    }

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{of(in.x), of(in.y)}; }
};

struct Xerf : Variation {
    static constexpr const char* name = "xerf";
    static constexpr About about{
        "Takes the error function of each coordinate, or beyond 2 its inversion in the unit sphere.",
        "zephyrtronium"};
    static constexpr u32 uses = uses_z;

    template <class Real>
    FLAMBEAU_INLINE static Real of(Real x, Real inversion) {
        const Real inner = Erf::of(x);
        return abs(x) >= 2 ? inversion * x : inner;
    }

    FLAMBEAU_SOLID_FORMULA {
        const Real inversion = 1 / dot(in.point3(), in.point3());
        return in.weight * Vec3<Real>{of(in.x, inversion), of(in.y, inversion), of(in.z, inversion)};
    }
};

struct Cylinder2 : Variation {
    static constexpr const char* name = "cylinder2";
    static constexpr About about{"Squeezes the plane into an upright strip.", "Tatyana Zabanova"};

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{in.x / sqrt(square(in.x) + 1), in.y}; }
};

}  // namespace flambeau::variations
