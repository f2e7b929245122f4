// Variations of the plane, carried into space.
#pragma once

#include "genome/variations/complex_functions.h"
#include "genome/variations/functions.h"
#include "genome/variations/waves.h"

namespace flambeau::variations {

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

struct Spherical3D : Variation {
    static constexpr const char* name = "Spherical3D";
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA { return in.weight / solids::distance_squared(in) * in.point3(); }
};

struct Ovoid3d : Variation {
    static constexpr const char* name = "ovoid3d";
    static constexpr Parameter parameters[] = {
        {"x", 1, real(0.5, 1.5)}, {"y", 1, real(0.5, 1.5)}, {"z", 1, real(0.5, 1.5)}};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z] = take<3>(in).all;
        const Vec3<Real> p = Spherical3D::apply(in);
        return {x * p.x, y * p.y, z * p.z};
    }
};

/// An inversion with a power of its own on each axis.
struct Sphyp3D : Variation {
    static constexpr const char* name = "sphyp3D";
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

/// Opens a spherical hole at the origin.
struct Spherivoid : Variation {
    static constexpr const char* name = "spherivoid";
    static constexpr Parameter parameters[] = {{"radius", 0, real(0, 1)}};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        return in.weight * (1 + in.constants[0] / sqrt(solids::distance_squared(in))) * in.point3();
    }
};

struct Roundspher : Variation {
    static constexpr const char* name = "roundspher";

    template <class Real, class Point>
    FLAMBEAU_INLINE static Point softly_inverted(Point p, Real weight) {
        return square(weight) / (1 + square(2 * inv_pi<Real>) * dot(p, p)) * p;
    }

    FLAMBEAU_FORMULA { return softly_inverted(in.point(), in.weight); }
};

struct Roundspher3D : Variation {
    static constexpr const char* name = "roundspher3D";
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

struct LinearT : Variation {
    static constexpr const char* name = "linearT";
    static constexpr const char* prefixes = "lT";
    static constexpr Parameter parameters[] = {{"powX", 1, real(0.5, 1.5)}, {"powY", 1, real(0.5, 1.5)}};

    FLAMBEAU_FORMULA {
        const auto [x, y] = take<2>(in).all;
        return in.weight * Vec2<Real>{signed_pow(in.x, x), signed_pow(in.y, y)};
    }
};

struct LinearT3D : Variation {
    static constexpr const char* name = "linearT3D";
    static constexpr const char* prefixes = "lT";
    static constexpr Parameter parameters[] = {
        {"powX", 1, real(0.5, 1.5)}, {"powY", 1, real(0.5, 1.5)}, {"powZ", 1, real(0.5, 1.5)}};

    FLAMBEAU_SOLID_FORMULA {
        return with_z(LinearT::apply(in), in.weight * signed_pow(in.z, in.constants[2]));
    }
};

struct Blob3D : Variation {
    static constexpr const char* name = "blob3D";
    static constexpr Parameter parameters[] = {
        {"low", 0, real(0.2, 0.7)}, {"high", 1, real(0.8, 1.2)}, {"waves", 1, whole(2, 7)}};

    FLAMBEAU_SOLID_FORMULA {
        const auto [low, high, waves] = take<3>(in).all;
        const Real wave = sin(waves * in.bearing());
        return in.weight * lerp(low, high, (1 + wave) / 2) * with_z(in.point(), wave * in.radius());
    }
};

struct Bubble2 : Variation {
    static constexpr const char* name = "bubble2";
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

struct Foci3D : Variation {
    static constexpr const char* name = "foci_3D";
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const auto plane = Trigonometry<Real>::bounded(in.y, in.x, cosh_overflow<Real>);
        const SinCos<Real> z = sincos(solids::lifted_z(in));
        return in.weight / nonzero(plane.h.cosh - plane.t.cos * z.cos) *
               Vec3<Real>{plane.h.sinh, plane.t.sin, z.sin};
    }
};

struct Loonie3D : Variation {
    static constexpr const char* name = "loonie_3D";
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const Real z = solids::lifted_z(in);
        const Real ratio = square(in.weight) / (in.radius_squared() + square(z));
        return in.weight * (ratio > 1 ? sqrt(ratio - 1) : 1) * with_z(in.point(), z / 2);
    }
};

