// Variations of the plane, carried into space.
#pragma once

#include "genome/variations/radial/lobes.h"
#include "genome/variations/shared/complex_functions.h"
#include "genome/variations/shared/functions.h"
#include "genome/variations/three_d/spheres.h"
#include "genome/variations/waves/popcorn.h"
#include "genome/variations/waves/sinusoidal.h"

namespace flambeau::variations {

struct Blob3D : Variation {
    static constexpr const char* name = "blob3D";
    static constexpr About about{"Applies `blob`, and raises and lowers the lobes in z.", "Fractorium"};
    static constexpr Parameter parameters[] = {
        {"low", 0, real(0.2, 0.7)}, {"high", 1, real(0.8, 1.2)}, {"waves", 1, whole(2, 7)}};
    static constexpr Setting jwildfire_defaults[] = {{"low", 0.3}, {"high", 1.2}, {"waves", 6}};

    FLAMBEAU_SOLID_FORMULA {
        const auto [low, high, waves] = take<3>(in).all;
        const Real wave = sin(waves * in.bearing());
        return in.weight * lerp(low, high, (1 + wave) / 2) * with_z(in.point(), wave * in.radius());
    }
};

struct Butterfly3D : Variation {
    static constexpr const char* name = "butterfly3D";
    static constexpr About about{"Applies `butterfly`, and lifts the wings in z.", "JWildfire"};

    FLAMBEAU_SOLID_FORMULA {
        const Vec2<Real> wing = Butterfly::guarded(in, least_guard<Real>);
        return with_z(wing, wing.y * side(in.y) * in.radius() / 4);
    }
};

namespace depth {

/// A special conformal map of space when `lean` is the same as `bend`.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> curled(Vec3<Real> p, Vec3<Real> bend, Vec3<Real> lean) {
    const Real size = dot(p, p);
    return 1 / nonzero(size * dot(bend, bend) + 2 * dot(bend, p) + 1) * (p + size * lean);
}

}  // namespace depth

struct Curl3D : Variation {
    static constexpr const char* name = "curl3D";
    static constexpr About about{"Curls space along each of the three axes.", "Apophysis"};
    static constexpr Parameter parameters[] = {
        {"cx", 0, real(-1, 1)}, {"cy", 0, real(-1, 1)}, {"cz", 0, real(-1, 1)}};
    static constexpr u32 uses = uses_z;
    static constexpr Setting jwildfire_defaults[] = {{"cy", 0.05}, {"cz", 0.05}};

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z] = take<3>(in).all;
        return in.weight * depth::curled(in.point3(), {x, -y, z}, {x, -y, z});
    }
};

struct PostCurl3DInApophysis : Curl3D {
    static constexpr const char* name = "post_curl3D";
    static constexpr About about{"Applies `curl3D` last. The weight scales the bend and not the point.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_apophysis | in_jwildfire;
    static constexpr Stage stage = Stage::post;

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z] = take<3>(in).all;
        return depth::curled(in.point3(), in.weight * Vec3<Real>{x, -y, z}, in.weight * Vec3<Real>{x, y, z});
    }
};

struct Disc3d : Variation {
    static constexpr const char* name = "disc3d";
    static constexpr About about{"Applies `disc`, with a height that grows with the radius.", "Larry Berlin"};
    static constexpr Parameter parameters[] = {{"pi", pi<double>, real(1.5, 6)}};

    FLAMBEAU_SOLID_FORMULA {
        const auto [half_turn] = take<1>(in).all;
        const SinCos<Real> turn = sincos(half_turn * in.radius());
        return in.weight * in.bearing() / nonzero(half_turn) *
               Vec3<Real>{turn.sin, turn.cos, in.radius() * cos(in.z)};
    }
};

