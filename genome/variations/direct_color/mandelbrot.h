// Points of the Mandelbrot set and its relatives, coloured by how their orbits escape.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// Looks for a point outside the set, or with the chance `invert` for one inside. A positive `scatter` looks
/// near the last find, and a negative one near the given point. Mode 1 is the Julia set of the xform's
/// offset, and mode 2 the tricorn.
struct DcMandelbrot : Variation {
    static constexpr const char* name = "dc_mandelbrot";
    static constexpr About about{
        "Draws a Mandelbrot set, a Julia set or the tricorn, coloured by how the orbits escape.",
        "A plugin of Apophysis"};
    static constexpr const char* prefixes = "dcm";
    static constexpr Parameter parameters[] = {{"iter", 25, whole(10, 60), truncated(5, 1000)},
                                               {"miniter", 1, whole(0, 5), truncated(0, 1000)},
                                               {"smooth_iter", 0, whole(0, 2), truncated(0, 100)},
                                               {"retries", 50, whole(10, 50), truncated(0, 250)},
                                               {"mode", 0, whole(0, 2), truncated(0, 5)},
                                               {"pow", 2, whole(2, 4), truncated(-6, 6)},
                                               {"color_method", 0, whole(0, 7), truncated(0, 7)},
                                               {"invert", 0, real(0, 1), between(0, 1)},
                                               {"xmin", -2, real(-2, -1)},
                                               {"xmax", 2, real(1, 2)},
                                               {"ymin", -1.5, real(-1.5, -1)},
                                               {"ymax", 1.5, real(1, 1.5)},
                                               {"scatter", 0, real(-1, 1), between(-1000, 1000)},
                                               {"sx", 0, real(-0.01, 0.01)},
                                               {"sy", 0, real(-0.01, 0.01)},
                                               {"zscale", 0, real(0, 1)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_color | uses_memory;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        Values<double, 18> constants{};
        for (int i = 0; i < 16; ++i) constants.all[i] = setup.constants[i];
        constants.all[16] = setup.affine.ox;
        constants.all[17] = setup.affine.oy;
        return constants;
    }

    struct Orbit {
        Vec2<double> end;
        Vec2<double> before;  ///< x from before the escape, and y from before the last step.
        int steps;            ///< The steps taken, less the extra ones that smooth the count.
    };

    // In double, as the orbit is chaotic and the extra steps soon overflow a float.
    FLAMBEAU_INLINE static Orbit follow(Vec2<double> z, Vec2<double> c, int power, bool conjugates,
                                        int most_steps, int extra_steps) {
        const int magnitude = power < 0 ? -power : power;
        const int exponent = power == 0 ? 2 : magnitude;
        Vec2<double> before = z;
        int steps = 0;
        for (int extra = 0;; ++steps) {
            const double norm = dot(z, z);
            const bool is_going = norm < 4 && steps < most_steps;
            if (!is_going && ++extra > extra_steps) break;
            before = {extra == 0 ? z.x : before.x, z.y};
            if (conjugates) z.y = -z.y;
            if (power == 1) steps = max(steps, most_steps - 1);
            if (exponent > 1) {
                const Vec2<double> base = z;
                for (int i = 1; i < exponent; ++i) z = product(z, base);
                z = z + c;
            }
            if (power < 0 && norm > 0) z = {z.x / norm, -z.y / norm};
        }
        return {z, before, steps - extra_steps};
    }

    /// `time` is the share of the steps that the orbit took.
    template <class Real>
    FLAMBEAU_INLINE static Real color_of(const Orbit& orbit, int method, double time) {
        Vec2<double> p = method == 1 ? orbit.end : orbit.before;
        if (method == 3) p = orbit.end - orbit.before;
        const double turns = p.y == 0 ? 0 : atan2(p.x, p.y) / two_pi<double>;
        double shade = turns;
        if (method == 0) shade = 1;
        if (method == 5) shade = p.y == 0 ? 0 : (0.5 + turns) * dot(p, p);
        if (method == 6) shade = dot(p, p);
        if (method == 7) shade = length(p);
        return static_cast<Real>(fraction(abs(method == 1 || method == 2 ? shade : time * shade)));
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [most, least, extra, retries, mode, power, method, invert] = take<8>(in).all;
        const auto [left, right, bottom, top, scatter, push_x, push_y, height, julia_x, julia_y] =
            take_from<10>(in.constants + 8).all;
        const int most_steps = clamp(to_int(most), 5, 1000);
        const int least_steps = to_int(least);
        const int extra_steps = clamp(to_int(extra), 0, 100);
        const int tries = clamp(to_int(retries), 0, 250) + 1;

        Stream<Real> random(in);
        const bool wants_inside = random() < invert;
        Real* const memory = in.state.memory;
        Vec2<Real> start = scatter < 0 ? in.point() : Vec2<Real>{memory[0], memory[1]};
        bool stays_near = scatter != 0 && abs(start.x) < Real(infinity());
        Orbit orbit{};
        for (int i = 0; i < tries; ++i) {
            const Vec2<Real> draw{random(), random()};
            start = stays_near ? start + scatter / 10 * (draw - Vec2<Real>{0.5, 0.5})
                               : Vec2<Real>{lerp(left, right, draw.x), lerp(bottom, top, draw.y)};
            const Vec2<double> z{static_cast<double>(start.x), static_cast<double>(start.y)};
            const Vec2<double> julia{static_cast<double>(julia_x), static_cast<double>(julia_y)};
            orbit = follow(z, mode == 1 ? julia : z, clamp(to_int(power), -6, 6), mode == 2, most_steps,
                           extra_steps);

            const bool is_inside = orbit.steps >= most_steps;
            const bool is_slow = orbit.steps >= least_steps;
            const bool is_promising = wants_inside ? orbit.steps >= most_steps / 2 : !is_inside;
            stays_near = scatter != 0 && least_steps > 0 && is_slow && is_promising;
            if (wants_inside ? is_inside : is_slow && !is_inside) break;
        }
        memory[0] = stays_near ? start.x : Real(not_a_number());
        memory[1] = start.y;

        const double norm = dot(orbit.end, orbit.end);
        const double smoothing = extra_steps > 0 && norm > 1.1 ? 1 - log(log(norm) / 2) / log(2.0) : 0;
        const double steps = orbit.steps + smoothing;
        const double time = steps / most_steps;
        in.state.color = color_of<Real>(orbit, to_int(method), saturate(time));

        const Vec2<double> push = (steps > 0 ? 1 / steps : 1) * orbit.end;
        return in.weight * Vec3<Real>{start.x + static_cast<Real>(static_cast<double>(push_x) * push.x),
                                      start.y + static_cast<Real>(static_cast<double>(push_y) * push.y),
                                      height == 0 ? 0 : height * static_cast<Real>(time)};
    }
};

}  // namespace flambeau::variations
