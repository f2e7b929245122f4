// Variations that double the angle about the origin.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Horseshoe : Guarded {
    static constexpr const char* name = "horseshoe";
    static constexpr About about{"Doubles the angle and keeps the radius, which bends lines into horseshoes.",
                                 "flam3"};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        return in.weight / (in.radius() + in.constants[0]) *
               Vec2<Real>{(in.x - in.y) * (in.x + in.y), 2 * in.x * in.y};
    }
};

struct Lens : Variation {
    static constexpr const char* name = "lens";
    static constexpr About about{"Takes half the complex square, which doubles the angle.",
                                 "Tatyana Zabanova"};

    FLAMBEAU_FORMULA { return in.weight / 2 * product(in.point(), in.point()); }
};

struct Excinis : Variation {
    static constexpr const char* name = "excinis";
    static constexpr About about{
        "Takes the complex square, times a chosen function of the weight over the radius.", "Fractorium"};
    static constexpr Parameter parameters[] = {{"lengthscalar", 1, real(0.5, 2)},
                                               {"radiusFunc", 0, whole(0, 4), truncated(0, 4)},
                                               {"eps", 0.1, real(0.05, 0.5)}};

    FLAMBEAU_FORMULA {
        const auto [scale, function, core] = take<3>(in).all;
        const Real radius = scale * in.radius();
        const Real padding = abs(radius) > core ? Real(0) : side(radius) * core;
        const Real ratio = in.weight / nonzero(radius + padding);
        const Real cosine = cos(ratio);
        const Real exponential = exp(ratio);
        const Real logarithm = log(abs(ratio) + abs(padding));
        Real factor = 1 / nonzero(ratio + padding);
        factor = function < 4 ? logarithm : factor;
        factor = function < 3 ? exponential : factor;
        factor = function < 2 ? cosine : factor;
        factor = function < 1 ? ratio : factor;
        return factor * product(in.point(), in.point());
    }
};

struct Unicorngaloshen : Variation {
    static constexpr const char* name = "unicorngaloshen";
    static constexpr About about{
        "Skews `horseshoe`, with a wave in each coordinate's scale. The mode chooses what the waves "
        "follow.",
        "Tatyana Zabanova and chaosfissure"};
    static constexpr Parameter parameters[] = {
        {"mult_x", 1, real(0.5, 2)},       {"mult_y", 1, real(0.5, 2)},
        {"sine", 0, whole(0, 1)},          {"sin_x_amplitude", 1, real(0.3, 1.5)},
        {"sin_x_freq", 0.1, real(0.1, 1)}, {"sin_y_amplitude", 2, real(0.5, 2.5)},
        {"sin_y_freq", 0.2, real(0.1, 1)}, {"mode", 0, whole(0, 4), between(0, 4)}};

    template <class Real>
    FLAMBEAU_INLINE static Real phase(Real mode, Real value, Real log_scale, Real angle) {
        const Real decay = exp(-value);
        const Real logarithm = log_scale * log(abs(value));
        const Real first = mode <= 0 ? value : decay;
        const Real last = mode <= 3 ? logarithm : angle;
        const Real later = mode <= 2 ? 1 / nonzero(value) : last;
        return pi<Real> * (mode <= 1 ? first : later);
    }

    FLAMBEAU_FORMULA {
        const auto [mult_x, mult_y, sine, height_x, rate_x, height_y, rate_y, mode] = take<8>(in).all;
        const Vec2<Real> waves{1 + height_x * sin(rate_x * phase(mode, in.x, Real(1), in.bearing())),
                               2 + height_y * sin(rate_y * phase(mode, in.y, height_y, in.angle()))};
        const Vec2<Real> scale = choose(sine > 0, waves, Vec2<Real>{height_x, height_y});
        return in.weight / nonzero(sqrt(mult_x * square(in.x) + mult_y * square(in.y))) *
               Vec2<Real>{scale.x * (in.x - in.y) * (in.x + mult_y * in.y), scale.y * in.x * in.y};
    }
};

}  // namespace flambeau::variations
