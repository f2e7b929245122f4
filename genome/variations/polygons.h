// Variations that turn circles into squares or other polygons, and back.
#pragma once

#include "genome/variations/polygon_geometry.h"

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

struct Circlize : Variation {
    static constexpr const char* name = "circlize";
    static constexpr Parameter parameters[] = {{"hole", 0, real(0, 0.6)}};

    FLAMBEAU_FORMULA {
        const auto [hole] = take<1>(in).all;
        const auto [radius, eighths] = polygons::square_polar(in.point());
        return from_polar(4 * inv_pi<Real> * in.weight * radius + hole, pi<Real> / 4 * eighths);
    }
};

struct Circlize2 : Circlize {
    static constexpr const char* name = "circlize2";

    FLAMBEAU_FORMULA {
        const auto [hole] = take<1>(in).all;
        const auto [radius, eighths] = polygons::square_polar(in.point());
        return from_polar(in.weight * (radius + hole), pi<Real> / 4 * eighths);
    }
};

struct Squarize : Variation {
    static constexpr const char* name = "squarize";

    FLAMBEAU_FORMULA {
        const Real eighths = 4 * inv_pi<Real> * in.angle();
        return in.weight * in.radius() * polygons::on_square(eighths < -1 ? eighths + 8 : eighths);
    }
};

/// Repeats the plane `power` times around the square.
template <bool MirrorsLastEighth>
struct SquareRoots : Variation {
    static constexpr Parameter parameters[] = {{"power", 2, whole(2, 8), at_least(2)}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [power] = take<1>(in).all;
        const auto [radius, eighths] = polygons::square_polar(in.point());
        const Real root = (eighths + 8 * floor(power * in.random())) / power;
        const bool is_mirrored = both(MirrorsLastEighth, root > 7);
        return in.weight * radius * choose(is_mirrored, Vec2<Real>{1, 8 - root}, polygons::on_square(root));
    }
};

struct Squish : SquareRoots<true> {
    static constexpr const char* name = "squish";
};

struct SquishInJwildfire : SquareRoots<false> {
    static constexpr const char* name = "squish";
    static constexpr u32 meant = in_jwildfire | in_apophysis;
};

/// Bends circles into polygons, whose corners may be rounded.
struct Smartshape : Variation {
    static constexpr const char* name = "smartshape";
    static constexpr const char* aliases = "sshape";
    static constexpr Parameter parameters[] = {{"power", 4, whole(3, 8), at_least(2)},
                                               {"roundstr", 0, real(0, 1)},
                                               {"roundwidth", 1, real(0.5, 3)},
                                               {"distortion", 1, real(0.5, 2)},
                                               {"compensation", 0, whole(0, 1), between(0, 1)}};

    static auto prepare(const Setup& setup) {
        const auto [sides, roundstr, roundwidth, distortion, compensation] = take<5>(setup).all;
        const auto [sector, strength, width, exponent] =
            polygons::rounded_constants(sides, roundstr, roundwidth, distortion).all;
        const bool is_even = compensation > 0 && distortion >= 1;
        return Values{sector, strength, width, exponent, is_even ? 2 * tan(sector / 2) : 0};
    }

    FLAMBEAU_FORMULA {
        const Real sector = in.constants[0];
        const Real even_length = in.constants[4];
        const polygons::Place<Real> place = polygons::place_at(in.angle(), sector);
        const Real evened = atan(place.along * even_length) / sector;
        const Real along = even_length == 0 ? place.along : evened;
        return from_polar(in.weight * in.radius() * polygons::rounded_radius(in.constants, along),
                          place.normal + along * sector);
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

    /// With one or two sides it keeps its sign.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Real squared(const Input<Real, Random>& in, Real gauge) {
        return gauge * (in.constants[4] > 2 ? gauge : abs(gauge));
    }
};

/// Loonie in a polygon of `power` sides. Its files hold the other form's parameters too, to no effect.
struct Loonie2 : Variation {
    static constexpr const char* name = "loonie2";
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

struct Loonie2InJwildfire : StarGauge {
    static constexpr const char* name = "loonie2";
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

/// Scry in a polygon of `power` sides.
struct Scry2 : Variation {
    static constexpr const char* name = "scry2";
    static constexpr Parameter parameters[] = {{"power", 4, whole(3, 8)}};

    static auto prepare(const Setup& setup) { return polygons::even_constants(setup.constants[0]); }

    FLAMBEAU_FORMULA {
        const Real r2 = in.radius_squared();
        return polygons::spread_evenly(in, r2 == 0 ? 0 : 1 / (r2 + 1));
    }
};

struct Scry2InJwildfire : StarGauge {
    static constexpr const char* name = "scry2";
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
