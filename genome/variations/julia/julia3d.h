// Roots in space.
#pragma once

#include "genome/variations/julia/roots.h"
#include "genome/variations/shared/branches.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace roots {

/// Scales (x, y, z) by the power of its length, and gives it the power's angle.
template <class Real, class Random>
FLAMBEAU_INLINE Vec3<Real> in_space(const Input<Real, Random>& in, Vec2<Real> direction, Real z) {
    const Root<Real> root = pick(in, direction, in.radius_squared() + z * z);
    return root.radius * with_z(from_polar(in.radius(), root.angle), z);
}

}  // namespace roots

struct Julia3Dq : Variation {
    static constexpr const char* name = "julia3Dq";
    static constexpr About about{
        "Raises a point of space to the power `divisor` / `power`, on a random branch.", "Zueuk"};
    static constexpr Parameter parameters[] = {{"power", 3, whole(2, 7), not_zero(rounded())},
                                               {"divisor", 2, whole(1, 4), not_zero(rounded())}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_z;

    static auto constants(double power, double divisor) {
        const double exponent = divisor / power;
        return roots::Power{abs(power), 1 / power, exponent, exponent - 1}.constants(abs(exponent));
    }

    static auto prepare(const Setup& setup) { return constants(setup.constants[0], setup.constants[1]); }

    FLAMBEAU_SOLID_FORMULA { return roots::in_space(in, in.point(), in.z * in.constants[roots::power_size]); }
};

struct Julia3D : Julia3Dq {
    static constexpr const char* name = "julia3D";
    static constexpr About about{"Takes a random root of a point of space.", "Apophysis"};
    static constexpr u32 traits = old_3d;
    static constexpr Parameter parameters[] = {{"power", 2, whole(2, 7), not_zero(rounded())}};

    static auto prepare(const Setup& setup) { return constants(setup.constants[0], 1); }
};

struct Julia3Dz : Variation {
    static constexpr const char* name = "julia3Dz";
    static constexpr About about{
        "Takes a random root in the plane, and scales z as the root scales lengths there.", "Apophysis"};
    static constexpr u32 traits = old_3d;
    static constexpr Parameter parameters[] = {{"power", 2, whole(2, 7), not_zero(rounded())}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [power] = take<1>(setup).all;
        return roots::Power{abs(power), 1 / power, 1 / power, 1 / power}.constants();
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [count] = take<1>(in).all;
        const Root<Real> root = roots::pick(in, in.point(), in.radius_squared());
        return with_z(roots::point_of(root), root.radius * in.z / nonzero(count * in.radius()));
    }
};

struct Julian3Dx : Variation {
    static constexpr const char* name = "julian3Dx";
    static constexpr About about{"Applies `julia3D` with the angle of an affine image of the point.",
                                 "Xyrus02"};
    static constexpr Parameter parameters[] = {{"power", 2, whole(2, 7), not_zero(rounded())},
                                               {"dist", 1, real(-1.5, 1.5)},
                                               {"a", 1, real(0.5, 1.5)},
                                               {"b", 0, real(-0.5, 0.5)},
                                               {"c", 0, real(-0.5, 0.5)},
                                               {"d", 1, real(0.5, 1.5)},
                                               {"e", 0, real(-0.5, 0.5)},
                                               {"f", 0, real(-0.5, 0.5)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_z;

    static auto prepare(const Setup& setup) {
        const auto [power, dist, a, b, c, d, e, f] = take<8>(setup).all;
        return roots::Power{abs(power), 1 / power, 1 / power, dist / power - 1}.constants(a, b, c, d, e, f);
    }

    FLAMBEAU_SOLID_FORMULA { return roots::in_space(in, roots::mapped(in), in.z / in.constants[0]); }
};

struct Julian3DxInJwildfire : Julian3Dx {
    static constexpr const char* name = "julian3Dx";
    static constexpr About about{"As `julian3Dx`, but it takes its height from x.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr u32 uses = 0;

    FLAMBEAU_SOLID_FORMULA { return roots::in_space(in, roots::mapped(in), in.x / in.constants[0]); }
};

}  // namespace flambeau::variations
