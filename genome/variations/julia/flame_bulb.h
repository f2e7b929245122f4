// The inverse of the Mandelbulb's map.
#pragma once

#include "genome/variations/shared/space.h"

namespace flambeau::variations {

struct FlameBulb : Variation {
    static constexpr const char* name = "flame_bulb";
    static constexpr About about{
        "Takes a random root in spherical coordinates twice, which undoes a Mandelbulb's map. It takes the "
        "place of the sum.",
        "Whittaker Courtney"};
    static constexpr Parameter parameters[] = {{"root_power", 8, whole(2, 9)},
                                               {"radius_pow", 1, real(0.5, 2)},
                                               {"add_C", 1, real(0, 1.5)},
                                               {"color_mode_1-4", 1, whole(0, 6), rounded(0, 6)},
                                               {"color_scale", 1, real(0.5, 3)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_z | uses_color | uses_sum;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        const auto [power, radial, shift, color_mode, color_scale] = take<5>(setup).all;
        return Values{power, radial, shift, color_mode, color_scale, setup.weights_z ? 1.0 : 0.0};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [power, radial, shift, color_mode, color_scale, keeps_z] = take<6>(in).all;
        const Vec3<Real> start = in.weight * in.point3();
        const Real offset = shift * length(start) / 2;
        const Real branches = trunc(power) + 1;
        const Vec2<Real> turns =
            two_pi<Real> * Vec2<Real>{floor(branches * in.random()), floor(branches * in.random())};
        Vec3<Real> p{offset, offset, offset};
        for (int i = 0; i < 2; ++i) {
            // The origin has no angles, and is lost.
            const Real radius = length(p) == 0 ? Real(not_a_number()) : pow(length(p), radial / power);
            p = space::from_spherical(radius, (space::colatitude(p) + turns.x) / power,
                                      (angle_of(p.xy()) + Real(i) * turns.y) / power);
            if (i == 0) p = p - start;
        }
        // The modes come in pairs, of which the first sets the colour and the second adds to it.
        if (color_mode != 0) {
            const Real plain = offset / color_scale;
            const Real mixed = length(p) + 2 * plain;
            const Real curved = color_mode < 5 ? sin(mixed) : log(mixed);
            in.state.color = (is_odd(color_mode) ? 0 : in.state.color) + (color_mode < 3 ? plain : curved);
        }
        in.state.sum = {};
        return with_z(p.xy(), keeps_z != 0 ? start.z : p.z);
    }
};

}  // namespace flambeau::variations
