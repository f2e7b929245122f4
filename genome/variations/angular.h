// Variations that work on the angle about the origin.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

struct Swirl : Variation {
    static constexpr const char* name = "swirl";
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const SinCos<Real> turn = sincos(in.radius_squared());
        return in.weight * Vec2<Real>{turn.sin * in.x - turn.cos * in.y, turn.cos * in.x + turn.sin * in.y};
    }
};

struct Horseshoe : Guarded {
    static constexpr const char* name = "horseshoe";
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        return in.weight / (in.radius() + in.constants[0]) *
               Vec2<Real>{(in.x - in.y) * (in.x + in.y), 2 * in.x * in.y};
    }
};

struct Polar : Variation {
    static constexpr const char* name = "polar";
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{in.bearing() * inv_pi<Real>, in.radius() - 1}; }
};

struct Polar2 : Variation {
    static constexpr const char* name = "polar2";
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        return in.weight * inv_pi<Real> * Vec2<Real>{in.bearing(), log(in.radius_squared()) / 2};
    }
};

struct Handkerchief : Variation {
    static constexpr const char* name = "handkerchief";

    FLAMBEAU_FORMULA {
        const Real a = in.bearing();
        const Real r = in.radius();
        return in.weight * r * Vec2<Real>{sin(a + r), cos(a - r)};
    }
};

struct Heart : Variation {
    static constexpr const char* name = "heart";

    FLAMBEAU_FORMULA {
        const Real r = in.radius();
        const SinCos<Real> turn = sincos(r * in.bearing());
        return in.weight * r * Vec2<Real>{turn.sin, -turn.cos};
    }
};

struct Disc : Variation {
    static constexpr const char* name = "disc";
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        return swapped(from_polar(in.weight * inv_pi<Real> * in.bearing(), pi<Real> * in.radius()));
    }
};

struct Disc2 : Variation {
    static constexpr const char* name = "disc2";
    static constexpr Parameter parameters[] = {{"rot", 0, real(0, 0.5)}, {"twist", 0, real(0, 0.5)}};

    static auto prepare(const Setup& setup) {
        const auto [rot, twist] = take<2>(setup).all;
        const double gain = 1 + twist - clamp(twist, -two_pi<double>, two_pi<double>);
        return Values{rot * pi<double>, gain * (cos(twist) - 1), gain * sin(twist)};
    }

    FLAMBEAU_FORMULA {
        const auto [frequency, shift_x, shift_y] = take<3>(in).all;
        const SinCos<Real> turn = sincos(frequency * (in.x + in.y));
        return in.weight * inv_pi<Real> * in.bearing() * Vec2<Real>{turn.sin + shift_x, turn.cos + shift_y};
    }
};

struct Spiral : Variation {
    static constexpr const char* name = "spiral";
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) { return Values{setup.guard(0), setup.guard(epsilon<double>)}; }

    FLAMBEAU_FORMULA {
        const auto [direction_guard, guard] = take<2>(in).all;
        const Real r = in.radius() + direction_guard;
        const SinCos<Real> turn = sincos(r + guard);
        return in.weight / (r + guard) * Vec2<Real>{in.y / r + turn.sin, in.x / r - turn.cos};
    }
};

struct Diamond : GuardedBeyondFlam3 {
    static constexpr const char* name = "diamond";

    FLAMBEAU_FORMULA {
        const Real r = in.radius() + in.constants[0];
        const SinCos<Real> turn = sincos(r);
        return in.weight / r * Vec2<Real>{in.x * turn.cos, in.y * turn.sin};
    }
};

struct Ex : Variation {
    static constexpr const char* name = "ex";

    FLAMBEAU_FORMULA {
        const Real a = in.bearing();
        const Real r = in.radius();
        const Real s = sin(a + r);
        const Real c = cos(a - r);
        return in.weight * r * Vec2<Real>{s * s * s + c * c * c, s * s * s - c * c * c};
    }
};

