// Loonie and scry in a polygon.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/shared/polygon_geometry.h"

namespace flambeau::variations {

namespace polygons {

inline Values<double, 2> even_constants(double sides) {
    const double sector = two_pi<double> / nonzero(sides);
    return {sector, 2 * tan(sector / 2)};
}

/// Spreads each arc of a circle evenly along a side of the polygon around it.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> spread_evenly(const Input<Real, Random>& in, Real radius) {
    const auto [sector, side_length] = take<2>(in).all;
    const Place<Real> place = place_at(in.angle(), sector);
    return in.weight * radius * rotated(Vec2<Real>{1, place.along * side_length}, place.normal);
}

}  // namespace polygons

/// Loonie in a polygon of `power` sides. Its files hold the other form's parameters too, to no effect.
struct Loonie2 : Variation {
    static constexpr const char* name = "loonie2";
    static constexpr About about{"Turns a polygon of `power` sides inside out.", "Fractorium"};
    static constexpr Parameter parameters[] = {{"sides", 4, whole(4, 4), rounded(1, 50)},
                                               {"star", 0, real(0, 0), between(-1, 1)},
                                               {"circle", 0, real(0, 0), between(-1, 1)},
                                               {"power", 4, whole(3, 8)}};

    static auto prepare(const Setup& setup) { return polygons::even_constants(setup.constants[3]); }

    FLAMBEAU_FORMULA {
        const Real r2 = in.radius_squared();
        return polygons::spread_evenly(in, sqrt(both(r2 > 0, r2 < 1) ? 1 - r2 : r2));
    }
};

/// A measure of distance whose unit circle is a blend of a polygon, a star and a circle.
struct StarGauge : Variation {
    static auto prepare(const Setup& setup) {
        const auto [sides, star, circle] = take<3>(setup).all;
        const SinCos<double> blend = sincos(half_pi<double> * circle);
        return Values{two_pi<double> / sides, half_pi<double> * star, blend.cos, blend.sin, sides};
    }

    /// The greatest projection of the point on the sides' normals, each bent by `bend` about its middle.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Real distance(const Input<Real, Random>& in) {
        const auto [sector, bend, polygon, circle] = take<4>(in).all;
        const Real angle = in.angle();
        const Real convex =
            min(polygons::off_axis(angle - bend, sector), polygons::off_axis(angle + bend, sector));
        const Real concave = min(polygons::off_axis(angle, sector) + bend,
                                 polygons::off_axis(angle + pi<Real>, sector) + (pi<Real> - bend));
        return in.radius() * (polygon * sincos_near(bend < 0 ? convex : concave).cos + circle);
    }

    /// The square of the distance. With one or two sides it keeps its sign.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Real squared(const Input<Real, Random>& in, Real gauge) {
        return gauge * (in.constants[4] > 2 ? gauge : abs(gauge));
    }
};

struct Loonie2InJwildfire : StarGauge {
    static constexpr const char* name = "loonie2";
    static constexpr About about{"Turns a blend of a polygon, a star and a circle inside out.", "dark-beam"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
    static constexpr Parameter parameters[] = {{"sides", 4, whole(2, 8), rounded(1, 50)},
                                               {"star", 0.15, real(-0.5, 0.5), between(-1, 1)},
                                               {"circle", 0.25, real(0, 0.6), between(-1, 1)}};

    FLAMBEAU_FORMULA {
        const Real r2 = squared(in, distance(in));
        const Real stretch = sqrt(square(in.weight) / abs(r2) - 1);
        const Real ahead = both(r2 > 0, r2 < square(in.weight)) ? stretch : 1;
        return in.weight * (r2 < 0 ? 1 / stretch : ahead) * in.point();
    }
};

struct Scry2 : Variation {
    static constexpr const char* name = "scry2";
    static constexpr About about{"Applies `scry` in a polygon of `power` sides.",
                                 "dark-beam and Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {{"power", 4, whole(3, 8)}};

    static auto prepare(const Setup& setup) { return polygons::even_constants(setup.constants[0]); }

    FLAMBEAU_FORMULA {
        const Real r2 = in.radius_squared();
        return polygons::spread_evenly(in, r2 == 0 ? 0 : 1 / (r2 + 1));
    }
};

struct Scry2InJwildfire : StarGauge {
    static constexpr const char* name = "scry2";
    static constexpr About about{"Applies `scry` in a blend of a polygon, a star and a circle.", "dark-beam"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr Parameter parameters[] = {{"sides", 4, whole(2, 8), rounded(1, 50)},
                                               {"star", 0, real(-0.5, 0.5), between(-1, 1)},
                                               {"circle", 0, real(0, 0.6), between(-1, 1)}};

    FLAMBEAU_FORMULA {
        const Real r = distance(in);
        const Real divisor = r * (squared(in, r) + 1 / in.weight);
        return (divisor == 0 ? 0 : 1 / divisor) * in.point();
    }
};

}  // namespace flambeau::variations
