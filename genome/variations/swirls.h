// Variations that turn or push points about a centre.
#pragma once

#include "genome/variations/angular.h"
#include "genome/variations/functions.h"
#include "genome/variations/radial.h"

namespace flambeau::variations {

struct Rotate : Variation {
    static constexpr const char* name = "rotate";
    static constexpr Parameter parameters[] = {{"angle", 0, real(-180, 180)}};

    static auto prepare(const Setup& setup) {
        const Vec2<double> turn = from_polar(setup.weight, setup.constants[0] * degree<double>);
        return Values{turn.x, turn.y};
    }

    FLAMBEAU_FORMULA { return product(in.point(), Vec2<Real>{in.constants[0], in.constants[1]}); }
};

struct Shift : Variation {
    static constexpr const char* name = "shift";
    static constexpr Parameter parameters[] = {
        {"x shift_x", 0, real(-1, 1)}, {"y shift_y", 0, real(-1, 1)}, {"angle", 0, real(-180, 180)}};

    static auto prepare(const Setup& setup) {
        const auto [x, y, angle] = take<3>(setup).all;
        const Vec2<double> step = rotated(Vec2<double>{x, y}, angle * degree<double>);
        return Values{step.x, -step.y};
    }

    FLAMBEAU_FORMULA { return in.weight * (in.point() + Vec2<Real>{in.constants[0], in.constants[1]}); }
};

/// A logarithmic spiral.
struct Swirl3 : Variation {
    static constexpr const char* name = "swirl3";
    static constexpr Parameter parameters[] = {{"shift", 0.5, real(-3, 3)}};

    FLAMBEAU_FORMULA {
        return in.weight * rotated(in.point(), in.constants[0] * log(in.radius_squared()) / 2);
    }
};

/// Swirl3 between two radii.
struct Swirl3r : Variation {
    static constexpr const char* name = "swirl3r";
    static constexpr Parameter parameters[] = {{"shift", 0.5, real(-3, 3)},
                                               {"min", 0.5, real(0.1, 0.8), at_least(0)},
                                               {"max", 1, real(0.8, 2), at_least(0)}};

    FLAMBEAU_FORMULA {
        const auto [twist, a, b] = take<3>(in).all;
        const Real radius = clamp(in.radius(), min(a, b), max(a, b));
        return in.weight * rotated(in.point(), twist * log(radius == 0 ? Real(1) : radius));
    }
};

/// A logarithmic spiral in the disc of each cell of a grid.
struct Gnarly : Variation {
    static constexpr const char* name = "gnarly";
    static constexpr Parameter parameters[] = {{"cellsize", 1, real(0.3, 2)}, {"twist", 1, real(-2, 2)}};

    FLAMBEAU_FORMULA {
        const auto [size, twist] = take<2>(in).all;
        const Vec2<Real> centre =
            size * Vec2<Real>{floor(in.x / size) + Real(0.5), floor(in.y / size) + Real(0.5)};
        const Vec2<Real> p = in.point() - centre;
        const Real share = dot(p, p) / square(size / 2);
        return in.weight * choose(share <= 1, centre + rotated(p, -twist * log(share)), in.point());
    }
};

namespace swirls {

/// Turns the point by one of two angles, in alternate bands of `level`. The constants are the angles and the
/// width of a pair of bands.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> banded(const Input<Real, Random>& in, Real level) {
    const auto [even, odd, size] = take<3>(in).all;
    const Real place = fmod(level < 0 ? size / 2 - level : level, size);
    return rotated(in.point(), place < size / 2 ? even : odd);
}

inline constexpr Parameter even_turn{"even", 0, real(0, two_pi<double>), cyclic(0, two_pi<double>)};
inline constexpr Parameter odd_turn{"odd", 0, real(0, two_pi<double>), cyclic(0, two_pi<double>)};
inline constexpr Parameter band_size{"size", 1, real(0.3, 2), at_least(0x1p-52)};

}  // namespace swirls

/// Alternate rings turn by different angles. The weight has no effect.
struct Target : Variation {
    static constexpr const char* name = "target";
    static constexpr Parameter parameters[] = {swirls::even_turn, swirls::odd_turn, swirls::band_size};

    FLAMBEAU_FORMULA { return swirls::banded(in, log(in.radius_squared()) / 2); }
};

struct Target0 : Variation {
    static constexpr const char* name = "target0";
    static constexpr Parameter parameters[] = {
        swirls::even_turn, swirls::odd_turn, {"size", 0, real(0.3, 2), at_least(0)}};

    FLAMBEAU_FORMULA { return in.weight * Target::apply(in); }
};

/// Target with spiral arms for rings.
struct Target2 : Variation {
    static constexpr const char* name = "target2";
    static constexpr Parameter parameters[] = {
        swirls::even_turn, swirls::odd_turn, swirls::band_size, {"thightness tightness", 0, real(-2, 2)}};

    FLAMBEAU_FORMULA {
        const Real level = in.constants[3] * log(in.radius_squared()) / 2 + inv_pi<Real> * in.angle() + 1;
        return in.weight * swirls::banded(in, level);
    }
};

/// Spherical, lazysusan, linear and loonie, one to a quadrant.
struct Fourth : Variation {
    static constexpr const char* name = "fourth";
    static constexpr Parameter parameters[] = {
        {"spin", pi<double>, real(0, two_pi<double>), cyclic(0, two_pi<double>)},
        {"space", 0, real(-1, 1)},
        {"twist", 0, real(-2, 2)},
        {"x", 0, real(-1, 1)},
        {"y", 0, real(-1, 1)}};

    FLAMBEAU_FORMULA {
        const Vec2<Real> linear = in.weight * in.point();
        const Vec2<Real> lower = choose(in.y < 0, Loonie::guarded(in, least_guard<Real>), linear);
        const Vec2<Real> right = choose(in.y > 0, 1 / in.radius_squared() * linear, lower);
        const Vec2<Real> left = choose(min(-in.x, in.y) > 0, Lazysusan::apply(in), linear);
        return choose(in.x > 0, right, left);
    }
};

/// A round drop pushes the plane aside and keeps its areas, as in paper marbling.
struct Inkdrop : Variation {
    static constexpr const char* name = "inkdrop";
    static constexpr Parameter parameters[] = {
        {"r", 0.5, real(0.1, 1), at_least(0)}, {"x", 0, real(-1, 1)}, {"y", 0, real(-1, 1)}};

    FLAMBEAU_FORMULA {
        const auto [radius, x, y] = take<3>(in).all;
        const Vec2<Real> centre{x, y};
        const Vec2<Real> p = in.point() - centre;
        return in.weight * (centre + sqrt(1 + square(radius) / nonzero(dot(p, p))) * p);
    }
};

}  // namespace flambeau::variations
