// The b and e series, which move a point in bipolar or elliptic coordinates.
#pragma once

#include "genome/variations/shared/focal_coordinates.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace focal {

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

struct BMod : FocalRoll {
    static constexpr const char* name = "bMod";
    static constexpr About about{
        "Rolls a band of the circles round two foci from one focus towards the other.", "Michael Faber"};

    FLAMBEAU_FORMULA {
        const auto [radius, distance] = take<2>(in).all;
        const auto [level, angle] = focal::bipolar(in.point());
        return in.weight * focal::from_bipolar(focal::rolled(level, radius, distance, Real(1)), angle);
    }
};

struct FocalSwirl : Variation {
    static constexpr Parameter parameters[] = {{"in", 0, real(-1, 1)}, {"out", 0, real(-1, 1)}};

    template <class Real>
    FLAMBEAU_INLINE static Real swirled(focal::Place<Real> place, const Real* constants) {
        const auto [inner, outer] = take_from<2>(constants).all;
        return place.angle + inner / nonzero(place.level) + outer * place.level;
    }
};

struct BSwirl : FocalSwirl {
    static constexpr const char* name = "bSwirl";
    static constexpr About about{"Swirls the plane round two foci.", "Michael Faber"};

    FLAMBEAU_FORMULA {
        const focal::Place<Real> place = focal::bipolar(in.point());
        return in.weight * focal::from_bipolar(place.level, swirled(place, in.constants));
    }
};

struct BTransform : Variation {
    static constexpr const char* name = "bTransform";
    static constexpr About about{
        "Takes a root in bipolar coordinates, moved from one focus to the other or split between them.",
        "Michael Faber"};
    static constexpr Parameter parameters[] = {{"rotate", 0, real(-pi<double>, pi<double>)},
                                               {"power", 1, whole(1, 5), at_least(1)},
                                               {"move", 0, real(-1, 1)},
                                               {"split", 0, real(0, 1)}};
    static constexpr int draws = 1;
    static constexpr Setting fractorium_defaults[] = {{"power", 0}};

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
    static constexpr About about{"Rolls neighbouring sectors of the bipolar angle in opposite directions.",
                                 "Michael Faber"};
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
    static constexpr About about{"Rolls neighbouring sectors of the elliptic angle in opposite directions.",
                                 "Michael Faber"};
    static constexpr Parameter parameters[] = {{"a", 0, real(0, 1), cyclic(0, 1)},
                                               {"num", 1, whole(1, 6), rounded(1)}};

    FLAMBEAU_FORMULA {
        const auto [share, count] = take<2>(in).all;
        const auto [level, angle] = focal::elliptic(in.point());
        const Real upper = focal::collided(abs(angle), count, share);
        return in.weight * focal::from_elliptic(level, in.y > 0 ? upper : -upper);
    }
};

struct EJulia : Variation {
    static constexpr const char* name = "eJulia";
    static constexpr About about{
        "Takes a random root in elliptic coordinates. A negative power inverts the point first.",
        "Michael Faber"};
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
    static constexpr About about{"Rolls the contents of an ellipse across the line between its foci.",
                                 "Michael Faber"};

    FLAMBEAU_FORMULA {
        const auto [radius, distance] = take<2>(in).all;
        const auto [level, angle] = focal::elliptic(in.point());
        return in.weight * focal::from_elliptic(focal::rolled(level, radius, distance, -side(-angle)), angle);
    }
};

struct EMotion : Variation {
    static constexpr const char* name = "eMotion";
    static constexpr About about{
        "Makes the plane flow down the hyperbolas, through the gap between two foci.", "Michael Faber"};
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
    static constexpr About about{"Pushes, scales and turns the ellipses round two foci.", "Michael Faber"};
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
    static constexpr About about{"Slides points round the ellipses about two foci.", "Michael Faber"};
    static constexpr Parameter parameters[] = {
        {"rotate", 0, real(-pi<double>, pi<double>), cyclic(-pi<double>, pi<double>)}};

    static auto prepare(const Setup& setup) { return Values{0.0, 1.0, setup.constants[0]}; }
};

struct EScale : Variation {
    static constexpr const char* name = "eScale";
    static constexpr About about{
        "Scales both elliptic coordinates. The angle places the gap that this opens.", "Michael Faber"};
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

struct EScaleInJwildfire : EScale {
    static constexpr const char* name = "eScale";
    static constexpr About about{"As `eScale`, but its parameters have no limits.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
    static constexpr Parameter parameters[] = {{"scale", 1, real(0.3, 1.5)},
                                               {"angle", 0, real(-pi<double>, pi<double>)}};
};

struct ESwirl : FocalSwirl {
    static constexpr const char* name = "eSwirl";
    static constexpr About about{"Swirls the plane along the ellipses about two foci.", "Michael Faber"};
    static constexpr Setting jwildfire_defaults[] = {{"in", 1.2}, {"out", 0.2}};

    FLAMBEAU_FORMULA {
        const focal::Place<Real> place = focal::elliptic(in.point());
        return in.weight * focal::from_elliptic(place.level, swirled(place, in.constants));
    }
};

}  // namespace flambeau::variations
