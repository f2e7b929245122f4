// The descendants of waves2, whose waves have other shapes or change in strength.
#pragma once

#include "genome/variations/shared/branches.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace ripples {

/// The phases of the waves in x and y. The constants open with two scales and two frequencies.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> phases(const Input<Real, Random>& in) {
    return {in.constants[2] * in.y, in.constants[3] * in.x};
}

template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> sines(const Input<Real, Random>& in) {
    return {sin(phases(in).x), sin(phases(in).y)};
}

template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> shifted(const Input<Real, Random>& in, Real wave_x, Real wave_y) {
    return in.weight * Vec2<Real>{in.x + in.constants[0] * wave_x, in.y + in.constants[1] * wave_y};
}

inline constexpr Parameter scale_x{"scalex", 0.05, real(0.02, 0.3)};
inline constexpr Parameter scale_y{"scaley", 0.05, real(0.02, 0.3)};
inline constexpr Parameter frequency_x{"freqx", 7, real(2, 15)};
inline constexpr Parameter frequency_y{"freqy", 13, real(2, 15)};

/// Bessel's J1, by the midpoint rule on his integral, and by Hankel's expansion far from zero.
template <class Real>
FLAMBEAU_INLINE Real bessel(Real x) {
    if (abs(x) < 14) {
        Real sum = 0;
        for (int i = 0; i < 8; ++i) {
            const Real node = sincos_near(Real(2 * i + 1) * (pi<Real> / 32)).sin;
            sum += node * sin(x * node);
        }
        return sum / 8;
    }
    const Real t = 1 / (8 * abs(x));
    const Real even = 1 + t * t * (Real(7.5) - t * t * Real(590.625));
    const Real odd = t * (3 - t * t * (Real(52.5) - t * t * Real(9095.625)));
    const SinCos<Real> turn = sincos(abs(x));
    return side(x) * ((even + odd) * turn.sin + (odd - even) * turn.cos) / sqrt(pi<Real> * abs(x));
}

inline constexpr int gauss_steps = 8;

/// Writes what `elliptic_sine` needs: a rate, a height, and the moduli of Gauss's transformations.
inline void prepare_elliptic_sine(double complement, double* constants) {
    const double stretch = sqrt(1 - min(complement, 0.0));
    double co_modulus = sqrt(abs(complement)) / stretch;
    constants[0] = stretch;
    constants[1] = 1 / stretch;
    for (int i = gauss_steps + 1; i > 1; --i) {
        constants[i] = (1 - co_modulus) / (1 + co_modulus);
        constants[0] /= 1 + constants[i];
        co_modulus = 2 * sqrt(co_modulus) / (1 + co_modulus);
    }
}

/// Jacobi's sn.
template <class Real>
FLAMBEAU_INLINE Real elliptic_sine(Real x, const Real* constants) {
    Real sine = sin(constants[0] * x);
    for (int i = 2; i < gauss_steps + 2; ++i) sine *= (1 + constants[i]) / (1 + constants[i] * square(sine));
    return constants[1] * sine;
}

}  // namespace ripples

struct Waves3 : Variation {
    static constexpr const char* name = "waves3";
    static constexpr About about{"Shifts each coordinate by a wave that swells and fades.",
                                 "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {ripples::scale_x,
                                               ripples::scale_y,
                                               ripples::frequency_x,
                                               ripples::frequency_y,
                                               {"sx_freq sxfreq", 0, real(0, 4)},
                                               {"sy_freq syfreq", 2, real(0, 4)}};

    FLAMBEAU_FORMULA {
        const auto [swell_x, swell_y] = take_from<2>(in.constants + 4).all;
        const Vec2<Real> wave = Real(0.5) * ripples::sines(in);
        return ripples::shifted(in, wave.x * (1 + sin(swell_x * in.y)), wave.y * (1 + sin(swell_y * in.x)));
    }
};