/// The bearing, moved half a blade one way or the other.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> fan_out(const Input<Real, Random>& in) {
    const auto [blade, offset] = take<2>(in).all;
    const Real a = in.bearing();
    return from_polar(in.weight * in.radius(),
                      a + (fmod(a + offset, blade) > blade / 2 ? -blade : blade) / 2);
}

inline Values<double, 2> fan_constants(double x, double y) {
    return {pi<double> * (square(x) + epsilon<double>), y};
}

struct Fan : Variation {
    static constexpr const char* name = "fan";

    static auto prepare(const Setup& setup) { return fan_constants(setup.affine.ox, setup.affine.oy); }

    FLAMBEAU_FORMULA { return fan_out(in); }
};

struct Fan2 : Variation {
    static constexpr const char* name = "fan2";
    static constexpr Parameter parameters[] = {{"x", 0, real(-1, 1)}, {"y", 0, real(-1, 1)}};
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) {
        const auto [x, y] = take<2>(setup).all;
        return fan_constants(x, y);
    }

    FLAMBEAU_FORMULA { return swapped(fan_out(in)); }
};

struct Lazysusan : Variation {
    static constexpr const char* name = "lazysusan";
    static constexpr Parameter parameters[] = {{"spin", 0, real(-pi<double>, pi<double>)},
                                               {"space", 0, real(-1, 1)},
                                               {"twist", 0, real(-2, 2)},
                                               {"x", 0, real(-1, 1)},
                                               {"y", 0, real(-1, 1)}};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const auto [spin, space, twist, x, y] = take<5>(in).all;
        const Vec2<Real> centre{x, -y};
        const Vec2<Real> p = in.point() - centre;
        const Real r = sqrt(square(p.x) + square(p.y));
        const bool inside = r < in.weight;
        const Vec2<Real> turn =
            from_polar(inside ? 1 : 1 + space / r, inside ? spin + twist * (in.weight - r) : 0);
        return in.weight * product(turn, p) + centre;
    }
};

struct Whorl : Variation {
    static constexpr const char* name = "whorl";
    static constexpr Parameter parameters[] = {{"inside", 0, real(0, 1)}, {"outside", 0, real(0, 1)}};

    FLAMBEAU_FORMULA {
        const auto [inside, outside] = take<2>(in).all;
        const Real r = in.radius();
        return product(from_polar(in.weight, (r < in.weight ? inside : outside) / (in.weight - r)),
                       in.point());
    }
};

/// Squeezes the circle to make room for `count` gaps, each `gap` wide.
template <class Real>
FLAMBEAU_INLINE Real open_wedges(Real angle, Real gap, Real count) {
    const Real per_radian = count * (inv_pi<Real> / 2);
    return angle * (1 - gap * per_radian) + gap * floor(angle * per_radian + Real(0.5));
}

template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> wedge_at(const Input<Real, Random>& in, Real radius) {
    const auto [gap, hole, count, swirl] = take<4>(in).all;
    return from_polar(in.weight * (radius + hole), open_wedges(in.angle() + swirl * radius, gap, count));
}

struct Wedge : Variation {
    static constexpr const char* name = "wedge";
    static constexpr Parameter parameters[] = {{"angle", 0, real(0, pi<double>)},
                                               {"hole", 0, real(-0.5, 0.5)},
                                               {"count", 1, whole(1, 5)},
                                               {"swirl", 0, real(0, 1)}};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return wedge_at(in, in.radius()); }
};

struct WedgeSph : Variation {
    static constexpr const char* name = "wedge_sph";
    static constexpr Parameter parameters[] = {{"angle", 0, real(0, pi<double>)},
                                               {"hole", 0, real(-0.5, 0.5)},
                                               {"count", 1, whole(1, 5)},
                                               {"swirl", 0, real(0, 1)}};

    static auto prepare(const Setup& setup) {
        const auto [gap, hole, count, swirl] = take<4>(setup).all;
        return Values{gap, hole, count, swirl, setup.guard(epsilon<double>)};
    }

    FLAMBEAU_FORMULA { return wedge_at(in, 1 / (in.radius() + in.constants[4])); }
};

}  // namespace flambeau::variations
