// The tilings of the Poincaré ball, with a parameter in place of each 1 and 2 of their formulas.
#pragma once

#include "genome/variations/shared/branches.h"

namespace flambeau::variations {

namespace hyperbolic {

/// As `tile_distance`, where `numbers` are the five of its formula.
inline double loose_distance(double p, double q, const double* numbers) {
    const auto [b, c, d, e, f] = take_from<5>(numbers).all;
    const double side_cosine = cos(b * pi<double> / p);
    const double excess = (d - side_cosine) / (side_cosine + cos(c * pi<double> / q));
    return excess > 0 ? e / sqrt(f + excess) : 1;
}

}  // namespace hyperbolic

struct Hypertile3Db : Variation {
    static constexpr const char* name = "hypertile3Db";
    static constexpr About about{"Applies `hypertile3D` with a parameter for each number in its formula.",
                                 "Zueuk and Brad Stefanov"};
    static constexpr Parameter parameters[] = {
        {"p", 3, whole(4, 7), rounded(3)}, {"q", 7, whole(5, 8), rounded(3)},
        {"n", 0, whole(0, 3), rounded(0)}, {"b", 2, real(1.8, 2.2)},
        {"c", 2, real(1.8, 2.2)},          {"d", 1, real(0.9, 1.1)},
        {"e", 1, real(0.9, 1.1)},          {"f", 1, real(0.9, 1.1)},
        {"g", 2, real(1.8, 2.2)},          {"h", 2, real(1.8, 2.2)},
        {"i", 1, real(0.9, 1.1)},          {"j", 1, real(0.9, 1.1)},
        {"k", 1, real(0.9, 1.1)}};
    static constexpr u32 uses = uses_z;

    static auto prepare(const Setup& setup) {
        const auto [p, q, n, b] = take<4>(setup).all;
        const auto [g, h, i, j, k] = take_from<5>(setup.constants + 8).all;
        const auto [x, y] =
            from_polar(hyperbolic::loose_distance(p, q, setup.constants + 3), n * b * pi<double> / p);
        return Values{x, y, g * x, h * y, i + x * x - y * y, j + y * y - x * x, k - x * x - y * y};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, slope_x, slope_y, gain_x, gain_y, gain_z] = take<7>(in).all;
        const Real norm = dot(in.point3(), in.point3());
        const Real along_x = slope_x * in.x;
        const Real along_y = slope_y * in.y;
        return in.weight / ((x * x + y * y) * norm + along_x - along_y + 1) *
               Vec3<Real>{gain_x * in.x + x * (norm + 1 - along_y), gain_y * in.y - y * (norm + 1 + along_x),
                          gain_z * in.z};
    }
};

struct Hypertile3D2b : Variation {
    static constexpr const char* name = "hypertile3D2b";
    static constexpr About about{"Applies `hypertile3D2` with a parameter for each number in its formula.",
                                 "Zueuk and Brad Stefanov"};
    static constexpr Parameter parameters[] = {
        {"p", 3, whole(4, 7), rounded(3)}, {"q", 7, whole(5, 8), rounded(3)}, {"b", 2, real(1.8, 2.2)},
        {"c", 2, real(1.8, 2.2)},          {"d", 1, real(0.9, 1.1)},          {"e", 1, real(0.9, 1.1)},
        {"f", 1, real(0.9, 1.1)},          {"g", 2, real(1.8, 2.2)},          {"h", 1, real(0.9, 1.1)},
        {"i", 1, real(0.9, 1.1)},          {"j", 1, real(0.9, 1.1)},          {"k", 1, real(0.9, 1.1)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_z;

    static auto prepare(const Setup& setup) {
        const auto [p, q, b] = take<3>(setup).all;
        const auto [g, h, i, j, k] = take_from<5>(setup.constants + 7).all;
        const double x = hyperbolic::loose_distance(p, q, setup.constants + 2);
        return Values{x, g * x, h, i + x * x, j - x * x, k - x * x, roots::branch_count(2 * p / b)};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, slope, offset, gain_x, gain_y, gain_z, directions] = take<7>(in).all;
        const Real norm = dot(in.point3(), in.point3());
        const Vec2<Real> moved{gain_x * in.x + x * (norm + 1), gain_y * in.y};
        return in.weight / (x * x * norm + slope * in.x + offset) *
               with_z(rotated(moved, two_pi<Real> / directions * floor(directions * in.random())),
                      gain_z * in.z);
    }
};

}  // namespace flambeau::variations
