// Variations that wrap the plane onto a surface of revolution, or onto another classical surface.
#pragma once

#include "genome/variations/shared/space.h"

namespace flambeau::variations {

namespace revolved {

/// Turns the point of a profile, which is a radius and a height, about the z axis to face `p`. The z of `p`
/// moves the result off the surface.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> facing(Vec3<Real> p, Vec2<Real> profile) {
    return with_z(profile.x * (1 + p.z) / nonzero(length(p.xy())) * p.xy(),
                  profile.y * (1 + p.z / dot(profile, profile)));
}

}  // namespace revolved

struct Onion : Variation {
    static constexpr const char* name = "onion";
    static constexpr About about{
        "Wraps the plane round a ball whose radius is the weight, and draws its top out to a shoot.",
        "Nicolaus Anderson"};
    static constexpr Parameter parameters[] = {{"centre_x", 0, real(-0.5, 0.5)},
                                               {"centre_y", 0, real(-0.5, 0.5)}};
    static constexpr u32 traits = acts_without_weight;

    FLAMBEAU_SOLID_FORMULA {
        const Vec2<Real> centre{in.constants[0], in.constants[1]};
        const Vec2<Real> p = in.point() - centre;
        const Real radius = in.weight == 0 ? Real(1) : in.weight;
        const Real distance = length(p);
        const bool is_below = distance <= abs(radius);
        const Real across = is_below ? distance : 2 * radius - distance;
        const Real on_ball = sqrt((radius - across) * (radius + across));
        const Real shoulder = radius / sqrt2<Real>;
        const Real on_shoot = exp(shoulder - across) - 1 + shoulder;
        const Real above = across > shoulder ? on_ball : on_shoot;
        return with_z(centre + across / nonzero(distance) * p, in.z + (is_below ? -on_ball : above));
    }
};

struct Onion2 : Variation {
    static constexpr const char* name = "onion2";
    static constexpr About about{
        "Wraps the plane round an ellipsoid, which turns into a shoot above the latitude `meeting_pt`.",
        "Nicolaus Anderson"};
    static constexpr Parameter parameters[] = {
        {"meeting_pt", 0.5, real(0.3, 1.2)}, {"circle_a", 1, real(0.5, 1.5)}, {"circle_b", 1, real(0.5, 1.5)},
        {"shift_x", 0, real(-0.5, 0.5)},     {"shift_y", 0, real(-0.5, 0.5)}, {"shift_z", 0, real(-0.5, 0.5)},
        {"top_crop", 0, real(0, 3)},         {"stretch", 1, real(0.5, 1.5)}};
    static constexpr u32 uses = uses_z;
    static constexpr bool is_scalar = true;

    FLAMBEAU_SOLID_FORMULA {
        const auto [meeting, width, height, x, y, z, top, stretch] = take<8>(in).all;
        const Vec3<Real> shift{x, y, z};
        const Vec3<Real> p = in.point3() - shift;
        const Real latitude = length(p.xy()) / (stretch > 0 ? stretch : 1) - half_pi<Real>;
        Vec2<Real> profile = from_polar(Real(1), latitude);
        if (latitude > meeting) {
            const SinCos<Real> joint = sincos(meeting);
            profile.y =
                meeting == 0 ? top : (exp(joint.cos - profile.x) - 1) * joint.cos / joint.sin + joint.sin;
            if (top > 0 && profile.y > top) profile = {0, top};
        }
        return shift + revolved::facing(p, in.weight * Vec2<Real>{width * profile.x, height * profile.y});
    }
};

/// `circle_a` and `circle_b` have no effect.
struct SphereNja : Variation {
    static constexpr const char* name = "sphere_nja";
    static constexpr About about{
        "Wraps the plane round a sphere, with the radius as the angle from its pole.", "Nicolaus Anderson"};
    static constexpr Parameter parameters[] = {
        {"circle_a", 1, real(0.5, 1.5)}, {"circle_b", 1, real(0.5, 1.5)}, {"shift_x", 0, real(-0.5, 0.5)},
        {"shift_y", 0, real(-0.5, 0.5)}, {"shift_z", 0, real(-0.5, 0.5)}, {"stretch", 1, real(0.5, 1.5)}};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const Vec3<Real> shift = space::vector_at(in.constants + 2);
        const Vec3<Real> p = in.point3() - shift;
        return shift +
               revolved::facing(p, from_polar(in.weight, length(p.xy()) / in.constants[5] - half_pi<Real>));
    }
};

