// Inversions, and projections of the plane onto discs, strips and squares.
#pragma once

#include "genome/variations/conformal.h"
#include "genome/variations/depth.h"

namespace flambeau::variations {

namespace projections {

template <class Real>
FLAMBEAU_INLINE Vec2<Real> inverted(Vec2<Real> p) {
    return 1 / nonzero(dot(p, p)) * p;
}

}  // namespace projections

struct Ovoid : Variation {
    static constexpr const char* name = "ovoid";
    static constexpr Parameter parameters[] = {{"x", 1, real(0.5, 1.5)}, {"y", 1, real(0.5, 1.5)}};

    FLAMBEAU_FORMULA {
        const Vec2<Real> p = in.weight * projections::inverted(in.point());
        return {in.constants[0] * p.x, in.constants[1] * p.y};
    }
};

/// Linear on the left, and spherical on the right.
struct Twoface : Variation {
    static constexpr const char* name = "twoface";

    FLAMBEAU_FORMULA { return in.weight * choose(in.x > 0, projections::inverted(in.point()), in.point()); }
};

/// Spherical or linear, at random.
struct DSpherical : Variation {
    static constexpr const char* name = "d_spherical";
    static constexpr const char* prefixes = "d_spher";
    static constexpr Parameter parameters[] = {{"weight d_spher_weight", 0.5, real(0.1, 0.9)}};
    static constexpr int draws = 1;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> by_chance(const Input<Real, Random>& in, Real chance) {
        return in.weight * choose(in.random() < chance, projections::inverted(in.point()), in.point());
    }

    FLAMBEAU_FORMULA { return by_chance(in, in.constants[0]); }
};

/// Spherical or linear at random, for the points outside the unit circle alone.
struct Spher : Variation {
    static constexpr const char* name = "spher";
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        return choose(in.radius_squared() > 1, DSpherical::by_chance(in, Real(0.5)), Vec2<Real>{0, 0});
    }
};

struct Projective : Variation {
    static constexpr const char* name = "projective";
    static constexpr const char* prefixes = "pr";
    static constexpr Parameter parameters[] = {
        {"A", 0, real(-0.5, 0.5)},  {"B", 0, real(-0.5, 0.5)},  {"C", 1, real(0.5, 1.5)},
        {"A1", 1, real(0.5, 1.5)},  {"B1", 0, real(-0.5, 0.5)}, {"C1", 0, real(-0.5, 0.5)},
        {"A2", 0, real(-0.5, 0.5)}, {"B2", 1, real(0.5, 1.5)},  {"C2", 0, real(-0.5, 0.5)}};

    FLAMBEAU_FORMULA {
        const auto [a, b, c, a1, b1, c1, a2, b2, c2] = take<9>(in).all;
        return in.weight / nonzero(a * in.x + b * in.y + c) *
               Vec2<Real>{a1 * in.x + b1 * in.y + c1, a2 * in.x + b2 * in.y + c2};
    }
};

/// Mixes each coordinate with the point's coordinate in the basis (a, b), (c, d).
struct Barycentroid : Variation {
    static constexpr const char* name = "barycentroid";
    static constexpr Parameter parameters[] = {{"a", 1, real(0.7, 1.5)},
                                               {"b", 0, real(-0.6, 0.6)},
                                               {"c", 0, real(-0.6, 0.6)},
                                               {"d", 1, real(0.7, 1.5)}};
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) {
        const auto [a, b, c, d] = take<4>(setup).all;
        const double area = a * d - b * c;
        const double inverse = area == 0 ? 0 : 1 / area;
        return Values{d * inverse, -c * inverse, -b * inverse, a * inverse};
    }

    FLAMBEAU_FORMULA {
        const auto [ux, uy, vx, vy] = take<4>(in).all;
        const Real u = ux * in.x + uy * in.y;
        const Real v = vx * in.x + vy * in.y;
        return in.weight *
               Vec2<Real>{sign(u) * length(Vec2<Real>{u, in.x}), sign(v) * length(Vec2<Real>{v, in.y})};
    }
};

struct Fdisc : Variation {
    static constexpr const char* name = "fdisc";
    static constexpr Parameter parameters[] = {{"ashift", 1, real(0.5, 1.5)}, {"rshift", 1, real(0, 1.5)},
                                               {"xshift", 0, real(-1, 1)},    {"yshift", 0, real(-1, 1)},
                                               {"term1", 1, real(0.5, 1.5)},  {"term2", 0, real(-0.3, 0.3)},
                                               {"term3", 0, real(-0.3, 0.3)}, {"term4", 0, real(-0.3, 0.3)}};

    FLAMBEAU_FORMULA {
        const auto [spread, hole, phase_x, phase_y, disc, mixed, fan, linear] = take<8>(in).all;
        const Real angle = two_pi<Real> / (in.radius() + spread);
        const Real radius = in.weight * (inv_pi<Real> * in.angle() + hole) / 2;
        const Vec2<Real> wave{(disc + mixed * in.x) * cos(angle + phase_x),
                              (disc + mixed * in.y) * sin(angle + phase_y)};
        return radius * wave + (fan * radius + linear) * in.point();
    }
};

