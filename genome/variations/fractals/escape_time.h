// Escape-time fractals as height maps: a random point of a window is raised and coloured by the number of
// steps that its orbit takes to escape.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// `Map::next(z, start, own)` takes a step, given the parameters that follow the shared ones.
template <class Map>
struct EscapeTime : Variation {
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_color | uses_hiding | uses_memory;
    static constexpr bool is_scalar = true;

    static constexpr int shared_parameters = 19, most_iterations = 10000, most_attempts = 250;

    template <class Real>
    struct Orbit {
        Vec2<Real> start;
        Real count;  ///< One more than the steps that it took, or -1 if no orbit would do.
    };

    /// Tries starts until one's count is within the limits. As in JWildfire, the test for escape is a step
    /// late.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Orbit<Real> search(const Input<Real, Random>& in, Stream<Real>& random,
                                              bool is_in_place) {
        const auto [iterations, left, right, top, bottom, draws_orbits, least, most, attempts, shortest] =
            take<10>(in).all;
        const int tries = draws_orbits > 0 ? int{most_attempts}
                                           : min(to_int(attempts), is_in_place ? 1 : int{most_attempts});
        const int limit = min(to_int(iterations), int{most_iterations});
        for (int i = 0; i < tries; ++i) {
            const Vec2<Real> start =
                choose(is_in_place, in.point(),
                       Vec2<Real>{lerp(left, right, random()), lerp(top, bottom, random())});
            Vec2<Real> z = start;
            int steps = 0;
            bool has_escaped = false;
            for (; steps < limit && !has_escaped; ++steps) {
                has_escaped = dot(z, z) >= 4;
                // A lost orbit never escapes.
                if (!has_escaped && !(dot(z, z) < 4)) steps = limit - 1;
                z = Map::next(z, start, in.constants + shared_parameters);
            }
            const auto count = Real(steps + 1);
            const bool is_clipped = (most < 0 && count >= iterations + most) || (least > 0 && count <= least);
            if (draws_orbits > 0 ? has_escaped && count > shortest : !is_clipped) return {start, count};
        }
        return {{}, tries > 0 ? Real(-1) : Real(0)};
    }

    /// A Buddhabrot draws the orbits that escape, a step for each point. The memory has the orbit and the
    /// steps that are drawn.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> follow(const Input<Real, Random>& in, const Orbit<Real>& orbit,
                                             Real steps) {
        Real* const memory = in.state.memory;
        memory[0] = orbit.start.x;
        memory[1] = orbit.start.y;
        memory[2] = orbit.count;
        memory[3] = steps;
        Vec2<Real> z = orbit.start;
        for (int i = min(to_int(steps), most_iterations + 1); i > 0; --i)
            z = Map::next(z, orbit.start, in.constants + shared_parameters);
        in.state.color = saturate(in.state.color + steps / orbit.count);
        return z;
    }

    FLAMBEAU_SOLID_FORMULA {
        const Real iterations = in.constants[0];
        const bool draws_orbits = in.constants[5] > 0;
        const auto [shortest, is_colored, relief, scale, offset_x, offset_y, offset_z, wall_share,
                    is_logarithmic, is_color_only] = take_from<10>(in.constants + 9).all;
        Stream<Real> random(in);
        const Real* const memory = in.state.memory;
        const bool is_under_way = draws_orbits && memory[3] < memory[2];
        const bool is_in_place = is_color_only > 0 && !draws_orbits;
        const Orbit<Real> orbit =
            is_under_way ? Orbit<Real>{{memory[0], memory[1]}, memory[2]} : search(in, random, is_in_place);
        in.state.is_hidden = orbit.count < 0 || (draws_orbits && in.state.is_hidden);
        if (orbit.count < 0) return {};

        const Vec2<Real> offset{offset_x, offset_y};
        if (draws_orbits) {
            const Real steps = (is_under_way ? memory[3] : max(shortest, Real(0))) + 1;
            return in.weight * scale * with_z(follow(in, orbit, steps) + offset, Real(0));
        }
        const auto height = [&](Real count) FLAMBEAU_INLINE_LAMBDA {
            return is_logarithmic == 1 ? log(1 + count / iterations) * Real(0.4342944819032518)
                                       : count / iterations;
        };
        const Real down_the_wall = random() < wall_share ? random() : Real(0);
        const Real z =
            relief / 10 * lerp(height(orbit.count), height(orbit.count - 1), down_the_wall) + offset_z;
        const Real color = in.state.color + orbit.count / iterations;
        if (is_colored != 0) in.state.color = saturate(color > 1 ? color - 1 : color);
        return in.weight * scale * with_z(choose(is_in_place, Vec2<Real>{}, orbit.start + offset), z);
    }
};

