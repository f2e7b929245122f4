// Parametric curves that are traced at random, whatever the point.
#pragma once

#include "genome/variations/shared/complex_functions.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Spirograph : Variation {
    static constexpr const char* name = "Spirograph";
    static constexpr About about{"Draws an epitrochoid, smeared along the diagonal.", "Fractorium"};
    static constexpr Parameter parameters[] = {
        {"a", 3, real(0.2, 3)},      {"b", 2, real(0.1, 2)},      {"d", 1, real(-1, 1)},
        {"tmin", -1, real(-20, -1)}, {"ymin", -1, real(-0.1, 0)}, {"tmax", 1, real(1, 20)},
        {"ymax", 1, real(0, 0.1)},   {"c1", 0, real(-1, 1)},      {"c2", 0, real(-1, 1)}};
    static constexpr int draws = 2;
    static constexpr bool is_added = true;
    static constexpr Setting jwildfire_defaults[] = {{"d", 0}};

    static auto prepare(const Setup& setup) {
        const auto [fixed, rolling, extra, t_min, y_min, t_max, y_max, arm_x, arm_y] = take<9>(setup).all;
        return Values{
            fixed + rolling + extra, (fixed + rolling) / rolling, t_min, t_max, y_min, y_max, arm_x, arm_y};
    }

    FLAMBEAU_FORMULA {
        const auto [orbit, spin, t_min, t_max, y_min, y_max, arm_x, arm_y] = take<8>(in).all;
        const Real t = lerp(t_min, t_max, in.random());
        const Real smear = lerp(y_min, y_max, in.random());
        const SinCos<Real> arm = sincos(spin * t);
        return in.weight *
               (from_polar(orbit, t) + Vec2<Real>{smear - arm_x * arm.cos, smear - arm_y * arm.sin});
    }
};

struct Spirograph3D : Variation {
    static constexpr const char* name = "spirograph3D";
    static constexpr About about{
        "Draws an epitrochoid that also swings in z. The mode chooses how its line is thickened.",
        "JWildfire"};
    static constexpr Parameter parameters[] = {{"a", 1, real(0.5, 1.5)},
                                               {"b", -0.3, real(-0.8, -0.2)},
                                               {"c", 0.4, real(0.1, 0.8)},
                                               {"tmin", 0, real(0, 10)},
                                               {"tmax", 1000, real(30, 300)},
                                               {"width", 0, real(0, 0.1)},
                                               {"mode", 0, whole(0, 4), rounded(0, 4)},
                                               {"direct_color", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 13;
    static constexpr u32 uses = uses_color;

    /// A random offset from the line, for a width of 1. It takes twelve draws.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec3<Real> thickening(const Input<Real, Random>& in, Real mode, Real t) {
        const auto in_cube = [&in]() FLAMBEAU_INLINE_LAMBDA {
            return Vec3<Real>{in.random(), in.random(), in.random()} - Vec3<Real>{0.5, 0.5, 0.5};
        };
        const Vec3<Real> box = in_cube();
        Vec3<Real> bell = box + in_cube();
        bell = bell + in_cube();
        bell = bell + in_cube();
        // Three sines, a third of a turn apart.
        const SinCos<Real> twist = sincos(36 * t);
        const Real lead = sqrt3<Real> * twist.cos;
        const Vec3<Real> ribbon{twist.sin, (lead - twist.sin) / 2, (-lead - twist.sin) / 2};

        Vec3<Real> offset = box.x * choose(mode == 1, ribbon, Vec3<Real>{1, 1, 1});
        offset = choose(mode == 2, box, offset);
        offset = choose(mode == 3, Real(0.5) * bell, offset);
        return choose(mode == 4, Vec3<Real>{side(box.x), 0, 0}, offset);
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [fixed, rolling, arm, first, last, width, mode, is_colored] = take<8>(in).all;
        const Real t = lerp(first, last, in.random());
        const Vec2<Real> pen = from_polar(arm, (fixed + rolling) / rolling * t);
        const Real lap = t / two_pi<Real>;
        in.state.color = is_colored != 0 ? lap - trunc(lap) : in.state.color;
        return in.weight *
               (with_z(from_polar(fixed + rolling, t) - pen, pen.y) + width * thickening(in, mode, t));
    }
};

struct Lissajous : Variation {
    static constexpr const char* name = "Lissajous";
    static constexpr About about{"Draws a Lissajous figure.", "Jed Kelsey"};
    static constexpr Parameter parameters[] = {{"tmin", -pi<double>, real(-2 * pi<double>, -1)},
                                               {"tmax", pi<double>, real(1, 2 * pi<double>)},
                                               {"a", 3, whole(1, 7)},
                                               {"b", 2, whole(1, 7)},
                                               {"c", 0, real(-0.2, 0.2)},
                                               {"d", 0, real(-pi<double>, pi<double>)},
                                               {"e", 0, real(0, 0.2)}};
    static constexpr int draws = 2;
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA {
        const auto [t_min, t_max, x_rate, y_rate, drift, phase, smear] = take<7>(in).all;
        const Real t = lerp(t_min, t_max, in.random());
        const Real shift = drift * t + smear * (in.random() - Real(0.5));
        return in.weight * Vec2<Real>{sin(x_rate * t + phase) + shift, sin(y_rate * t) + shift};
    }
};

/// Two damped pendulums on each axis, each with an amplitude, a frequency, a phase and a damping.
struct HarmonographJs : Variation {
    static constexpr const char* name = "harmonograph_js";
    static constexpr About about{"Draws the trace of two damped pendulums on each axis.", "Jesus Sosa"};
    // JWildfire's editor draws the others from the seed, which has no effect of its own.
    static constexpr Parameter parameters[] = {
        {"seed", 1234, whole(0, 9999)},          {"time", 100, whole(20, 200), truncated()},
        {"a1", 128, whole(0, 180), truncated()}, {"f1", 5, whole(-5, 5)},
        {"p1", 113, whole(0, 180), truncated()}, {"d1", 0.001, real(0, 0.01)},
        {"a2", 0, whole(0, 180), truncated()},   {"f2", 3, whole(-5, 5)},
        {"p2", 33, whole(0, 180), truncated()},  {"d2", 0.001, real(0, 0.01)},
        {"a3", 49, whole(0, 180), truncated()},  {"f3", -4, whole(-5, 5)},
        {"p3", 57, whole(0, 90), truncated()},   {"d3", 0.001, real(0, 0.01)},
        {"a4", 97, whole(0, 180), truncated()},  {"f4", 1, whole(-5, 5)},
        {"p4", 68, whole(0, 90), truncated()},   {"d4", 0.001, real(0, 0.01)}};
    static constexpr int draws = 1;
    static constexpr u32 traits = drops_z_in_jwildfire;