struct Hourglass3D : Variation {
    static constexpr const char* name = "hourglass3D";
    static constexpr About about{"Wraps the plane round a hyperboloid about the y axis.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"kx", 1, real(0.3, 1.5), at_least(1e-8)},
                                               {"ky", 1, real(0.3, 1.5), at_least(1e-8)},
                                               {"kz", 1, real(0.3, 1.5), at_least(1e-8)},
                                               {"maxheight", 4.5, real(1, 6), at_least(0.1)},
                                               {"limit", 1, whole(0, 1)},
                                               {"zero", 0, whole(0, 1)}};

    static auto prepare(const Setup& setup) {
        const auto [x, y, z, height, is_limited, drops] = take<6>(setup).all;
        const double end = log(height / y + sqrt(1 + square(height / y)));
        return Values{x, y, z, is_limited > 1e-8 ? min(end, 1e30) : 1e30, drops > 1e-8 ? 0.0 : 1.0};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z, end, rim_gain] = take<5>(in).all;
        const SinhCosh<Real> profile = sinhcosh(clamp(in.y, -end, end));
        const Vec2<Real> around = from_polar(profile.cosh, in.x);
        return in.weight * (abs(in.y) > end ? rim_gain : Real(1)) *
               Vec3<Real>{x * around.y, y * profile.sinh, z * around.x};
    }
};

struct Cone : Variation {
    static constexpr const char* name = "cone";
    static constexpr About about{
        "Lays the plane twice round a cone, whose tip is the image of the farthest points.", "Brad Stefanov"};
    static constexpr Parameter parameters[] = {
        {"radius1", 0.5, real(0.3, 1)}, {"radius2", 1, real(0.5, 1.5)}, {"size1", 0.5, real(0.2, 1)},
        {"size2", 2, real(0.5, 2)},     {"ywave", 1, whole(1, 3)},      {"xwave", 1, whole(1, 3)},
        {"height", 1, real(0.3, 1.5)},  {"warp", 1, real(0.5, 2)},      {"weight", 2, whole(1, 4)}};
    static constexpr int draws = 1;

    FLAMBEAU_SOLID_FORMULA {
        const auto [angular, step, softening, size, wave_y, wave_x, height, warp, branches] = take<9>(in).all;
        const Real angle = angular * in.bearing() + pi<Real> * step * trunc(branches * in.random());
        return in.weight * size / sqrt(warp * square(in.x) + square(in.y) + softening) *
               Vec3<Real>{cos(wave_x * angle), sin(wave_y * angle), height};
    }
};

struct DinisSurfaceWf : Variation {
    static constexpr const char* name = "dinis_surface_wf";
    static constexpr About about{"Maps the plane onto Dini's surface, a twisted pseudosphere.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"a", 0.8, real(0.5, 1.5)}, {"b", 0.2, real(0, 0.5)}};
    static constexpr u32 uses = uses_hiding;

    FLAMBEAU_SOLID_FORMULA {
        const auto [radius, pitch] = take<2>(in).all;
        const SinCos<Real> tilt = sincos(in.y);
        const Real depth = radius * (tilt.cos + log(tan(abs(in.y) / 2))) + pitch * in.x;
        const bool is_at_pole = abs(in.y) <= Real(1e-8);
        in.state.is_hidden = is_at_pole;
        return in.weight * with_z(from_polar(radius * tilt.sin, in.x), is_at_pole ? Real(0) : -depth);
    }
};

struct WhitneyUmbrella : Variation {
    static constexpr const char* name = "whitney_umbrella";
    static constexpr About about{"Maps the plane onto Whitney's umbrella, which passes through itself.",
                                 "Don Town"};

    FLAMBEAU_SOLID_FORMULA { return in.weight * Vec3<Real>{in.x * in.y, in.x, square(in.y)}; }
};

}  // namespace flambeau::variations