struct Waves42 : Variation {
    static constexpr const char* name = "waves42";
    static constexpr About about{
        "Shifts x by a wave whose strength is random for each band of y, and y by a plain wave.",
        "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {ripples::scale_x,
                                               ripples::scale_y,
                                               ripples::frequency_x,
                                               ripples::frequency_y,
                                               {"cont", 0, whole(0, 1), rounded(0, 1)},
                                               {"yfact", 0.1, real(0, 0.3)},
                                               {"freqx2", 1, real(0.5, 5)}};
    static constexpr bool is_scalar = true;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> banded(const Input<Real, Random>& in, Real bands) {
        const auto [is_binary, drift] = take_from<2>(in.constants + 4).all;
        const double seed = 91.2228 * double(floor(bands * in.y)) + 1 + double(drift) * double(in.y) / 1000;
        const double noise = 43758.5453 * sin(seed);
        const auto strength = Real(noise - trunc(noise));
        const Real step = strength > Real(0.5) ? 1 : 0;
        const Vec2<Real> wave = ripples::sines(in);
        return ripples::shifted(in, wave.x * (is_binary == 1 ? step : square(strength)), wave.y);
    }

    FLAMBEAU_FORMULA { return banded(in, in.constants[6]); }
};

struct Waves4 : Variation {
    static constexpr const char* name = "waves4";
    static constexpr About about{"Makes `waves42` with one band to each wave.", "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {ripples::scale_x,
                                               ripples::scale_y,
                                               ripples::frequency_x,
                                               ripples::frequency_y,
                                               {"cont", 0, whole(0, 1), rounded(0, 1)},
                                               {"yfact", 0.1, real(0, 0.3)}};
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA { return Waves42::banded(in, in.constants[2] / two_pi<Real>); }
};

struct Waves22 : Variation {
    static constexpr const char* name = "waves22";
    static constexpr About about{"Shifts each coordinate by a power of a wave.", "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {ripples::scale_x,
                                               ripples::scale_y,
                                               ripples::frequency_x,
                                               ripples::frequency_y,
                                               {"modex", 0, whole(0, 1), rounded(0, 1)},
                                               {"modey", 0, whole(0, 1), rounded(0, 1)},
                                               {"powerx", 2, whole(1, 9), truncated()},
                                               {"powery", 2, whole(1, 9), truncated()}};

    FLAMBEAU_FORMULA {
        const auto [lift_x, lift_y, power_x, power_y] = take_from<4>(in.constants + 4).all;
        const Vec2<Real> wave = ripples::sines(in);
        return ripples::shifted(in, any_pow(lerp(wave.x, Real(1), lift_x / 2), power_x),
                                any_pow(lerp(wave.y, Real(1), lift_y / 2), power_y));
    }
};

struct Waves23 : Variation {
    static constexpr const char* name = "waves23";
    static constexpr About about{"Shifts each coordinate by saw teeth that rise and fall in turn.",
                                 "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {ripples::scale_x, ripples::scale_y, ripples::frequency_x,
                                               ripples::frequency_y};

    template <class Real>
    FLAMBEAU_INLINE static Real tooth(Real phase) {
        const Real turn = fraction(phase / two_pi<Real>);
        return turn > Real(0.5) ? Real(0.5) - turn : turn;
    }

    FLAMBEAU_FORMULA {
        return ripples::shifted(in, tooth(ripples::phases(in).x), tooth(ripples::phases(in).y));
    }
};

struct Waves2Radial : Variation {
    static constexpr const char* name = "waves2_radial";
    static constexpr About about{"Adds waves that fade in between two radii.", "Tatyana Zabanova"};
    static constexpr const char* prefixes = "w2r";
    static constexpr Parameter parameters[] = {{"scalex w2r_scalex", 0.1, real(0.02, 0.3)},
                                               {"scaley w2r_scaley", 0.1, real(0.02, 0.3)},
                                               {"freqx w2r_freqx", 7, real(2, 15)},
                                               {"freqy w2r_freqy", 13, real(2, 15)},
                                               {"null w2r_null", 2, real(0, 1)},
                                               {"distance w2r_distance", 10, real(1, 5)}};

    FLAMBEAU_FORMULA {
        const auto [inner, outer] = take_from<2>(in.constants + 4).all;
        const Real strength = saturate((in.radius() - inner) / max(outer - inner, Real(1e-30)));
        const Vec2<Real> wave = strength * ripples::sines(in);
        return ripples::shifted(in, wave.x, wave.y);
    }
};

