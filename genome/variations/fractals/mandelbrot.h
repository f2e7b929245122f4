// Points of the Mandelbrot set and its relatives.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// Searches for points just outside the Mandelbrot set, or inside it if inverted.
/// Having found one outside, it wanders on from there.
struct Mandelbrot : Variation {
    static constexpr const char* name = "mandelbrot";
    static constexpr About about{"Draws the points just outside the Mandelbrot set, or those inside it.",
                                 "JWildfire"};
    static constexpr int most_iterations = 10000;
    // As in JWildfire, a find in the last two attempts only gives the next point somewhere to start.
    static constexpr int attempts = 10;
    // The last two choose JWildfire's random numbers, and have no effect here.
    static constexpr Parameter parameters[] = {{"iter", 100, whole(20, 150), rounded(0, most_iterations)},
                                               {"xmin", -1.6, real(-2, -1)},
                                               {"xmax", 1.6, real(0.5, 1.6)},
                                               {"ymin", -1.2, real(-1.2, -0.6)},
                                               {"ymax", 1.2, real(0.6, 1.2)},
                                               {"invert", 0, whole(0, 1), rounded()},
                                               {"skin", 0.012, real(0.01, 1)},
                                               {"cx", 0, real(-0.05, 0.05)},
                                               {"cy", 0, real(-0.05, 0.05)},
                                               {"rnd_z_range", 0, real(0, 0.5)},
                                               {"max_points", -1, whole(-1, 0)},
                                               {"seed", 1234, whole(0, 9999)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_memory;
    static constexpr bool is_scalar = true;

    FLAMBEAU_SOLID_FORMULA {
        const auto [iterations, left, right, top, bottom, invert, skin, drag_x, drag_y, depth] =
            take<10>(in).all;
        const int limit = min(to_int(iterations), most_iterations);
        Stream<Real> random(in);
        Real* const memory = in.state.memory;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const Vec3<Real> draw{random(), random(), random()};
            const Vec3<Real> fresh{lerp(left, right, draw.x), lerp(top, bottom, draw.y), depth * draw.z};
            const Vec2<Real> stride = (skin + Real(0.001)) * (draw.xy() - Vec2<Real>{0.5, 0.5});
            const Vec3<Real> near{memory[0] + stride.x, memory[1] + stride.y, memory[2]};
            const Vec3<Real> c = choose(abs(near.x) < Real(1e30), near, fresh);

            Vec2<Real> p = c.xy();
            int count = 0;
            for (; count < limit && dot(p, p) < 4; ++count) p = product(p, p) + c.xy();
            const bool is_in_skin = count < limit && static_cast<Real>(10 * count) >= iterations * (1 - skin);
            memory[0] = is_in_skin && skin != 1 ? c.x : Real(not_a_number());
            memory[1] = c.y;
            memory[2] = c.z;
            if (invert > 0 ? count < limit : !is_in_skin) continue;
            if (attempt >= attempts - 2) break;
            return with_z(in.weight * Vec2<Real>{c.x + drag_x * p.x, c.y + drag_y * p.y}, c.z);
        }
        const Real out_of_sight = in.weight * Real(1e5) * (random() - Real(0.5));
        return {out_of_sight, out_of_sight, memory[2]};
    }
};

}  // namespace flambeau::variations