    template <class Real>
    FLAMBEAU_INLINE static SinCos<Real> swing(const Real* pendulum, Real time) {
        const auto [amplitude, frequency, phase, damping] = take_from<4>(pendulum).all;
        const Vec2<Real> phasor =
            from_polar(amplitude * exp(-damping * time), frequency * time + phase * degree<Real>);
        return {phasor.y, phasor.x};
    }

    FLAMBEAU_FORMULA {
        const Real time = in.constants[1] * in.random();
        const Real* const pendulums = in.constants + 2;
        return in.weight / 180 *
               Vec2<Real>{swing(pendulums, time).sin + swing(pendulums + 4, time).sin,
                          swing(pendulums + 8, time).cos + swing(pendulums + 12, time).cos};
    }
};

/// A Weierstrass function round a circle: each term is `a` times as fast as the last, and turns the other
/// way.
struct CrownJs : Variation {
    static constexpr const char* name = "crown_js";
    static constexpr About about{"Draws a Weierstrass function round a circle, like a crown.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"a", 5, whole(2, 8)},
                                               {"b", 0.6309297535714574, real(0.5, 1)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_color | uses_sum;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        const auto [speedup, smoothness] = take<2>(setup).all;
        return Values{speedup, pow(speedup, -smoothness)};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [speedup, decay] = take<2>(in).all;
        // Float would lose the phase of the later terms.
        double turns = static_cast<double>(in.random()) - 0.5;
        Real amplitude = 1;
        Vec2<Real> point{};
        for (int term = 0; term < 14; ++term) {
            turns *= static_cast<double>(speedup);
            amplitude *= decay;
            const SinCos<Real> turn = sincos_near(two_pi<Real> * static_cast<Real>(fraction(turns)));
            point = point + amplitude * Vec2<Real>{term % 2 == 0 ? turn.sin : -turn.sin, turn.cos};
        }
        const Vec2<Real> total = in.state.sum.xy() + in.weight * point;
        in.state.color = fraction(dot(total, total));
        return in.weight * with_z(point, square(dot(point, point)));
    }
};

/// A random point of the double spiral tanh((1 + ia) t), or of the conjugate of coth((1 + ia) t).
template <bool IsCotangent>
struct TangentSpiral : Variation {
    static constexpr Parameter parameters[] = {{"a", 4, real(1, 10)}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [winding] = take<1>(in).all;
        const Real t = pi<Real> * (in.random() - Real(0.5));
        const Trigonometry<Real> z(winding * t, t);
        const Real norm = square(z.h.sinh) + square(IsCotangent ? z.t.sin : z.t.cos);
        const Real across = z.t.sin * z.t.cos;
        return in.weight / nonzero(norm) * Vec2<Real>{z.h.sinh * z.h.cosh, IsCotangent ? -across : across};
    }
};

struct TanhSpiral : TangentSpiral<false> {
    static constexpr const char* name = "tanh_spiral";
    static constexpr About about{"Draws the double spiral tanh((1 + ia) t).", "Fractorium"};
};

struct CothSpiral : TangentSpiral<true> {
    static constexpr const char* name = "coth_spiral";
    static constexpr About about{"Draws the conjugate of the double spiral coth((1 + ia) t).", "Fractorium"};
};

}  // namespace flambeau::variations
