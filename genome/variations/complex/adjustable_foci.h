// Forms of `bipolar` and `elliptic` whose constants are parameters.
#pragma once

#include "genome/variations/shared/focal_coordinates.h"

namespace flambeau::variations {

struct Bipolar2 : Variation {
    static constexpr const char* name = "bipolar2";
    static constexpr About about{"Makes `bipolar` with a parameter for each of its constants.",
                                 "Brad Stefanov"};
    static constexpr Parameter parameters[] = {
        {"shift", 0, real(-1, 1)},     {"a", 1, real(0.7, 1.5)},  {"b", 2, real(1, 2.5)},
        {"c", 0.5, real(0.3, 1)},      {"d", 1, real(0.5, 1.5)},  {"e", 2, real(1, 3)},
        {"f1", 0.25, real(0.15, 0.5)}, {"g1", 1, real(0.7, 1.5)}, {"h", 1, real(0.5, 1.5)}};
    static constexpr bool is_scalar = true;

    /// The ratio of the squared distances to the foci. Where it is not positive the result is the origin.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Real ratio(const Input<Real, Random>& in) {
        const Real middle = in.constants[7] * in.radius_squared() + in.constants[1];
        const Real reach = in.constants[2] * in.x;
        return middle == reach ? 0 : (middle + reach) / (middle - reach);
    }

    FLAMBEAU_FORMULA {
        const auto [shift, lift, reach, turns, inner, height, scale_x, gain, scale_y] = take<9>(in).all;
        if (ratio(in) <= 0) return {0, 0};
        const Real across =
            turns * atan2(height * in.y, gain * in.radius_squared() - inner) / half_pi<Real> - shift;
        return in.weight * Vec2<Real>{scale_x / half_pi<Real> * log(ratio(in)),
                                      scale_y * (across - 2 * rint(across / 2))};
    }
};

struct Elliptic2 : Variation {
    static constexpr const char* name = "elliptic2";
    static constexpr About about{
        "Makes `elliptic`, mirrored in y at random, with a parameter for each of its constants.",
        "Brad Stefanov"};
    static constexpr Parameter parameters[] = {
        {"a1", 1, real(1, 1.5)},    {"a2", 1, real(0.75, 1.25)}, {"a3", 0, real(-1, 1)},
        {"b1", 2, real(1, 2)},      {"b2", 1, real(0.5, 2)},     {"c", 0.5, real(0.25, 0.75)},
        {"d", 1, real(0.25, 1.75)}, {"e", 0.5, real(0, 1)},      {"f", 1, real(0.5, 2)},
        {"g", 1, real(0.5, 2)},     {"h", 2, real(1, 3)}};
    static constexpr int draws = 1;
    static constexpr bool is_scalar = true;
    static constexpr u32 traits = acts_without_weight;

    // The semi-major axis is in double, because the usual parameters subtract nearly all of it.
    FLAMBEAU_FORMULA {
        const auto [lift, gain, shift, reach, height, size, limit, upper_share, upper_gap, lower_gap, scale] =
            take<11>(in).all;
        const auto x = double(in.x);
        const double middle = square(x) + square(double(in.y)) + double(lift);
        const double axis =
            double(size) * (sqrt(middle + double(reach) * x) + sqrt(middle - double(reach) * x));
        const double cosine = double(gain) * x / axis;
        const Real angle =
            atan2(Real(cosine), height * sqrt(max(Real(double(limit) - square(cosine)), Real(0))));
        const bool is_upper = in.random() < upper_share;
        const Real level =
            log(Real(axis) + sqrt(max(Real(axis - double(is_upper ? upper_gap : lower_gap)), Real(0))));
        return in.weight * scale * inv_pi<Real> * Vec2<Real>{angle, is_upper ? level : -level} -
               Vec2<Real>{half_pi<Real> * shift, 0};
    }
};

struct SplipticBs : Variation {
    static constexpr const char* name = "spliptic_bs";
    static constexpr About about{"Makes `elliptic`, mirrored in y at random, and pushes its quadrants apart.",
                                 "Brad Stefanov"};
    static constexpr Parameter parameters[] = {{"x", 0.05, real(0, 0.5)}, {"y", 0.05, real(0, 0.5)}};
    static constexpr int draws = 1;
    static constexpr u32 traits = acts_without_weight;

    FLAMBEAU_FORMULA {
        const auto [gap_x, gap_y] = take<2>(in).all;
        const Ellipse<Real> e(in.point());
        const Real scale = in.weight / half_pi<Real>;
        return {scale * atan2(e.x, e.height) + side(in.x) * gap_x,
                side(in.random() - Real(0.5)) * (scale * e.level + gap_y)};
    }
};

}  // namespace flambeau::variations