struct Idisc : Variation {
    static constexpr const char* name = "idisc";

    FLAMBEAU_FORMULA {
        const SinCos<Real> turn = sincos_near(pi<Real> / (in.radius() + 1));
        return in.weight * inv_pi<Real> * in.angle() * Vec2<Real>{turn.cos, turn.sin};
    }
};

/// Idisc with its upper half mirrored.
struct Wdisc : Variation {
    static constexpr const char* name = "wdisc";

    FLAMBEAU_FORMULA {
        const Vec2<Real> p = Idisc::apply(in);
        return {in.angle() > 0 ? -p.x : p.x, p.y};
    }
};

/// A hole that widens with the angle.
struct Hole : Variation {
    static constexpr const char* name = "hole";
    static constexpr Parameter parameters[] = {{"a", 1, real(0.3, 2)},
                                               {"inside", 0, whole(0, 1), rounded(0, 1)}};

    template <class Real, class Random>
    FLAMBEAU_INLINE static Real gap_at(const Input<Real, Random>& in) {
        return pow(max(inv_pi<Real> * in.angle() + 1, Real(0)), in.constants[0]);
    }

    FLAMBEAU_FORMULA {
        const Real gap = gap_at(in);
        const Real inner = in.weight * gap / (in.radius() + gap);
        const Real radius = in.constants[1] == 0 ? in.weight * in.radius() + gap : inner;
        return radius / nonzero(in.radius()) * in.point();
    }
};

struct HoleInJwildfire : Hole {
    static constexpr const char* name = "hole";
    static constexpr u32 meant = in_apophysis | in_jwildfire;

    FLAMBEAU_FORMULA {
        const Real gap = gap_at(in);
        const Real size = in.radius_squared() + gap;
        const Real inner = gap / size;
        return in.weight * (in.constants[1] == 0 ? sqrt(size) : inner) / nonzero(in.radius()) * in.point();
    }
};

/// Unrolls the plane into a strip. A post step unrolls the point that entered the regular steps.
template <bool IsSpherical>
struct Panorama : Variation {
    static constexpr u32 uses = uses_entry;

    FLAMBEAU_FORMULA {
        const Vec2<Real> p = depth::entry_point(in).xy();
        const Real distance = IsSpherical ? sqrt(in.radius_squared() + 1) : in.radius() + 1;
        return in.weight * Vec2<Real>{inv_pi<Real> * atan2(p.x, p.y), length(p) / distance - Real(0.5)};
    }
};

struct Panorama1 : Panorama<true> {
    static constexpr const char* name = "panorama1";
};

struct Panorama2 : Panorama<false> {
    static constexpr const char* name = "panorama2";
};

struct Curvature : Variation {
    static constexpr const char* name = "curvature";

    FLAMBEAU_FORMULA { return {in.weight / nonzero(in.radius()), in.angle()}; }
};

struct Cylinder2 : Variation {
    static constexpr const char* name = "cylinder2";

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{in.x / sqrt(square(in.x) + 1), in.y}; }
};

/// The ratio of the distances to (-1, 0) and (1, 0), at half the angle that they subtend.
struct Deltaa : Variation {
    static constexpr const char* name = "deltaa";

    FLAMBEAU_FORMULA {
        const Real ratio = (square(in.x + 1) + square(in.y)) / (square(in.x - 1) + square(in.y));
        return from_polar(in.weight * sqrt(ratio),
                          atan2(2 * in.y, (in.x - 1) * (in.x + 1) + square(in.y)) / 2);
    }
};

struct FociP : Variation {
    static constexpr const char* name = "foci_p";
    static constexpr Parameter parameters[] = {{"c1", 0.5, real(0.3, 1)}, {"c2", 0.5, real(0.3, 1)}};

    FLAMBEAU_FORMULA {
        const auto [c1, c2] = take<2>(in).all;
        const SinhCosh<Real> x = sinhcosh(clamp(in.x, Real(-40), Real(40)));
        const SinCos<Real> y = sincos(in.y / 2);
        // Half angles keep the divisor exact near the pole, which is at the origin when c1 = c2 = 1/2.
        const Real rise = square(x.sinh) / (x.cosh + 1);
        const Real divisor = (c1 + c2 - 1) + (c1 + c2) * rise + (c1 - c2) * x.sinh + 2 * square(y.sin);
        return in.weight / nonzero(divisor) *
               Vec2<Real>{(c1 + c2) * x.sinh + (c1 - c2) * x.cosh, 2 * y.sin * y.cos};
    }
};

/// Elliptic's x, along both axes.
struct Block : Variation {
    static constexpr const char* name = "block";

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
    static constexpr Parameter parameters[] = {
        {"x", 1, real(0.5, 1.5)}, {"y", 1, real(0.5, 1.5)}, {"mp", 4, real(2.5, 6), not_zero()}};

    FLAMBEAU_FORMULA {
        const auto [x, y, flatness] = take<3>(in).all;
        const Vec2<Real> p = in.weight / nonzero((cos(in.x) + cos(in.y)) / flatness + 1) * Block::apply(in);
        return {x * p.x, y * p.y};
    }
};

}  // namespace flambeau::variations
