// Maps that unroll the ellipses round two foci.
#pragma once

#include "genome/variations/shared/adapters.h"
#include "genome/variations/shared/focal_coordinates.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Elliptic : Variation {
    static constexpr const char* name = "elliptic";
    static constexpr About about{"Unrolls the ellipses round two foci into an upright strip.", "flam3"};
    static constexpr u32 traits = weights_z_in_apophysis;

    FLAMBEAU_FORMULA {
        const Ellipse<Real> e(in.point());
        return in.weight / half_pi<Real> * Vec2<Real>{atan2(e.x, e.height), in.y > 0 ? e.level : -e.level};
    }
};

struct EllipticInJwildfire : Elliptic {
    static constexpr const char* name = "elliptic";
    static constexpr About about{
        "As `elliptic`, but mode 1 mirrors y at random. The other modes differ only in their rounding "
        "errors.",
        "JWildfire"};
    static constexpr Parameter parameters[] = {{"mode", 1, whole(0, 2), rounded(0, 2)}};
    static constexpr int draws = 1;
    static constexpr u32 meant = in_jwildfire;

    FLAMBEAU_FORMULA {
        const auto [mode] = take<1>(in).all;
        const Vec2<Real> p = Elliptic::apply(in);
        const Real mirrored_share = mode == 1 ? Real(0.5) : Real(0);
        return {p.x, in.random() < mirrored_share ? -p.y : p.y};
    }
};

struct Edisc : Variation {
    static constexpr const char* name = "edisc";
    static constexpr About about{"Rolls the elliptic coordinates of the plane into a disc.", "flam3"};

    FLAMBEAU_FORMULA {
        const Ellipse<Real> e(in.point());
        const SinCos<Real> turn = sincos(e.level);
        const SinhCosh<Real> h = sinhcosh(atan2(e.height, e.x));
        return in.weight / Real(11.57034632) *
               Vec2<Real>{h.cosh * turn.cos, h.sinh * (in.y > 0 ? turn.sin : -turn.sin)};
    }
};

struct EdiscInFractorium : Conjugate<Edisc> {
    static constexpr const char* name = "edisc";
    static constexpr About about{"As `edisc`, mirrored in the x axis.", "Fractorium"};
    static constexpr u32 meant = in_fractorium;
};

struct Block : Variation {
    static constexpr const char* name = "block";
    static constexpr About about{
        "Takes the x of `elliptic` along both axes, which squeezes the plane into a square.", "TyrantWave"};

    template <class Real>
    FLAMBEAU_INLINE static Real along_x(Vec2<Real> p) {
        const Ellipse<Real> e(p);
        return atan2(e.x, e.height);
    }

    FLAMBEAU_FORMULA {
        return in.weight / half_pi<Real> * Vec2<Real>{along_x(in.point()), along_x(swapped(in.point()))};
    }
};

struct Blocky : Variation {
    static constexpr const char* name = "blocky";
    static constexpr About about{"Divides `block` by a wave of both coordinates, with a scale for each axis.",
                                 "FracFx"};
    static constexpr Parameter parameters[] = {
        {"x", 1, real(0.5, 1.5)}, {"y", 1, real(0.5, 1.5)}, {"mp", 4, real(2.5, 6), not_zero()}};

    FLAMBEAU_FORMULA {
        const auto [x, y, flatness] = take<3>(in).all;
        const Vec2<Real> p = in.weight / nonzero((cos(in.x) + cos(in.y)) / flatness + 1) * Block::apply(in);
        return {x * p.x, y * p.y};
    }
};

}  // namespace flambeau::variations
