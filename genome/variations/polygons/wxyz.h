// The variations w, x, y and z, whose outline sums a hyperbolic polygon, a star, a lituus and a superformula.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/shared/polygon_geometry.h"

namespace flambeau::variations {

/// JWildfire puts no limit on the star's slope.
template <bool LimitsSlope>
struct Outlined : Variation {
    static constexpr Parameter parameters[] = {
        {"hypergon", 0, real(0.3, 1)},
        {"hypergon_n", 4, whole(3, 8), rounded(3)},
        {"hypergon_r", 1, real(0.5, 2)},
        {"star", 0, real(0, 0.6)},
        {"star_n", 5, whole(3, 8), rounded(3)},
        {"star_slope", LimitsSlope ? half_pi<double> : 2, real(0.3, LimitsSlope ? 1.5 : 2.1),
         LimitsSlope ? between(0x1p-52, half_pi<double>) : Limits{}},
        {"lituus", 0, real(0, 0.2)},
        {"lituus_a", 1, real(-1, 1)},
        {"super", 0, real(0, 0.5)},
        {"super_m", 1, whole(1, 8)},
        {"super_n1", 1, real(0.5, 3)},
        {"super_n2", 1, real(0.5, 3)},
        {"super_n3", 1, real(0.5, 3)}};

    static Values<double, 14> constants(const Setup& setup, double turn) {
        const auto [hypergon, sides, arc, star, points, slope, lituus, decay, super, m, n1, n2, n3] =
            take<13>(setup).all;
        const bool is_upright = LimitsSlope && abs(slope - half_pi<double>) <= 1e-6;
        const double lean = is_upright ? slope - 0.05 : slope;
        return {hypergon,
                two_pi<double> / sides,
                sqrt(1 + square(arc)),
                star * abs(sin(lean)),
                two_pi<double> / points,
                lean,
                lituus,
                -decay,
                super,
                m / 4,
                -1 / nonzero(n1),
                n2,
                n3,
                turn};
    }

    static auto prepare(const Setup& setup) { return constants(setup, 0); }

    /// The outline's radius.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Real outline(const Input<Real, Random>& in, Real angle) {
        const auto [hypergon, side_sector, arc_centre, star, point_sector, lean, lituus, growth, super,
                    frequency, exponent, n2, n3] = take<13>(in).all;
        // Each side is an arc at right angles to the unit circle, which fills any gap between two.
        const Real from_middle = side_sector / 2 - polygons::off_axis(angle, side_sector);
        const Real reach = max(arc_centre * sincos_near(from_middle).cos, Real(1));
        const Real arcs = hypergon / (reach + sqrt((reach - 1) * (reach + 1)));
        const Real spikes =
            star / abs(sin(lean + point_sector / 2 - polygons::off_axis(angle, point_sector)));
        const Real spiral = lituus * pow(abs(angle * inv_pi<Real> + 1), growth);
        const SinCos<Real> phase = sincos(frequency * angle);
        const Real lobes = super * pow(pow(abs(phase.cos), n2) + pow(abs(phase.sin), n3), exponent);
        return arcs + (star == 0 ? 0 : spikes) + (lituus == 0 ? 0 : spiral) + (super == 0 ? 0 : lobes);
    }
};

/// Turns the inside of the outline, and stretches it to fit again.
template <bool LimitsSlope>
struct TurnInOutline : Outlined<LimitsSlope> {
    using Base = Outlined<LimitsSlope>;
    static constexpr const char* aliases = "faber_w";
    static constexpr Parameter parameters[] = {
        Base::parameters[0],  Base::parameters[1],
        Base::parameters[2],  Base::parameters[3],
        Base::parameters[4],  Base::parameters[5],
        Base::parameters[6],  Base::parameters[7],
        Base::parameters[8],  Base::parameters[9],
        Base::parameters[10], Base::parameters[11],
        Base::parameters[12], {"angle", 0, real(-pi<double>, pi<double>), cyclic(-pi<double>, pi<double>)}};

