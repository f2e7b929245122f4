// Maps that move each point along its line through the origin.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Rings3 : Variation {
    static constexpr const char* name = "rings3";
    static constexpr About about{"Cuts the plane into rings as `rings2` does, and spaces them by `n`.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {{"val", 0.01, real(0.2, 1)}, {"n", 0, real(-1, 1)}};

    static auto prepare(const Setup& setup) {
        return Values{square(setup.constants[0]) + 1e-8, setup.constants[1]};
    }

    FLAMBEAU_FORMULA {
        const auto [width, spacing] = take<2>(in).all;
        const Real r = nonzero(in.radius());
        const Real start = 2 * width * floor((r / width + 1) / 2);
        return in.weight * (2 - width - (start + spacing * (start * (1 - width) - 1)) / r) * in.point();
    }
};

/// It works on the sum so far, which it weights again. With `hide_inner`, a point of the inside is replaced
/// by the last result.
struct Ringer : Variation {
    static constexpr const char* name = "ringer";
    static constexpr About about{"Makes `GlynnSim3`, and crops the sum to an outer circle.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"hide_inner", 0, whole(0, 1), truncated(0, 1)},
                                               {"innerradius", 0.5, real(0.1, 0.6)},
                                               {"outerradius", 1, real(0.7, 1.5)},
                                               {"thickness", 0, real(0, 0.3), between(0, 1)},
                                               {"contrast", 0, real(0, 1), between(0, 1)},
                                               {"pow", 1, real(0.5, 1.5)},
                                               {"scatter_area", 0, real(0, 1), between(-1, 1)},
                                               {"hide_outer", 1, whole(0, 1), truncated(0, 1)}};
    static constexpr int draws = 3;
    static constexpr u32 uses = uses_sum | uses_hiding | uses_memory;
    static constexpr bool is_scalar = true;

    // It gives no z, even in a flame that preserves z.
    FLAMBEAU_SOLID_FORMULA {
        const auto [hides_inside, radius, limit, thickness, contrast, power, scatter, hides_outside] =
            take<8>(in).all;
        Real* const memory = in.state.memory;
        const Real outer = radius + thickness;
        const Real choice = in.random();
        Vec2<Real> p = in.state.sum.xy();
        if (in.radius() >= outer) {
            const Real ratio = radius / in.radius();
            p = p +
                in.weight * (choice < contrast * any_pow(ratio, abs(power)) ? square(ratio) : 1) * in.point();
        } else if (hides_inside == 0) {
            const Real inner = square(radius) / outer;
            p = p + in.weight * (choice < outer / (outer + inner) ? outer : inner) * in.random_direction();
        } else {
            p = choose(memory[2] == 1, Vec2<Real>{memory[0], memory[1]}, Vec2<Real>{0, 0});
        }
        memory[0] = p.x;
        memory[1] = p.y;
        memory[2] = 1;
        const bool is_outside = length(p) > limit;
        in.state.is_hidden = is_outside && hides_outside != 0;
        if (is_outside) p = (in.state.is_hidden ? 0 : (limit + scatter * in.random() / 2) / length(p)) * p;
        in.state.sum.x = in.state.sum.y = 0;
        return with_z(in.weight * p, Real(0));
    }
};

struct DevilWarp : Variation {
    static constexpr const char* name = "devil_warp";
    static constexpr About about{
        "Pinches the middle of the plane along x, and stretches it along y. The weight has no effect.",
        "dark-beam"};
    static constexpr Parameter parameters[] = {{"a", 2, real(0, 3)},           {"b", 1, real(0, 3)},
                                               {"effect", 1, real(-1.5, 1.5)}, {"warp", 0.5, real(0.2, 1)},
                                               {"rmin", -0.24, real(-1, 0)},   {"rmax", 100, real(1, 100)}};
    static constexpr bool is_scalar = true;
    static constexpr u32 traits = acts_without_weight;

    FLAMBEAU_FORMULA {
        const auto [a, b, effect, power, least, most] = take<6>(in).all;
        const Real inverse = 1 / in.radius_squared();
        const Real growth = any_pow(square(in.x) + b * inverse * square(in.y), power) -
                            any_pow(square(in.y) + a * inverse * square(in.x), power);
        return (1 + effect * (growth > most ? most : max(growth, least))) * in.point();
    }
};

struct TargetSp : Variation {
    static constexpr const char* name = "target_sp";
    static constexpr About about{
        "Gives every other arm of a logarithmic spiral a half turn. The weight has no effect.",
        "Michael Faber and dark-beam"};
    static constexpr Parameter parameters[] = {{"twist", 0, real(-1, 1)},
                                               {"n_of_sp", 1, whole(1, 4), truncated()},
                                               {"size", 2, real(0.5, 3.5)},
                                               {"tightness", 0.625, real(0.5, 0.75)}};
    static constexpr u32 traits = acts_without_weight;

    static auto prepare(const Setup& setup) {
        const auto [twist, arms, size, tightness] = take<4>(setup).all;
        const Vec2<double> turn = from_polar(1.0, pi<double> * twist);
        return Values{turn.x, turn.y, arms, size, tightness};
    }

    FLAMBEAU_FORMULA {
        const auto [cosine, sine, arms, size, tightness] = take<5>(in).all;
        const Real place = tightness / 2 * log(in.radius_squared()) + arms * (inv_pi<Real> * in.angle() + 1);
        const Real within = fmod(abs(place < 0 ? place - size / 2 : place), size);
        return (within < size / 2 ? Real(1) : Real(-1)) * product(in.point(), {cosine, sine});
    }
};

struct Fresnel : Variation {
    static constexpr const char* name = "fresnel";
    static constexpr About about{
        "Shrinks the plane by a saw tooth of the distance from a centre, and takes the place of the sum.",
        "JWildfire"};
    static constexpr Parameter parameters[] = {
        {"x0", 0, real(-1, 1)}, {"y0", 0, real(-1, 1)}, {"ring", -2, real(-4, 4)}};
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_FORMULA {
        const auto [x, y, frequency] = take<3>(in).all;
        in.state.sum.x = in.state.sum.y = 0;
        return in.weight * fraction(frequency * length(in.point() - Vec2<Real>{x, y})) * in.point();
    }
};

struct Bulge : Variation {
    static constexpr const char* name = "bulge";
    static constexpr About about{"Raises the radius to the power `N`.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"N", 2, real(0.3, 3)}};

    FLAMBEAU_FORMULA { return in.weight * pow(in.radius_squared(), (in.constants[0] - 1) / 2) * in.point(); }
};

}  // namespace flambeau::variations
