// Variations that make hearts, petals and other lobed figures.
#pragma once

#include "genome/variations/polygon_geometry.h"

namespace flambeau::variations {

/// A leaning ellipse, whose left half is flipped.
struct Xheart : Variation {
    static constexpr const char* name = "xheart";
    static constexpr Parameter parameters[] = {{"angle", 0, real(-1, 1)}, {"ratio", 0, real(-0.5, 1)}};

    static auto prepare(const Setup& setup) {
        const auto [angle, ratio] = take<2>(setup).all;
        const Vec2<double> lean = from_polar(1.0, pi<double> / 8 * (2 + angle));
        return Values{lean.x, lean.y, 6 + 2 * ratio};
    }

    FLAMBEAU_FORMULA {
        const auto [lean_x, lean_y, height] = take<3>(in).all;
        const Vec2<Real> p = product(Vec2<Real>{4 * in.x, height * in.y}, Vec2<Real>{lean_x, lean_y});
        return in.weight / (in.radius_squared() + 4) * Vec2<Real>{p.x, p.x > 0 ? p.y : -p.y};
    }
};

struct Cardioid : Variation {
    static constexpr const char* name = "cardioid";
    static constexpr Parameter parameters[] = {{"a", 1, whole(1, 6)}};

    FLAMBEAU_FORMULA {
        const auto [lobes] = take<1>(in).all;
        const Real hole = max(1 + sin(lobes * in.angle()), Real(0));
        return polygons::at_radius(in.point(), in.weight * sqrt(in.radius_squared() + hole));
    }
};

struct Flowerdb : Variation {
    static constexpr const char* name = "flowerdb";
    static constexpr Parameter parameters[] = {
        {"petals", 6, whole(3, 9)}, {"petal_split", 0, whole(0, 2)}, {"petal_spread", 1, real(0, 2)}};

    FLAMBEAU_FORMULA {
        const auto [petals, split, spread] = take<3>(in).all;
        const Real phase = petals * in.angle();
        return in.weight * abs((spread + sin(phase)) * cos(split * phase)) * in.point();
    }
};

/// Scales the distance beyond `radius` by a power of a wave.
struct Blob2 : Variation {
    static constexpr const char* name = "blob2";
    static constexpr Parameter parameters[] = {
        {"mode", 0.5, whole(-1, 1)},      {"n", 1, whole(2, 8)},
        {"radius", 0, real(0, 1)},        {"prescale", 1, real(0.5, 2)},
        {"postscale", 0.5, real(0.3, 1)}, {"symmetry", 0, real(-1, 1), between(-1, 1)},
        {"compensation", 0, real(0, 1)}};
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) {
        const auto [mode, waves, radius, exponent, scale, bias, compensation] = take<7>(setup).all;
        const double crest = scale * (mode == 0 ? 1 : mode);
        const double trough = scale * (mode == 0 ? -1 : mode);
        return Values{waves, radius, exponent, bias, 1 / (1 + compensation * abs(bias)), crest, trough};
    }

    FLAMBEAU_FORMULA {
        const auto [waves, radius, exponent, bias, gain, crest, trough] = take<7>(in).all;
        const Real r = in.radius();
        const Real wave = gain * (sin(waves * in.angle()) + bias);
        const Real stretch = (wave < 0 ? trough : crest) * pow(abs(wave), exponent);
        return in.weight * polygons::at_radius(in.point(), r < radius ? r : lerp(radius, r, stretch));
    }
};

/// The curve r = 1 / cos(n a), filled at random unless the thickness is 0.
struct Epispiral : Variation {
    static constexpr const char* name = "epispiral";
    static constexpr Parameter parameters[] = {
        {"n", 6, whole(2, 8)}, {"thickness", 0, real(0, 1)}, {"holes", 1, real(0, 1.5)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [n, thickness, holes] = take<3>(setup).all;
        return Values{n, thickness, holes, thickness == 0 ? 1.0 : 0.0};
    }

    FLAMBEAU_FORMULA {
        const auto [n, thickness, holes, size] = take<4>(in).all;
        const Real radius = (size + thickness * in.random()) / cos(n * in.angle()) - holes;
        return polygons::at_radius(in.point(), in.weight * radius);
    }
};

/// With no thickness it is only a circle.
struct EpispiralInApophysis : Epispiral {
    static constexpr const char* name = "epispiral";
    static constexpr u32 meant = in_apophysis;

    static auto prepare(const Setup& setup) {
        const auto [n, thickness, holes] = take<3>(setup).all;
        return Values{n, thickness, holes, 0.0};
    }
};

struct Petal : Variation {
    static constexpr const char* name = "petal";

    FLAMBEAU_FORMULA {
        const SinCos<Real> turn = sincos(in.x);
        const Vec2<Real> p = cos(in.y) * Vec2<Real>{turn.cos, turn.sin};
        return in.weight * turn.cos * Vec2<Real>{p.x * p.x * p.x, p.y * p.y * p.y};
    }
};

/// Foci, with each coordinate disturbed by a ripple that quickens as it nears 1.
struct Dragonfire : Variation {
    static constexpr const char* name = "dragonfire";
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

/// Horseshoe, skewed, with a wave in each coordinate's scale. `mode` chooses what the waves are of.
struct Unicorngaloshen : Variation {
    static constexpr const char* name = "unicorngaloshen";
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