namespace escape_time {

template <class Real>
FLAMBEAU_INLINE Vec2<Real> whole_power(Vec2<Real> z, Real power) {
    Vec2<Real> result = product(z, z);
    for (int i = min(to_int(power), 32); i > 2; --i) result = product(result, z);
    return result;
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> beaded(Vec2<Real> z, Vec2<Real> c) {
    return product(c, z) - quotient(c, z);
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> seed_in(const Real* own) {
    return {own[0], own[1]};
}

inline constexpr Parameter power{"power", 2, whole(2, 5), rounded(2, 32)};

}  // namespace escape_time

#define FLAMBEAU_ESCAPE_PARAMETERS(left, right, reach, least, scale, offset)                                 \
    {"max_iter", 100, whole(30, 100), rounded(1, 10000)}, {"xmin", left, real(left, (left) / 2)},            \
        {"xmax", right, real((right) / 2, right)}, {"ymin", -(reach), real(-(reach), -(reach) / 2)},         \
        {"ymax", reach, real((reach) / 2, reach)}, {"buddhabrot_mode", 0, whole(0, 0), rounded()},           \
        {"clip_iter_min", least, whole(1, 4), rounded()}, {"clip_iter_max", -5, whole(-10, -1), rounded()},  \
        {"max_clip_iter", 3, whole(1, 5), rounded()}, {"buddhabrot_min_iter", 7, whole(3, 10), rounded()},   \
        {"direct_color", 1, whole(0, 1), rounded()}, {"scalez", 1, real(0, 2)},                              \
        {"scale", scale, real(1, 4)}, {"offsetx", offset, real(-0.5, 0.5)}, {"offsety", 0, real(-0.5, 0.5)}, \
        {"offsetz", 0, real(-0.2, 0.2)}, {"z_fill", 0, real(0, 1), between(0, 1)},                           \
        {"z_logscale", 0, whole(0, 1), rounded(0, 1)}, {                                                     \
        "color_only", 0, whole(0, 0), rounded(0, 1)                                                          \
    }

#define FLAMBEAU_ESCAPE_STEP                                                                \
    template <class Real>                                                                   \
    FLAMBEAU_INLINE static Vec2<Real> next(Vec2<Real> z, [[maybe_unused]] Vec2<Real> start, \
                                           [[maybe_unused]] const Real* own)

struct MandelbrotStep {
    FLAMBEAU_ESCAPE_STEP { return escape_time::whole_power(z, own[0]) + start; }
};

struct FractMandelbrot : EscapeTime<MandelbrotStep> {
    static constexpr const char* name = "fract_mandelbrot_wf";
    static constexpr About about{"Draws the escape times round the Mandelbrot set, or its Buddhabrot.",
                                 "Andreas Maschke"};
    static constexpr Parameter parameters[] = {FLAMBEAU_ESCAPE_PARAMETERS(-2.35, 0.75, 1.2, 3, 4, 0.55),
                                               escape_time::power};
};

struct JuliaStep {
    FLAMBEAU_ESCAPE_STEP { return escape_time::whole_power(z, own[2]) + escape_time::seed_in(own); }
};

struct FractJulia : EscapeTime<JuliaStep> {
    static constexpr const char* name = "fract_julia_wf";
    static constexpr About about{"Draws the escape times round a Julia set.", "Andreas Maschke"};
    static constexpr Parameter parameters[] = {FLAMBEAU_ESCAPE_PARAMETERS(-1.0, 1.0, 1.2, 4, 3.8, 0),
                                               {"xseed", 0.35, real(0.3, 0.5)},
                                               {"yseed", 0.09, real(0, 0.2)},
                                               escape_time::power};
};

struct DragonStep {
    FLAMBEAU_ESCAPE_STEP { return product(z - product(z, z), escape_time::seed_in(own)); }
};

struct FractDragon : EscapeTime<DragonStep> {
    static constexpr const char* name = "fract_dragon_wf";
    static constexpr About about{"Draws the escape times of the complex logistic map.", "Andreas Maschke"};
    static constexpr Parameter parameters[] = {FLAMBEAU_ESCAPE_PARAMETERS(-0.25, 1.2, 0.75, 4, 5, -0.5),
                                               {"xseed", 1.4, real(1.2, 1.6)},
                                               {"yseed", 0.85, real(0.7, 1)}};
};

struct MeteorsStep {
    FLAMBEAU_ESCAPE_STEP { return escape_time::beaded(z, start); }
};

struct FractMeteors : EscapeTime<MeteorsStep> {
    static constexpr const char* name = "fract_meteors_wf";
    static constexpr About about{"Draws the escape times of c (z - 1 / z), where c is the starting point.",
                                 "Andreas Maschke"};
    static constexpr Parameter parameters[] = {FLAMBEAU_ESCAPE_PARAMETERS(-1.7, 1.7, 1.1, 3, 5.7, 0)};
};

struct PearlsStep {
    FLAMBEAU_ESCAPE_STEP { return escape_time::beaded(z, escape_time::seed_in(own)); }
};

struct FractPearls : EscapeTime<PearlsStep> {
    static constexpr const char* name = "fract_pearls_wf";
    static constexpr About about{"Draws the escape times of c (z - 1 / z), for a fixed c.",
                                 "Andreas Maschke"};
    static constexpr Parameter parameters[] = {FLAMBEAU_ESCAPE_PARAMETERS(-2.0, 2.0, 2.0, 1, 2.45, 0),
                                               {"xseed", 0, real(-0.1, 0.1)},
                                               {"yseed", -0.31, real(-0.5, -0.2)}};
};

struct SalamanderStep {
    FLAMBEAU_ESCAPE_STEP { return product(product(z, z), escape_time::seed_in(own)) - Vec2<Real>{1, 0}; }
};

struct FractSalamander : EscapeTime<SalamanderStep> {
    static constexpr const char* name = "fract_salamander_wf";
    static constexpr About about{"Draws the escape times of c z^2 - 1.", "Andreas Maschke"};
    static constexpr Parameter parameters[] = {FLAMBEAU_ESCAPE_PARAMETERS(-2.0, 2.0, 2.0, 1, 2.45, 0),
                                               {"xseed", 0.8, real(0.7, 0.9)},
                                               {"yseed", -0.15, real(-0.3, -0.1)}};
};

#undef FLAMBEAU_ESCAPE_PARAMETERS
#undef FLAMBEAU_ESCAPE_STEP

}  // namespace flambeau::variations
