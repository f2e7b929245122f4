// Steps of chaotic maps, and whole function systems in one variation.
#pragma once

#include "genome/variations/functions.h"

namespace flambeau::variations {

struct CliffordJs : Variation {
    static constexpr const char* name = "clifford_js";
    static constexpr Parameter parameters[] = {{"a", -1.4, real(-2, -1.2)},
                                               {"b", 1.6, real(1.2, 2)},
                                               {"c", 1, real(-1.5, 1.5)},
                                               {"d", 0.7, real(-1.5, 1.5)}};

    FLAMBEAU_FORMULA {
        const auto [a, b, c, d] = take<4>(in).all;
        return in.weight * Vec2<Real>{sin(a * in.y) + c * cos(a * in.x), sin(b * in.x) + d * cos(b * in.y)};
    }
};

struct SvenssonJs : Variation {
    static constexpr const char* name = "svensson_js";
    static constexpr Parameter parameters[] = {
        {"a", 1.4, real(1, 2)}, {"b", 1.56, real(1, 2)}, {"c", 1.4, real(-2, 2)}, {"d", -6.56, real(-7, 2)}};
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_FORMULA {
        const auto [a, b, c, d] = take<4>(in).all;
        const SinCos<Real> across = sincos(a * in.x);
        const SinCos<Real> down = sincos(b * in.y);
        in.state.sum.x = in.state.sum.y = 0;
        return in.weight * Vec2<Real>{d * across.sin - down.sin, c * across.cos + down.cos};
    }
};

/// One Euler step of Lorenz's equations, coloured in rings.
struct LorenzJs : Variation {
    static constexpr const char* name = "lorenz_js";
    static constexpr Parameter parameters[] = {{"a", 10, real(8, 12)},        {"b", 28, real(20, 35)},
                                               {"c", 1.66, real(1, 3)},       {"h", 1e-5, real(0.001, 0.02)},
                                               {"centerx", 0, real(-1, 1)},   {"centery", 0, real(-1, 1)},
                                               {"scale", 1000, real(1, 1000)}};
    static constexpr u32 uses = uses_z | uses_color | uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        const auto [sigma, rho, beta, step, shift_x, shift_y, scale] = take<7>(in).all;
        const Vec3<Real> velocity{sigma * (in.y - in.x), in.x * (rho - in.z) - in.y,
                                  in.x * in.y - beta * in.z};
        const Vec3<Real> next = in.weight * (in.point3() + step * velocity);
        const Vec2<Real> offset = in.state.sum.xy() + next.xy() + Vec2<Real>{shift_x, shift_y};
        in.state.color = fraction(dot(offset, offset) / (scale == 0 ? Real(1e-5) : abs(scale)));
        return next;
    }
};

namespace dynamics {

/// Barry Martin's map, given the sign that it takes x to have.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> hop(const Real* constants, Vec2<Real> p, Real sign_of_x) {
    const auto [a, b, c] = take_from<3>(constants).all;
    return {p.y - sign_of_x * sqrt(abs(b * p.x - c)), a - p.x};
}

/// One of three images of the point, with chances of about 3, 4 and 2 in 9.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> one_of(const Input<Real, Random>& in, Vec2<Real> first, Vec2<Real> second,
                                  Vec2<Real> third) {
    const Real choice = in.random();
    return in.weight * choose(choice < Real(0.333), first, choose(choice < Real(0.777222), second, third));
}

}  // namespace dynamics

/// Half of the points take a step of hopalong's map. The weight has no effect.
struct WallpaperJs : Variation {
    static constexpr const char* name = "wallpaper_js";
    static constexpr Parameter parameters[] = {
        {"a", 1.156, real(-2, 2)}, {"b", -0.28, real(-1, 1)}, {"c", 21.288, real(0, 25)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_FORMULA {
        const bool hops = in.random() < Real(0.5);
        return choose(hops, dynamics::hop(in.constants, in.point(), sign(trunc(in.x))),
                      in.point() - in.state.sum.xy());
    }
};

/// A function system with the symmetry of an m-gon: towards a vertex, or bent into a parabola and turned.
struct SattractorJs : Variation {
    static constexpr const char* name = "sattractor_js";
    static constexpr Parameter parameters[] = {{"m", 10, whole(3, 12), truncated(2, 12)}};
    static constexpr int draws = 2;

    FLAMBEAU_FORMULA {
        const auto [sides] = take<1>(in).all;
        const Vec2<Real> vertex = from_polar(Real(1), two_pi<Real> * floor(sides * in.random()) / sides);
        const Vec2<Real> bent = product(Vec2<Real>{in.x, in.y + square(in.x)}, vertex);
        return in.weight / 2 * choose(in.random() < Real(0.5), Real(0.5) * in.point() + vertex, bent);
    }
};

/// Twisted copies on the vertices of an m-gon.
struct WoggleJs : Variation {
    static constexpr const char* name = "woggle_js";
    static constexpr Parameter parameters[] = {{"m", 2, whole(2, 8), truncated(2, 12)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [sides] = take<1>(setup).all;
        return Values{sides, 1 / sqrt(1.25 * sides)};
    }

    FLAMBEAU_FORMULA {
        const auto [sides, shrink] = take<2>(in).all;
        const Real vertex = floor(sides * in.random());
        const Vec2<Real> twist{is_odd(vertex) ? Real(1) : Real(-1), -1 / (sqrt3<Real> * in.radius())};
        return in.weight *
               (shrink * product(in.point(), twist) + from_polar(Real(1), two_pi<Real> * vertex / sides));
    }
};

/// Reflects the point through a triangle's centre or one of its corners, to half its own radius from there.
struct LaceJs : Variation {
    static constexpr const char* name = "lace_js";
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Real choice = floor(4 * in.random());
        const Vec2<Real> pivot = from_polar(min(choice, Real(1)), choice * two_pi<Real> / 3);
        const Vec2<Real> away = in.point() - pivot;
        return in.weight * swapped(pivot - in.radius() / (2 * nonzero(length(away))) * away);
    }
};

struct ThreepointJs : Variation {
    static constexpr const char* name = "threepoint_js";
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Vec2<Real> rest{(1 - in.y) / 2, (1 - in.x) / 2};
        return dynamics::one_of(in, rest + Real(0.5) * Vec2<Real>{in.x, -in.y}, swapped(in.point()), rest);
    }
};

struct InvtreeJs : Variation {
    static constexpr const char* name = "invtree_js";
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Vec2<Real> inverse{1 / (in.x + 1), 1 / (in.y + 1)};
        return dynamics::one_of(in, Real(0.5) * in.point(), {inverse.x, in.y * inverse.y},
                                {in.x * inverse.x, inverse.y});
    }
};

struct HadamardJs : Variation {
    static constexpr const char* name = "hadamard_js";
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        return Real(0.5) * dynamics::one_of(in, in.point(), {in.y, -in.x - 1}, {-in.y - 1, in.x});
    }
};

/// The three Moebius maps of the Apollonian gasket.
struct Apollony : Variation {
    static constexpr const char* name = "apollony";
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Vec2<Real> image = quotient(Vec2<Real>{3, 0}, Vec2<Real>{1 + sqrt3<Real>, 0} - in.point()) -
                                 Vec2<Real>{sqrt3<Real> - 1, 0};
        const Real choice = in.random() - Real(0.25);
        const Vec2<Real> third_turn{Real(-0.5), side(choice) * sqrt3<Real> / 2};
        return in.weight * choose(choice < Real(0.25), quotient(third_turn, image), image);
    }
};

}  // namespace flambeau::variations