struct Scry3D : Variation {
    static constexpr const char* name = "scry_3D";
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const Real size = solids::distance_squared(in);
        return 1 / nonzero(sqrt(size) * (size + 1 / nonzero(in.weight))) *
               with_z(in.point(), solids::lifted_z(in));
    }
};

struct Disc3d : Variation {
    static constexpr const char* name = "disc3d";
    static constexpr Parameter parameters[] = {{"pi", pi<double>, real(1.5, 6)}};

    FLAMBEAU_SOLID_FORMULA {
        const auto [half_turn] = take<1>(in).all;
        const SinCos<Real> turn = sincos(half_turn * in.radius());
        return in.weight * in.bearing() / nonzero(half_turn) *
               Vec3<Real>{turn.sin, turn.cos, in.radius() * cos(in.z)};
    }
};

struct Sinusoidal3D : Variation {
    static constexpr const char* name = "sinusoidal3D";

    FLAMBEAU_SOLID_FORMULA {
        return in.weight * Vec3<Real>{sin(in.x), sin(in.y), atan2(square(in.x), square(in.y)) * cos(in.z)};
    }
};

/// Its z comes from the new x and y.
struct PreSinusoidal3DInJwildfire : Variation {
    static constexpr const char* name = "pre_sinusoidal3D";
    static constexpr u32 meant = in_jwildfire;
    static constexpr Stage stage = Stage::pre;

    FLAMBEAU_SOLID_FORMULA {
        const Vec2<Real> p = in.weight * Vec2<Real>{sin(in.x), sin(in.y)};
        return with_z(p, in.weight * atan2(square(p.x), square(p.y)) * cos(in.z));
    }
};

struct Waves23D : Variation {
    static constexpr const char* name = "waves2_3D";
    static constexpr Parameter parameters[] = {{"freq", 2, real(1, 6)}, {"scale", 1, real(0, 1)}};

    FLAMBEAU_SOLID_FORMULA {
        const auto [frequency, scale] = take<2>(in).all;
        const Vec3<Real> phase = frequency * Vec3<Real>{in.y, in.x, (in.x + in.y) / 2};
        return in.weight * (in.point3() + scale * Vec3<Real>{sin(phase.x), sin(phase.y), sin(phase.z)});
    }
};

struct Popcorn23D : Variation {
    static constexpr const char* name = "popcorn2_3D";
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

struct Splits3D : Variation {
    static constexpr const char* name = "splits3D";
    static constexpr Parameter parameters[] = {
        {"x", 0, real(-1, 1)}, {"y", 0, real(-1, 1)}, {"z", 0, real(-1, 1)}};

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z] = take<3>(in).all;
        return in.weight * (in.point3() + Vec3<Real>{x * side(in.x), y * side(in.y), z * side(in.z)});
    }
};

/// Curl of a power of the point, with gaps opened in its denominator.
template <bool Colors>
struct SpreadCurl : Variation {
    static constexpr Parameter parameters[] = {{"pow", 1, real(0.7, 1.5), not_zero()},
                                               {"c1", 0, real(-1, 1)},
                                               {"c2", 0, real(-1, 1)},
                                               {"sx", 0, real(0, 0.5)},
                                               {"sy", 0, real(0, 0.5)},
                                               {"dc", 0, real(-1, 1)}};
    static constexpr u32 uses = Colors ? uses_color : 0;

    template <class Real>
    FLAMBEAU_INLINE static Real spread(Real v, Real gap) {
        return -side(-v) * length(Vec2<Real>{v, gap});
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [power, c1, c2, gap_x, gap_y, tint] = take<6>(in).all;
        const Vec2<Real> p{signed_pow(in.x, power), signed_pow(in.y, power)};
        const Vec2<Real> bend = product(p, Vec2<Real>{c1, 0} + c2 * p);
        const Vec2<Real> conjugate{1 + spread(bend.x, gap_x), -spread(bend.y, gap_y)};
        const Real size = pow(dot(conjugate, conjugate), 1 / power);
        if constexpr (Colors) in.state.color = saturate(in.state.color + tint * size / 10);
        return in.weight / nonzero(size) * with_z(product(p, conjugate), signed_pow(in.z, power));
    }
};

struct CurlSp : SpreadCurl<false> {
    static constexpr const char* name = "curl_sp";
};

struct CurlSpInJwildfire : SpreadCurl<true> {
    static constexpr const char* name = "curl_sp";
    static constexpr u32 meant = in_apophysis | in_jwildfire;
};

}  // namespace flambeau::variations
