// Variations that twist or ripple space.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Helicoid : Variation {
    static constexpr const char* name = "helicoid";
    static constexpr About about{"Turns each level of space by an angle in proportion to z.", "zy0rg"};
    static constexpr Parameter parameters[] = {{"frequency", 1, real(0.2, 2)}};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        return in.weight * with_z(rotated(in.point(), two_pi<Real> * in.constants[0] * in.z), in.z);
    }
};

struct Helix : Variation {
    static constexpr const char* name = "helix";
    static constexpr About about{
        "Moves each level of space round a circle, which winds upright lines into helices.", "zy0rg"};
    static constexpr Parameter parameters[] = {{"frequency", 1, real(0.2, 2)}, {"width", 0.5, real(0.1, 1)}};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const auto [frequency, width] = take<2>(in).all;
        return in.weight * with_z(in.point() + from_polar(width, two_pi<Real> * frequency * in.z), in.z);
    }
};

struct Heat : Variation {
    static constexpr const char* name = "heat";
    static constexpr About about{"Makes each spherical coordinate waver with the radius, like hot air.",
                                 "Fractorium"};
    static constexpr Parameter parameters[] = {
        {"theta_period", 1, real(0.5, 3)}, {"theta_phase", 0, real(-3, 3)}, {"theta_amp", 1, real(0, 1)},
        {"phi_period", 1, real(0.5, 3)},   {"phi_phase", 0, real(-3, 3)},   {"phi_amp", 0, real(0, 1)},
        {"r_period", 1, real(0.5, 3)},     {"r_phase", 0, real(-3, 3)},     {"r_amp", 0, real(0, 0.3)}};
    static constexpr u32 uses = uses_z;

    template <class Real>
    FLAMBEAU_INLINE static Real waver(const Real* constants, Real radius) {
        const auto [period, phase, amplitude] = take_from<3>(constants).all;
        const Real rate = 1 / period;
        return amplitude * sin((two_pi<Real> * radius + phase) * (period == 0 ? Real(0) : rate));
    }

    /// A point that the new radius cannot reach goes to a pole, or is lost.
    template <bool Clamps, class Real, class Random>
    FLAMBEAU_INLINE static Vec3<Real> shimmer(const Input<Real, Random>& in, Real radius_squared) {
        const Real before = sqrt(radius_squared);
        const Real radius = before + in.weight * waver(in.constants + 6, before);
        const Real cosine = in.z / nonzero(radius);
        const Real polar = acos(Clamps ? clamp(cosine, Real(-1), Real(1)) : cosine);
        const Vec2<Real> meridian = from_polar(radius, polar + in.weight * waver(in.constants + 3, radius));
        return with_z(from_polar(meridian.y, in.angle() + in.weight * waver(in.constants, radius)),
                      meridian.x);
    }

    FLAMBEAU_SOLID_FORMULA { return shimmer<true>(in, abs(in.radius_squared() + in.z)); }
};

struct PostHeatInJwildfire : Heat {
    static constexpr const char* name = "post_heat";
    static constexpr About about{"Applies `heat` last, with the true distance from the origin.",
                                 "zephyrtronium"};
    static constexpr u32 meant = in_apophysis | in_jwildfire;
    static constexpr Stage stage = Stage::post;
    static constexpr Setting jwildfire_defaults[] = {
        {"theta_period", 0}, {"theta_amp", 0}, {"phi_period", 0}, {"r_period", 0}};

    FLAMBEAU_SOLID_FORMULA { return shimmer<false>(in, dot(in.point3(), in.point3())); }
};

struct PreWave3DWf : Variation {
    static constexpr const char* name = "pre_wave3D_wf";
    static constexpr About about{
        "Ripples the point first, with rings over the xy, yz or zx plane (`axis` 0 to 2) or through space "
        "(3).",
        "JWildfire"};
    static constexpr const char* aliases = "t_pre_wave3D";
    static constexpr Parameter parameters[] = {{"axis", 2, whole(0, 3), rounded(0, 3)},
                                               {"wavelen", 0.5, real(0.3, 2)},
                                               {"phase", 0, real(-pi<double>, pi<double>)},
                                               {"damping", 0.01, real(0, 0.5)},
                                               {"centre_x", 0, real(-1, 1)},
                                               {"centre_y", 0, real(-1, 1)},
                                               {"centre_z", 0, real(-1, 1)}};
    static constexpr Stage stage = Stage::pre;
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const auto [axis, wavelength, phase, damping, x, y, z] = take<7>(in).all;
        const Vec3<Real> normal{axis == 1 ? Real(1) : Real(0), axis == 2 ? Real(1) : Real(0),
                                axis == 0 ? Real(1) : Real(0)};
        const Vec3<Real> offset = in.point3() - Vec3<Real>{x, y, z};
        const Real distance = length(offset - dot(offset, normal) * normal);
        const Real waves = distance / wavelength;
        const Real height = in.weight * exp(-damping * waves) * sin(two_pi<Real> * waves + phase);
        return in.point3() + height * choose(axis == 3, 1 / nonzero(distance) * offset, normal);
    }
};

}  // namespace flambeau::variations
