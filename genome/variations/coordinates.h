// Motions in bipolar and elliptic coordinates, and the inverse hyperbolic functions that give those.
#pragma once

#include "genome/variations/branches.h"
#include "genome/variations/complex_functions.h"
#include "genome/variations/conformal.h"

namespace flambeau::variations {

namespace focal {

/// Coordinates about the foci (-1, 0) and (1, 0): which circle or ellipse, and where on it, in [-pi, pi].
template <class Real>
struct Place {
    Real level, angle;

    /// In [0, 2 pi].
    FLAMBEAU_INLINE Real positive_angle() const { return angle < 0 ? angle + two_pi<Real> : angle; }
};

template <class Real>
FLAMBEAU_INLINE Place<Real> bipolar(Vec2<Real> p) {
    const auto [left, right] = focal_squares(p, Real(1)).all;
    return {log(left / right) / 2, atan2(2 * p.y, dot(p, p) - 1)};
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> from_bipolar(Real level, Real angle) {
    const Vec2<Real> z = cotangent(angle / 2, level / 2);
    return {-z.y, z.x};
}

/// The complex acosh. Kahan's form, from the roots of p - 1 and p + 1, keeps its digits near the x axis.
template <class Real>
FLAMBEAU_INLINE Place<Real> elliptic(Vec2<Real> p) {
    const Vec2<Real> lower = roots::principal(Vec2<Real>{p.x - 1, p.y});
    const Vec2<Real> upper = roots::principal(Vec2<Real>{p.x + 1, p.y});
    const Real minor = dot(lower, upper);
    const Real series = minor * (1 + square(minor) * (Real(0.075) * square(minor) - Real(1.0 / 6)));
    const Real asinh = log(minor + sqrt(1 + square(minor)));
    return {minor < Real(0.05) ? series : asinh, 2 * atan2(lower.y, upper.x)};
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> from_elliptic(Real level, Real angle) {
    return Trigonometry<Real>(angle, -level).cosine();
}

/// Cuts each half turn into `count` sectors, and rolls neighbours in opposite directions by `share` of one.
template <class Real>
FLAMBEAU_INLINE Real collided(Real angle, Real count, Real share) {
    const Real sectors = angle * count * inv_pi<Real>;
    const Real sector = trunc(sectors);
    const Real rolled = sectors + (is_odd(sector) ? -share : share);
    return (sector + (rolled - trunc(rolled))) * (pi<Real> / count);
}

/// Rolls the levels within `radius` of zero by `distance` radii, towards 1 or -1.
template <class Real>
FLAMBEAU_INLINE Real rolled(Real level, Real radius, Real distance, Real way) {
    const Real moved = fmod(level + way * radius * (1 + distance), 2 * radius) - way * radius;
    return abs(level) < radius ? moved : level;
}

}  // namespace focal

struct FocalRoll : Variation {
    static constexpr Parameter parameters[] = {{"radius", 1, real(0.3, 1.5), at_least(0)},
                                               {"distance", 0, real(0, 2), cyclic(0, 2)}};
};

struct FocalSwirl : Variation {
    static constexpr Parameter parameters[] = {{"in", 0, real(-1, 1)}, {"out", 0, real(-1, 1)}};

    template <class Real>
    FLAMBEAU_INLINE static Real swirled(focal::Place<Real> place, const Real* constants) {
        const auto [inner, outer] = take_from<2>(constants).all;
        return place.angle + inner / nonzero(place.level) + outer * place.level;
    }
};

struct BMod : FocalRoll {
    static constexpr const char* name = "bMod";

    FLAMBEAU_FORMULA {
        const auto [radius, distance] = take<2>(in).all;
        const auto [level, angle] = focal::bipolar(in.point());
        return in.weight * focal::from_bipolar(focal::rolled(level, radius, distance, Real(1)), angle);
    }
};

struct BSwirl : FocalSwirl {
    static constexpr const char* name = "bSwirl";

    FLAMBEAU_FORMULA {
        const focal::Place<Real> place = focal::bipolar(in.point());
        return in.weight * focal::from_bipolar(place.level, swirled(place, in.constants));
    }
};

/// A root in bipolar coordinates, moved from one focus to the other or split between them.
struct BTransform : Variation {
    static constexpr const char* name = "bTransform";
    static constexpr Parameter parameters[] = {{"rotate", 0, real(-pi<double>, pi<double>)},
                                               {"power", 1, whole(1, 5), at_least(1)},
                                               {"move", 0, real(-1, 1)},
                                               {"split", 0, real(0, 1)}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [rotation, power, move, split] = take<4>(in).all;
        const focal::Place<Real> place = focal::bipolar(in.point());
        const Real angle = place.positive_angle() + rotation + two_pi<Real> * floor(power * in.random());
        return in.weight *
               focal::from_bipolar(place.level / power + move + side(in.x) * split, angle / power);
    }
};

struct BCollide : Variation {
    static constexpr const char* name = "bCollide";
    static constexpr Parameter parameters[] = {{"a", 0, real(0, 1), cyclic(-1, 1)},
                                               {"num", 1, whole(1, 6), at_least(0x1p-52)}};

    FLAMBEAU_FORMULA {
        const auto [share, count] = take<2>(in).all;
        const focal::Place<Real> place = focal::bipolar(in.point());
        return in.weight *
               focal::from_bipolar(place.level, focal::collided(place.positive_angle(), count, share));
    }
};

struct ECollide : Variation {
    static constexpr const char* name = "eCollide";
    static constexpr Parameter parameters[] = {{"a", 0, real(0, 1), cyclic(0, 1)},
                                               {"num", 1, whole(1, 6), rounded(1)}};

    FLAMBEAU_FORMULA {
        const auto [share, count] = take<2>(in).all;
        const auto [level, angle] = focal::elliptic(in.point());
        const Real upper = focal::collided(abs(angle), count, share);
        return in.weight * focal::from_elliptic(level, in.y > 0 ? upper : -upper);
    }
};

/// A root in elliptic coordinates. A negative power inverts the point first.
struct EJulia : Variation {
    static constexpr const char* name = "eJulia";
    static constexpr Parameter parameters[] = {{"power", 2, whole(2, 6), not_zero(rounded())}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [power] = take<1>(in).all;
        const Real inversion = 1 / nonzero(in.radius_squared());
        const auto [level, angle] = focal::elliptic((power < 0 ? inversion : Real(1)) * in.point());
        return in.weight * focal::from_elliptic(level / power,
                                                (angle + two_pi<Real> * floor(power * in.random())) / power);
    }
};

struct EMod : FocalRoll {
    static constexpr const char* name = "eMod";

    FLAMBEAU_FORMULA {
        const auto [radius, distance] = take<2>(in).all;
        const auto [level, angle] = focal::elliptic(in.point());
        return in.weight * focal::from_elliptic(focal::rolled(level, radius, distance, -side(-angle)), angle);
    }
};

/// A flow down the hyperbolas, through the gap between the foci.
struct EMotion : Variation {
    static constexpr const char* name = "eMotion";
    static constexpr Parameter parameters[] = {
        {"move", 0, real(-1, 1)}, {"rotate", 0, real(0, two_pi<double>), cyclic(0, two_pi<double>)}};

    FLAMBEAU_FORMULA {
        const auto [move, rotation] = take<2>(in).all;
        const auto [level, angle] = focal::elliptic(in.point());
        const Real moved = level - side(angle) * move;
        return in.weight * focal::from_elliptic(abs(moved), (moved > 0 ? angle : -angle) + rotation);
    }
};

struct EPush : Variation {
    static constexpr const char* name = "ePush";
    static constexpr Parameter parameters[] = {
        {"push", 0, real(0, 1)},
        {"dist", 1, real(0.5, 1.5)},
        {"rotate", 0, real(-pi<double>, pi<double>), cyclic(-pi<double>, pi<double>)}};

    FLAMBEAU_FORMULA {
        const auto [push, scale, rotation] = take<3>(in).all;
        const auto [level, angle] = focal::elliptic(in.point());
        return in.weight * focal::from_elliptic(scale * level + push, angle + rotation);
    }
};

struct ERotate : EPush {
    static constexpr const char* name = "eRotate";
    static constexpr Parameter parameters[] = {
        {"rotate", 0, real(-pi<double>, pi<double>), cyclic(-pi<double>, pi<double>)}};

    static auto prepare(const Setup& setup) { return Values{0.0, 1.0, setup.constants[0]}; }
};

/// Scales both elliptic coordinates. The angle places the gap that this opens.
struct EScale : Variation {
    static constexpr const char* name = "eScale";
    static constexpr Parameter parameters[] = {
        {"scale", 1, real(0.3, 1), not_zero(between(0, 1))},
        {"angle", 0, real(0, two_pi<double>), cyclic(0, two_pi<double>)}};

    FLAMBEAU_FORMULA {
        const auto [scale, gap] = take<2>(in).all;
        const auto [level, angle] = focal::elliptic(in.point());
        const Real from_middle = fmod(angle + pi<Real> + gap, two_pi<Real>) - pi<Real>;
        return in.weight * focal::from_elliptic(scale * level, scale * from_middle - gap);
    }
};

/// Its parameters have no limits.
struct EScaleInJwildfire : EScale {
    static constexpr const char* name = "eScale";
    static constexpr u32 meant = in_jwildfire | in_apophysis;
    static constexpr Parameter parameters[] = {{"scale", 1, real(0.3, 1.5)},
                                               {"angle", 0, real(-pi<double>, pi<double>)}};
};

struct ESwirl : FocalSwirl {
    static constexpr const char* name = "eSwirl";

    FLAMBEAU_FORMULA {
        const focal::Place<Real> place = focal::elliptic(in.point());
        return in.weight * focal::from_elliptic(place.level, swirled(place, in.constants));
    }
};

struct Arcsech : Variation {
    static constexpr const char* name = "arcsech";

    FLAMBEAU_FORMULA {
        const auto [level, angle] = focal::elliptic(quotient(Vec2<Real>{1, 0}, in.point()));
        return in.weight * inv_pi<Real> * Vec2<Real>{level, angle};
    }
};

/// Twice arcsech, with one half mirrored and both moved one unit across the x axis.
struct Arcsech2 : Variation {
    static constexpr const char* name = "arcsech2";

    FLAMBEAU_FORMULA {
        const Vec2<Real> z = Real(2) * Arcsech::apply(in);
        return {-side(z.y) * z.x, z.y - side(z.y)};
    }
};

struct Arcsinh : Variation {
    static constexpr const char* name = "arcsinh";

    FLAMBEAU_FORMULA {
        const auto [level, angle] = focal::elliptic(swapped(in.point()));
        return in.weight / half_pi<Real> * Vec2<Real>{side(in.x) * level, half_pi<Real> - abs(angle)};
    }
};

struct Arctanh : Variation {
    static constexpr const char* name = "arctanh";

    FLAMBEAU_FORMULA {
        const Real angle = atan2(2 * in.y, 1 - in.radius_squared());
        return in.weight * inv_pi<Real> * Vec2<Real>{focal::bipolar(in.point()).level, angle};
    }
};

struct ArctanhInJwildfire : Arctanh {
    static constexpr const char* name = "arctanh";
    static constexpr u32 meant = in_jwildfire | in_apophysis;

    FLAMBEAU_FORMULA { return Real(2) * Arctanh::apply(in); }
};

}  // namespace flambeau::variations