struct Wavesn : Variation {
    static constexpr const char* name = "wavesn";
    static constexpr About about{"Takes a random root of the point, and adds waves to it.", "Fractorium"};
    static constexpr Parameter parameters[] = {{"freqx", 2, real(1, 6)},     {"freqy", 2, real(1, 6)},
                                               {"scalex", 1, real(0, 1)},    {"scaley", 1, real(0, 1)},
                                               {"incx", 0, real(-0.5, 0.5)}, {"incy", 0, real(-0.5, 0.5)},
                                               {"power", 1, whole(1, 5)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [frequency_x, frequency_y, scale_x, scale_y, growth_x, growth_y, power] =
            take<7>(setup).all;
        const auto [branches, inverse_power, exponent] = root_constants(power == 0 ? 2 : power, 1).all;
        return Values{trunc(branches), inverse_power, exponent, frequency_x, frequency_y,
                      scale_x,         scale_y,       growth_x, growth_y};
    }

    FLAMBEAU_FORMULA {
        const auto [frequency_x, frequency_y, scale_x, scale_y, growth_x, growth_y] =
            take_from<6>(in.constants + 3).all;
        const Root<Real> root = random_root<false>(in);
        const Vec2<Real> p = from_polar(root.radius, root.angle);
        return in.weight * Vec2<Real>{p.x + (scale_x + growth_x * abs(p.x)) * sin(frequency_x * p.y) / 2,
                                      p.y + (scale_y + growth_y * abs(p.y)) * sin(frequency_y * p.x) / 2};
    }
};

/// Waves of a power of the coordinate. A power at or just above zero means Jacobi's sn, and one just below
/// means Bessel's J1.
struct Waves2b : Variation {
    static constexpr const char* name = "waves2b";
    static constexpr About about{
        "Shifts each coordinate by a wave of a power of the other, or by an elliptic or Bessel function.",
        "dark-beam"};
    static constexpr Parameter parameters[] = {{"freqx", 2, real(1, 6)},
                                               {"freqy", 2, real(1, 6)},
                                               {"pwx", 1, real(0.5, 2), between(-10, 10)},
                                               {"pwy", 1, real(0.5, 2), between(-10, 10)},
                                               {"scalex", 1, real(0, 1)},
                                               {"scaleinfx", 1, real(0, 1)},
                                               {"scaley", 1, real(0, 1)},
                                               {"scaleinfy", 1, real(0, 1)},
                                               {"unity", 1, real(0.5, 2)},
                                               {"jacok", 0.25, real(-1, 1), between(-1, 1)}};
    static constexpr bool is_scalar = true;
    static constexpr Setting jwildfire_defaults[] = {{"freqx", 1.5}, {"freqy", 2.5},   {"pwy", 1.5},
                                                     {"scalex", 2},  {"scaley", 0.75}, {"scaleinfy", 1.5}};

    static auto prepare(const Setup& setup) {
        Values<double, 12 + ripples::gauss_steps> values{};
        for (int i = 0; i < 10; ++i) values.all[i] = setup.constants[i];
        ripples::prepare_elliptic_sine(setup.constants[9], values.all + 10);
        return values;
    }

    template <class Real>
    FLAMBEAU_INLINE static Real wave(Real v, Real frequency, Real power, const Real* constants) {
        if (abs(power) >= Real(1e-4)) return sin(frequency * signed_pow(nonzero(v), power));
        if (power < 0) return ripples::bessel(frequency * v);
        return constants[9] == 0 ? tanh(frequency * v)
                                 : ripples::elliptic_sine(frequency * v, constants + 10);
    }

    /// 1 on the axis, and 0 far from it.
    template <class Real>
    FLAMBEAU_INLINE static Real nearness(Real v, Real unity) {
        const Real size = unity + square(v);
        return (size < Real(0x1p-52) ? 1 : unity) / size;
    }

    FLAMBEAU_FORMULA {
        const auto [frequency_x, frequency_y, power_x, power_y, near_x, far_x, near_y, far_y, unity] =
            take<9>(in).all;
        const Real dx =
            lerp(far_x, near_x, nearness(in.x, unity)) * wave(in.y, frequency_x, power_x, in.constants);
        const Real dy =
            lerp(far_y, near_y, nearness(in.y, unity)) * wave(in.x, frequency_y, power_y, in.constants);
        return in.weight * Vec2<Real>{in.x + dx, in.y + dy};
    }
};

}  // namespace flambeau::variations
