// Spheres, and inversions in a sphere.
#pragma once

#include "genome/variations/radial/fisheye.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Hemisphere : Variation {
    static constexpr const char* name = "hemisphere";
    static constexpr About about{"Projects the plane onto a hemisphere.", "Apophysis"};
    static constexpr u32 traits = old_3d;

    FLAMBEAU_SOLID_FORMULA { return in.weight / sqrt(in.radius_squared() + 1) * Vec3<Real>{in.x, in.y, 1}; }
};

struct BubbleWf : Variation {
    static constexpr const char* name = "bubble_wf";
    static constexpr About about{"Wraps the plane round a sphere, either way up at random.", "JWildfire"};
    static constexpr const char* aliases = "t_bubble";
    static constexpr int draws = 1;

    FLAMBEAU_SOLID_FORMULA {
        const Real scale = 4 / (in.radius_squared() + 4);
        return in.weight * with_z(scale * in.point(), side(in.random() - Real(0.5)) * (2 * scale - 1));
    }
};

namespace solids {

template <class Real, class Random>
FLAMBEAU_INLINE Real distance_squared(const Input<Real, Random>& in) {
    return nonzero(dot(in.point3(), in.point3()));
}

/// z, or the angle where z is zero, so that a flat flame gains depth.
template <class Real, class Random>
FLAMBEAU_INLINE Real lifted_z(const Input<Real, Random>& in) {
    const Real angle = in.angle();
    return in.z == 0 ? angle : in.z;
}

}  // namespace solids

struct Bubble2 : Variation {
    static constexpr const char* name = "bubble2";
    static constexpr About about{"Wraps space into a bubble, with a scale for each axis.", "FracFx"};
    static constexpr const char* prefixes = "bubble";
    static constexpr Parameter parameters[] = {
        {"x", 1, real(0.5, 1.5)}, {"y", 1, real(0.5, 1.5)}, {"z", 0, real(-0.5, 0.5)}};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z] = take<3>(in).all;
        const Vec3<Real> p = 4 / (solids::distance_squared(in) + 4) * in.point3();
        return in.weight * Vec3<Real>{x * p.x, y * p.y, in.z + z * (side(in.z) + p.z)};
    }
};

struct Spherical3D : Variation {
    static constexpr const char* name = "Spherical3D";
    static constexpr About about{"Inverts space in the unit sphere.", "Fractorium"};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA { return in.weight / solids::distance_squared(in) * in.point3(); }
};

struct Spherical3DWf : Variation {
    static constexpr const char* name = "spherical3D_wf";
    static constexpr About about{"Divides a point of space by a chosen power of its length.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"invert", 0, whole(0, 1), rounded()},
                                               {"exponent", 2, real(1, 3)}};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const auto [invert, exponent] = take<2>(in).all;
        const Vec3<Real> p = in.point3();
        return (invert == 0 ? in.weight : -in.weight) * pow(nonzero(dot(p, p)), -exponent / 2) * p;
    }
};

struct Ovoid3d : Variation {
    static constexpr const char* name = "ovoid3d";
    static constexpr About about{"Inverts space, with a scale for each axis.", "Larry Berlin"};
    static constexpr Parameter parameters[] = {
        {"x", 1, real(0.5, 1.5)}, {"y", 1, real(0.5, 1.5)}, {"z", 1, real(0.5, 1.5)}};
    static constexpr u32 uses = uses_z;
    static constexpr Setting jwildfire_defaults[] = {{"x", 0.92}, {"y", 0.92}, {"z", 0.92}};

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z] = take<3>(in).all;
        const Vec3<Real> p = Spherical3D::apply(in);
        return {x * p.x, y * p.y, z * p.z};
    }
};

struct Sphyp3D : Variation {
    static constexpr const char* name = "sphyp3D";
    static constexpr About about{"Inverts space, with a power of its own on each axis.", "Fractorium"};
    static constexpr Parameter parameters[] = {{"stretchX", 1, real(0.5, 1.5)},
                                               {"stretchY", 1, real(0.5, 1.5)},
                                               {"stretchZ", 1, real(0.5, 1.5)},
                                               {"zOn", 1, whole(0, 1), rounded(0, 1)}};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z, has_z] = take<4>(in).all;
        const Real level = -log(solids::distance_squared(in));
        return in.weight * Vec3<Real>{in.x * exp(x * level), in.y * exp(y * level),
                                      in.z * has_z * exp(has_z * z * level)};
    }
};

struct Spherivoid : Variation {
    static constexpr const char* name = "spherivoid";
    static constexpr About about{"Opens a spherical hole at the origin.", "Fractorium"};
    static constexpr Parameter parameters[] = {{"radius", 0, real(0, 1)}};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        return in.weight * (1 + in.constants[0] / sqrt(solids::distance_squared(in))) * in.point3();
    }
};

struct Roundspher3D : Variation {
    static constexpr const char* name = "roundspher3D";
    static constexpr About about{
        "Applies `roundspher` in space, and lifts a flat flame by the cosine of the radius.", "Larry Berlin"};
    static constexpr u32 uses = uses_z | uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        const Real lift = cos(in.radius());
        const Real base = in.so_far().z;
        const Vec3<Real> p =
            Roundspher::softly_inverted(with_z(in.point(), in.z == 0 ? lift : in.z), in.weight);
        in.state.sum.z = 0;
        return {p.x, p.y, p.z + (base == 0 ? lift : base)};
    }
};

struct Loonie3D : Variation {
    static constexpr const char* name = "loonie_3D";
    static constexpr About about{"Turns a ball inside out, and lifts a flat flame by its angle.",
                                 "Larry Berlin"};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const Real z = solids::lifted_z(in);
        const Real ratio = square(in.weight) / (in.radius_squared() + square(z));
        return in.weight * (ratio > 1 ? sqrt(ratio - 1) : 1) * with_z(in.point(), z / 2);
    }
};

struct Scry3D : Variation {
    static constexpr const char* name = "scry_3D";
    static constexpr About about{"Applies `scry` in space, and lifts a flat flame by its angle.",
                                 "Larry Berlin"};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const Real size = solids::distance_squared(in);
        return 1 / nonzero(sqrt(size) * (size + 1 / nonzero(in.weight))) *
               with_z(in.point(), solids::lifted_z(in));
    }
};

}  // namespace flambeau::variations