    static auto prepare(const Setup& setup) { return Base::constants(setup, setup.constants[13]); }

    FLAMBEAU_FORMULA {
        const Real angle = in.angle();
        const Real unwrapped = angle + in.constants[13];
        const Real turned = unwrapped - two_pi<Real> * rint(unwrapped / two_pi<Real>);
        const Real share = in.radius() / Base::outline(in, angle);
        const Vec2<Real> moved = from_polar(share * Base::outline(in, turned), turned);
        return in.weight * choose(both(share > 0, share <= 1), moved, in.point());
    }
};

struct W : TurnInOutline<true> {
    static constexpr const char* name = "w";
    static constexpr About about{
        "Turns the inside of an outline of polygons, stars and spirals, and stretches it to fit again.",
        "Michael Faber"};
    static constexpr Setting fractorium_defaults[] = {{"star_slope", 2}};
};

struct WInJwildfire : TurnInOutline<false> {
    static constexpr const char* name = "w";
    static constexpr About about{"As `w`, with no limit on the star's slope.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr Setting jwildfire_defaults[] = {{"super_n3", 0}};
};

/// Opens a hole of the outline's shape, keeping areas.
template <bool LimitsSlope>
struct OpenOutline : Outlined<LimitsSlope> {
    static constexpr const char* aliases = "faber_x";

    FLAMBEAU_FORMULA {
        const Real hole = Outlined<LimitsSlope>::outline(in, in.angle());
        return polygons::at_radius(in.point(), in.weight * sqrt(in.radius_squared() + square(hole)));
    }
};

struct X : OpenOutline<true> {
    static constexpr const char* name = "x";
    static constexpr About about{
        "Opens a hole with an outline of polygons, stars and spirals, and keeps areas.", "Michael Faber"};
    static constexpr Setting fractorium_defaults[] = {{"star_slope", 2}};
};

struct XInJwildfire : OpenOutline<false> {
    static constexpr const char* name = "x";
    static constexpr About about{"As `x`, with no limit on the star's slope.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr Setting jwildfire_defaults[] = {{"super_n3", 0}};
};

template <bool LimitsSlope>
struct InvertInOutline : Outlined<LimitsSlope> {
    FLAMBEAU_FORMULA {
        const Real mirror = Outlined<LimitsSlope>::outline(in, in.angle());
        return in.weight * square(mirror) / in.radius_squared() * in.point();
    }
};

struct Y : InvertInOutline<true> {
    static constexpr const char* name = "y";
    static constexpr About about{"Inverts the plane in an outline of polygons, stars and spirals.",
                                 "Michael Faber"};
    static constexpr Setting fractorium_defaults[] = {{"star_slope", 2}};
};

struct YInJwildfire : InvertInOutline<false> {
    static constexpr const char* name = "y";
    static constexpr About about{"As `y`, with no limit on the star's slope.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr Setting jwildfire_defaults[] = {{"super_n3", 0}};
};

template <bool LimitsSlope>
struct PushByOutline : Outlined<LimitsSlope> {
    FLAMBEAU_FORMULA {
        const Real hole = Outlined<LimitsSlope>::outline(in, in.angle());
        return polygons::at_radius(in.point(), in.weight * (in.radius() + hole));
    }
};

struct Z : PushByOutline<true> {
    static constexpr const char* name = "z";
    static constexpr About about{"Pushes the plane outward by an outline of polygons, stars and spirals.",
                                 "Michael Faber"};
    static constexpr Setting fractorium_defaults[] = {{"star_slope", 2}};
};

struct ZInJwildfire : PushByOutline<false> {
    static constexpr const char* name = "z";
    static constexpr About about{"As `z`, with no limit on the star's slope.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr Setting jwildfire_defaults[] = {{"super_n3", 0}};
};

}  // namespace flambeau::variations
