// Maps about two foci.
#pragma once

#include "genome/variations/shared/adapters.h"
#include "genome/variations/shared/complex_functions.h"
#include "genome/variations/shared/focal_coordinates.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Foci : Variation {
    static constexpr const char* name = "foci";
    static constexpr About about{"Bends upright lines into circles round two foci.", "flam3"};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const Vec2<Real> z = cotangent(in.y / 2, in.x / 2);
        return in.weight * Vec2<Real>{-z.y, z.x};
    }
};

struct FociP : Variation {
    static constexpr const char* name = "foci_p";
    static constexpr About about{"Applies `foci` with a weight for each of its two exponentials.",
                                 "Chaosfissure"};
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

struct Dragonfire : Variation {
    static constexpr const char* name = "dragonfire";
    static constexpr About about{
        "Applies `foci`, and disturbs each coordinate by a ripple that quickens as it nears 1.",
        "Tatyana Zabanova and chaosfissure"};
    static constexpr Parameter parameters[] = {{"c1", 0.5, real(0.3, 1)},
                                               {"c2", 0.25, real(0.25, 1)},
                                               {"fuzzyMode", 0, whole(0, 6), between(0, 7)},
                                               {"fuzzyRadius", 1, real(0.1, 1)},
                                               {"fuzzyInterpolationMode", 0, whole(0, 5), between(0, 6)},
                                               {"fuzzyInterpolationPosition", 1, real(0, 0.4)},
                                               {"logScalarFuzzy", two_pi<double>, real(1, 8)},
                                               {"adjustedFuzzyScalar", 0.5, real(0.1, 1)}};

    static double fuzz_share(double mode, double position, double scale) {
        if (mode < 1) return 1;
        if (mode < 2) return position;
        const double t = pi<double> * position;
        if (mode < 3) return scale * (1 - cos(t));
        if (mode < 4) return scale * (1 - tan(t));
        if (mode < 5) return scale * (1 - sinhcosh(t).sinh);
        return scale * (1 - side(t) * log(abs(t) + sqrt(square(t) + 1)));
    }

    /// In the later modes a point takes a fixed step, which the ripple's sign chooses.
    static Vec2<double> step(double mode, double size) {
        if (mode < 5) return {size, size};
        if (mode < 6) return {exp(size), exp(size)};
        return {exp(sin(size)), exp(cos(size))};
    }

    static auto prepare(const Setup& setup) {
        const auto [c1, c2, mode, radius, easing, position, frequency, scale] = take<8>(setup).all;
        const Vec2<double> down = step(mode, -radius);
        const Vec2<double> up = step(mode, radius);
        return Values{mode, frequency, fuzz_share(easing, position, scale), c1, c2, down.x, down.y,
                      up.x, up.y};
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static Real fuzz(const Input<Real, Random>& in, Real value, Real down, Real up) {
        const auto [mode, frequency, share] = take<3>(in).all;
        const Real ripple = cos(frequency / nonzero(log(abs(value))));
        const Real swing = sincos_near(ripple).sin;
        const Real swell = exp(swing);
        const Real scaled = value * ((mode < 3 ? swing : swell) - 1);
        const Real stepped = ripple < 0 ? down : up;
        const Real later = mode < 4 ? scaled : stepped;
        const Real change = share * (mode < 2 ? ripple : later);
        return mode < 1 ? value : value + change;
    }

    FLAMBEAU_FORMULA {
        const auto [c1, c2, down_x, down_y, up_x, up_y] = take_from<6>(in.constants + 3).all;
        const Real rising = c1 * exp(in.x);
        const Real falling = c2 / nonzero(rising);
        const SinCos<Real> turn = sincos(in.y);
        const Real scale = in.weight / nonzero(rising + falling - turn.cos);
        return {fuzz(in, scale * (rising - falling), down_x, up_x), fuzz(in, scale * turn.sin, down_y, up_y)};
    }
};

struct Bipolar : Variation {
    static constexpr const char* name = "bipolar";
    static constexpr About about{"Unrolls the circles round two foci into a strip.", "flam3"};
    static constexpr u32 traits = has_hole_in_cuburn;
    static constexpr Parameter parameters[] = {{"shift", 0, real(-1, 1)}};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const auto [shift] = take<1>(in).all;
        const auto [left, right] = focal_squares(in.point(), Real(1)).all;
        const Real across = inv_pi<Real> * atan2(2 * in.y, in.radius_squared() - 1) - shift;
        return in.weight * Vec2<Real>{inv_pi<Real> / 2 * log(left / right), across - 2 * rint(across / 2)};
    }
};

struct Flux : Variation {
    static constexpr const char* name = "flux";
    static constexpr About about{"Bends the plane round two poles, like the lines of a magnet's field.",
                                 "flam3"};
    static constexpr Parameter parameters[] = {{"spread", 0, real(0.5, 1)}};

    FLAMBEAU_SOLID_FORMULA {
        const auto [spread] = take<1>(in).all;
        const auto [left, right] = focal_squares(in.point(), in.weight).all;
        return with_z(from_polar(in.weight * (2 + spread) * sqrt(sqrt(left / right)),
                                 (atan2(in.y, in.x - in.weight) - atan2(in.y, in.x + in.weight)) / 2),
                      in.z);
    }
};

struct FluxInJwildfire : Flat<Flux> {
    static constexpr const char* name = "flux";
    static constexpr About about{"As `flux`, but z passes through it as through a flat formula.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {{"spread", 0.3, real(0.5, 1)}};
    static constexpr u32 meant = in_jwildfire;
};

struct Deltaa : Variation {
    static constexpr const char* name = "deltaa";
    static constexpr About about{
        "Takes the ratio of the distances to two foci as the radius, at half the angle that they subtend.",
        "Michael Faber"};

    FLAMBEAU_FORMULA {
        const Real ratio = (square(in.x + 1) + square(in.y)) / (square(in.x - 1) + square(in.y));
        return from_polar(in.weight * sqrt(ratio),
                          atan2(2 * in.y, (in.x - 1) * (in.x + 1) + square(in.y)) / 2);
    }
};

}  // namespace flambeau::variations