struct Foci3D : Variation {
    static constexpr const char* name = "foci_3D";
    static constexpr About about{"Applies `foci` in space, and lifts a flat flame by its angle.",
                                 "Larry Berlin"};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const auto plane = Trigonometry<Real>::bounded(in.y, in.x, cosh_overflow<Real>);
        const SinCos<Real> z = sincos(solids::lifted_z(in));
        return in.weight / nonzero(plane.h.cosh - plane.t.cos * z.cos) *
               Vec3<Real>{plane.h.sinh, plane.t.sin, z.sin};
    }
};

struct Popcorn23D : Variation {
    static constexpr const char* name = "popcorn2_3D";
    static constexpr About about{"Applies half of `popcorn2`, and lifts a flat flame by its angle.",
                                 "Larry Berlin"};
    static constexpr Parameter parameters[] = {
        {"x", 0.1, real(0, 0.2)}, {"y", 0.1, real(0, 0.2)}, {"z", 0.1, real(0, 0.5)}, {"c", 3, real(0, 5)}};
    static constexpr u32 uses = uses_sum;

    static auto prepare(const Setup& setup) {
        const auto [x, y, z, frequency] = take<4>(setup).all;
        const double pitch = setup.weight * min(abs(setup.weight), 1.0) * sin(tan(frequency));
        return Values{x, y, frequency, pitch, pitch * z};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [pitch, gain] = take_from<2>(in.constants + 3).all;
        const Real lift = pitch * in.angle();
        const Real base = in.so_far().z == 0 ? lift : Real(0);
        return with_z(Real(0.5) * Popcorn2::apply(in), base + gain * (in.z == 0 ? lift : in.z));
    }
};

struct Sinusoidal3D : Variation {
    static constexpr const char* name = "sinusoidal3D";
    static constexpr About about{"Applies `sinusoidal`, with a height that depends on the angle and on z.",
                                 "gossamer light"};

    FLAMBEAU_SOLID_FORMULA {
        return in.weight * Vec3<Real>{sin(in.x), sin(in.y), atan2(square(in.x), square(in.y)) * cos(in.z)};
    }
};

struct PreSinusoidal3DInJwildfire : Variation {
    static constexpr const char* name = "pre_sinusoidal3D";
    static constexpr About about{"Applies `sinusoidal3D` first, and takes z from the new x and y.",
                                 "gossamer light"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr Stage stage = Stage::pre;

    FLAMBEAU_SOLID_FORMULA {
        const Vec2<Real> p = in.weight * Vec2<Real>{sin(in.x), sin(in.y)};
        return with_z(p, in.weight * atan2(square(p.x), square(p.y)) * cos(in.z));
    }
};

struct Swirl3DWf : Variation {
    static constexpr const char* name = "swirl3D_wf";
    static constexpr About about{"Raises `n` spiral ridges on the plane, and colours them by height.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {{"n", 0, whole(0, 6), truncated()}};
    static constexpr u32 uses = uses_color;

    FLAMBEAU_SOLID_FORMULA {
        const auto [ridges] = take<1>(in).all;
        const Real height = sin(6 * cos(in.radius()) - ridges * in.angle());
        in.state.color = abs(height);
        return in.weight * with_z(in.point(), height);
    }
};

struct Tangent3D : Variation {
    static constexpr const char* name = "tangent3D";
    static constexpr About about{"Applies `tangent`, with the tangent of x as the height.", "JWildfire"};

    FLAMBEAU_SOLID_FORMULA { return with_z(Tangent::apply(in), in.weight * tan(in.x)); }
};

struct Waves23D : Variation {
    static constexpr const char* name = "waves2_3D";
    static constexpr About about{"Shifts all three coordinates by waves.", "Larry Berlin"};
    static constexpr Parameter parameters[] = {{"freq", 2, real(1, 6)}, {"scale", 1, real(0, 1)}};

    FLAMBEAU_SOLID_FORMULA {
        const auto [frequency, scale] = take<2>(in).all;
        const Vec3<Real> phase = frequency * Vec3<Real>{in.y, in.x, (in.x + in.y) / 2};
        return in.weight * (in.point3() + scale * Vec3<Real>{sin(phase.x), sin(phase.y), sin(phase.z)});
    }
};

}  // namespace flambeau::variations
