// One step of a chaotic map.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Pdj : Variation {
    static constexpr const char* name = "pdj";
    static constexpr About about{"Takes a step of Peter de Jong's attractor.", "flam3"};
    static constexpr Parameter parameters[] = {
        {"a", 0, real(-3, 3)}, {"b", 0, real(-3, 3)}, {"c", 0, real(-3, 3)}, {"d", 0, real(-3, 3)}};
    static constexpr bool weights_z = true;
    static constexpr Setting jwildfire_defaults[] = {{"a", 1}, {"b", 2}, {"c", 3}, {"d", 4}};

    FLAMBEAU_FORMULA {
        const auto [a, b, c, d] = take<4>(in).all;
        return in.weight * Vec2<Real>{sin(a * in.y) - cos(b * in.x), sin(c * in.x) - cos(d * in.y)};
    }
};

struct CliffordJs : Variation {
    static constexpr const char* name = "clifford_js";
    static constexpr About about{"Takes a step of Clifford's attractor.", "JWildfire"};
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
    static constexpr About about{"Takes a step of Svensson's attractor, and takes the place of the sum.",
                                 "Jesus Sosa"};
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

struct LorenzJs : Variation {
    static constexpr const char* name = "lorenz_js";
    static constexpr About about{"Takes one Euler step of Lorenz's equations, and colours in rings.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {{"a", 10, real(8, 12)},        {"b", 28, real(20, 35)},
                                               {"c", 1.66, real(1, 3)},       {"h", 1e-5, real(0.001, 0.02)},
                                               {"centerx", 0, real(-1, 1)},   {"centery", 0, real(-1, 1)},
                                               {"scale", 1000, real(1, 1000)}};
    static constexpr u32 uses = uses_z | uses_color | uses_sum;
    static constexpr Caveat caveat{
        "a point lives for 10,000 steps, in which a slow orbit gets less far than in JWildfire"};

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

template <bool IsSmooth>
struct FoldingMap : Variation {
    static constexpr Parameter parameters[] = {
        {"a", 0.5, real(0.2, 1.5)}, {"b", 1, real(0.2, 1)}, {"c", 1, real(0, 1)}};

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> folded(Vec2<Real> p, Real a, Real b, Real c) {
        return {c - a * (IsSmooth ? square(p.x) : abs(p.x)) + p.y, b * p.x};
    }

    FLAMBEAU_FORMULA {
        const auto [a, b, c] = take<3>(in).all;
        return in.weight * folded(in.point(), a, b, c);
    }
};

struct Henon : FoldingMap<true> {
    static constexpr const char* name = "henon";
    static constexpr About about{"Takes a step of Hénon's map, which folds the plane along a parabola.",
                                 "TyrantWave"};
};

struct Lozi : FoldingMap<false> {
    static constexpr const char* name = "lozi";
    static constexpr About about{"Takes a step of Lozi's map, which folds the plane along a crease.",
                                 "TyrantWave"};
};

struct Mcarpet : Variation {
    static constexpr const char* name = "mcarpet";
    static constexpr About about{"Adds a bubble to Hénon's map.", "FracFx"};
    static constexpr Parameter parameters[] = {
        {"x", 0, real(0, 1.5)}, {"y", 0, real(0, 1.5)}, {"twist", 0, real(0, 1)}, {"tilt", 0, real(-1, 1)}};
    static constexpr Setting jwildfire_defaults[] = {{"x", 1}, {"y", 0.75}, {"twist", 0.5}, {"tilt", -0.25}};

    FLAMBEAU_FORMULA {
        const auto [x, y, twist, tilt] = take<4>(in).all;
        const Vec2<Real> bubble = 4 / (in.radius_squared() + 4) * Vec2<Real>{x * in.x, y * in.y};
        return in.weight * (bubble + Henon::folded(in.point(), twist, tilt, Real(1)));
    }
};

struct QOde : Variation {
    static constexpr const char* name = "q_ode";
    static constexpr About about{
        "Applies the general quadratic map. The weight scales only each coordinate's linear term in "
        "itself.",
        "dark-beam"};
    static constexpr Parameter parameters[] = {
        {"q_ode01", 1, real(-1, 1)}, {"q_ode02", -1, real(-1, 1)}, {"q_ode03", 0, real(-1, 1)},
        {"q_ode04", 0, real(-1, 1)}, {"q_ode05", 0, real(-1, 1)},  {"q_ode06", 0, real(-1, 1)},
        {"q_ode07", 1, real(-1, 1)}, {"q_ode08", 0, real(-1, 1)},  {"q_ode09", 0, real(-1, 1)},
        {"q_ode10", 0, real(-1, 1)}, {"q_ode11", 0, real(-1, 1)},  {"q_ode12", 0, real(-1, 1)}};
    static constexpr Setting jwildfire_defaults[] = {
        {"q_ode01", 0}, {"q_ode02", 1}, {"q_ode07", 0}, {"q_ode08", 1}};
    static constexpr u32 traits = acts_without_weight;

    static auto prepare(const Setup& setup) {
        auto values = take<12>(setup);
        values.all[1] *= setup.weight;
        values.all[10] *= setup.weight;
        return values;
    }

    template <class Real>
    FLAMBEAU_INLINE static Real quadratic(const Real* constants, Vec2<Real> p) {
        const auto [one, x, xx, xy, y, yy] = take_from<6>(constants).all;
        return one + p.x * (x + xx * p.x + xy * p.y) + p.y * (y + yy * p.y);
    }

    FLAMBEAU_FORMULA {
        return {quadratic(in.constants, in.point()), quadratic(in.constants + 6, in.point())};
    }
};

}  // namespace flambeau::variations
