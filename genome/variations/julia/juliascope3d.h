// A form of `juliascope` that gives depth.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Juliascope3Db : Variation {
    static constexpr const char* name = "juliascope3Db";
    static constexpr About about{
        "Applies `juliascope`, and scales z by a power of the distance from the origin.", "Brad Stefanov"};
    static constexpr Parameter parameters[] = {{"power", 3, whole(2, 6)},
                                               {"dist", 1, real(0.5, 1.5)},
                                               {"type", 0, whole(0, 1), truncated(0, 1)},
                                               {"warp", 0, real(-0.5, 0.5)},
                                               {"za", 1, real(0.5, 1.5)},
                                               {"zb", 1, real(0.5, 1.5)},
                                               {"zamount", 1, real(0.5, 1.5)},
                                               {"zdist", 1, real(0.5, 1.5)},
                                               {"mode", 0, whole(0, 1), truncated(0, 1)},
                                               {"wave1", 1, real(0.5, 2)},
                                               {"wave2", 1, real(0, 1.2)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_z;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        const auto [power, dist, counts_z, warp, za, zb, height, z_dist, mode, wave1, wave2] =
            take<11>(setup).all;
        const double exponent = dist / power / 2;
        const double gain = mode != 0 ? sin(wave1) * cos(wave2) : 1;
        return Values{power, nearest(abs(power)), exponent,         counts_z, warp, za,
                      zb,    gain * height,       exponent * z_dist};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [power, branches, exponent, counts_z, warp, za, zb, height, z_exponent] = take<9>(in).all;
        const Real branch = floor(branches * in.random());
        const Real angle = (two_pi<Real> * branch + (is_odd(branch) ? -in.angle() : in.angle())) / power;
        const Real radius = pow(in.radius_squared() + (counts_z != 0 ? square(in.z) : 0), exponent);
        const Real z = in.z / branches + warp;
        return in.weight *
               with_z(from_polar(radius, angle),
                      height * z * any_pow(za * square(in.x) + zb * square(in.y) + square(z), z_exponent));
    }
};

}  // namespace flambeau::variations
