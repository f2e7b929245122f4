// Variations that shake the plane with waves along their own direction, across it, or in rings.
#pragma once

#include "genome/variations/forms.h"
#include "genome/variations/functions.h"

namespace flambeau::variations {

struct Pulse : Variation {
    static constexpr const char* name = "pulse";
    static constexpr Parameter parameters[] = {{"freqx", 2, real(1, 6)},
                                               {"freqy", 2, real(1, 6)},
                                               {"scalex", 1, real(0, 1)},
                                               {"scaley", 1, real(0, 1)}};

    FLAMBEAU_FORMULA {
        const auto [frequency_x, frequency_y, scale_x, scale_y] = take<4>(in).all;
        return in.weight *
               Vec2<Real>{in.x + scale_x * sin(frequency_x * in.x), in.y + scale_y * sin(frequency_y * in.y)};
    }
};

/// The strongest pulse that does not fold the plane.
struct PressureWave : Variation {
    static constexpr const char* name = "pressure_wave";
    static constexpr Parameter parameters[] = {{"x_freq", 1, real(0.3, 3)}, {"y_freq", 1, real(0.3, 3)}};

    static auto prepare(const Setup& setup) {
        const auto [x, y] = take<2>(setup).all;
        return Values{two_pi<double> * x, two_pi<double> * y, 1 / nonzero(two_pi<double> * x),
                      1 / nonzero(two_pi<double> * y)};
    }

    FLAMBEAU_FORMULA { return Pulse::apply(in); }
};

/// A frequency of zero means one radian to the unit.
struct PressureWaveInJwildfire : PressureWave {
    static constexpr const char* name = "pressure_wave";
    static constexpr u32 meant = in_jwildfire;

    static auto prepare(const Setup& setup) {
        auto values = PressureWave::prepare(setup);
        for (int axis = 0; axis < 2; ++axis) {
            if (values.all[axis] == 0) values.all[axis] = values.all[axis + 2] = 1;
        }
        return values;
    }
};

struct Sinusgrid : Variation {
    static constexpr const char* name = "sinusgrid";
    static constexpr Parameter parameters[] = {{"ampx", 0.5, real(0.1, 0.9)},
                                               {"ampy", 0.5, real(0.1, 0.9)},
                                               {"freqx", 1, real(0.3, 2)},
                                               {"freqy", 1, real(0.3, 2)}};

    FLAMBEAU_FORMULA {
        const auto [share_x, share_y, frequency_x, frequency_y] = take<4>(in).all;
        return in.weight * Vec2<Real>{lerp(in.x, -cos(two_pi<Real> * frequency_x * in.x), share_x),
                                      lerp(in.y, -cos(two_pi<Real> * frequency_y * in.y), share_y)};
    }
};

struct SinusgridInJwildfire : KeepingDepth<Sinusgrid> {
    static constexpr const char* name = "sinusgrid";
    static constexpr u32 meant = in_apophysis | in_jwildfire;
};

struct Coswrap : Variation {
    static constexpr const char* name = "coswrap";
    static constexpr Parameter parameters[] = {{"repeat", 1, whole(1, 5), not_zero(rounded())},
                                               {"amount_x", 0, real(0, 2)},
                                               {"amount_y", 0, real(0, 2)},
                                               {"phase_x", 0, real(-1, 1), cyclic(-1, 1)},
                                               {"phase_y", 0, real(-1, 1), cyclic(-1, 1)}};

    template <class Real>
    FLAMBEAU_INLINE static Real haversine(Real angle) {
        return (1 - cos(angle)) / 2;
    }

    static auto prepare(const Setup& setup) {
        const auto [repeat, amount_x, amount_y, half_turns_x, half_turns_y] = take<5>(setup).all;
        const double x = pi<double> * half_turns_x;
        const double y = pi<double> * half_turns_y;
        return Values{abs(repeat), x, y, haversine(amount_x + x), haversine(amount_y + y)};
    }

    template <class Real>
    FLAMBEAU_INLINE static Real along(Real v, Real repeat, Real phase, Real share) {
        const Real place = (v + 1) / 2;
        const Real repeated = repeat * place - trunc(repeat * place);
        return lerp(lerp(place, haversine(4 * place + phase), share), haversine(4 * repeated + phase), share);
    }

    FLAMBEAU_FORMULA {
        const auto [repeat, phase_x, phase_y, share_x, share_y] = take<5>(in).all;
        return {2 * in.weight * along(in.x, repeat, phase_x, share_x) - 1,
                2 * in.weight * along(in.y, repeat, phase_y, share_y) - 1};
    }
};

struct CoswrapInApophysis : Overwriting<Coswrap> {
    static constexpr const char* name = "coswrap";
    static constexpr u32 meant = in_apophysis;
};

/// Waves about a centre. They follow hyperbolas unless `fixed_dist_calc` makes them rings.
struct Ripple : Variation {
    static constexpr const char* name = "ripple";
    static constexpr Parameter parameters[] = {
        {"frequency", 2, real(0.5, 4)},   {"velocity", 1, real(0, 2)},
        {"amplitude", 0.5, real(0.1, 1)}, {"centerx", 0, real(-1, 1)},
        {"centery", 0, real(-1, 1)},      {"phase", 0, real(0, 1)},
        {"scale", 1, real(0.5, 2)},       {"fixed_dist_calc", 0, whole(0, 1), rounded()}};

    static auto prepare(const Setup& setup) {
        const auto [frequency, velocity, amplitude, x, y, turns, scale, is_round] = take<8>(setup).all;
        const double phase = two_pi<double> * turns - pi<double>;
        const double height = amplitude / 100 * lerp(phase, pi<double> - phase, phase) / nonzero(scale);
        return Values{5 * frequency, velocity * phase, height, x, -y, scale, is_round};
    }

    FLAMBEAU_FORMULA {
        const auto [frequency, delay, height, x, y, scale, is_round] = take<7>(in).all;
        const Vec2<Real> p = scale * in.point() - Vec2<Real>{x, y};
        const Real distance = max(is_round == 0 ? abs(p.x * p.y) : length(p), Real(0x1p-52));
        return in.weight * (in.point() + height * cos(frequency * distance - delay) / distance * p);
    }
};

struct RippleInJwildfire : Overwriting<Ripple> {
    static constexpr const char* name = "ripple";
    static constexpr u32 meant = in_apophysis | in_jwildfire;
};

struct Stwin : Variation {
    static constexpr const char* name = "stwin";
    static constexpr const char* prefixes = "swtin";
    static constexpr Parameter parameters[] = {{"distort", 1, real(0.5, 4)},
                                               {"offset_xy", 0, real(-1, 1)},
                                               {"offset_x2", 0, real(0, 2)},
                                               {"offset_y2", 0, real(0, 2)}};

    FLAMBEAU_FORMULA {
        const auto [distort, offset, offset_x, offset_y] = take<4>(in).all;
        const Vec2<Real> p = in.weight * in.point();
        const Real xx = square(p.x) + offset_x / 25;
        const Real yy = square(p.y) + offset_y / 25;
        const Real shift =
            (xx - yy) / nonzero(xx + yy) * sin(pi<Real> / 10 * distort * (p.x + p.y + 2 * offset));
        return {p.x + shift, p.y + shift};
    }
};

/// Points under a wavering trace make a half turn.
struct Oscilloscope2 : Variation {
    static constexpr const char* name = "oscilloscope2";
    static constexpr const char* prefixes = "osco2";
    static constexpr Parameter parameters[] = {{"separation", 1, real(0, 2), at_least(0)},
                                               {"frequencyx", pi<double>, real(0.5, 4)},
                                               {"frequencyy", pi<double>, real(0.5, 4)},
                                               {"amplitude", 1, real(0.5, 2)},
                                               {"perturbation", 1, real(0, 2)},
                                               {"damping", 0, real(0, 1)}};

    FLAMBEAU_FORMULA {
        const auto [separation, frequency_x, frequency_y, amplitude, waver, damping] = take<6>(in).all;
        const Real phase = two_pi<Real> * frequency_x * in.x + waver * sin(two_pi<Real> * frequency_y * in.y);
        const Real trace = amplitude * exp(-abs(in.x) * damping) * cos(phase) + separation;
        return (abs(in.y) <= trace ? -in.weight : in.weight) * in.point();
    }
};

/// The sum of two rectified waves. Each has an amplitude, a frequency, a phase, a power and a shape: sine,
/// triangle or square.
struct Interference2 : Variation {
    static constexpr const char* name = "interference2";
    static constexpr const char* prefixes = "intrfr2";
    static constexpr Parameter parameters[] = {{"a1", 1, real(0.3, 1.5)},
                                               {"b1", 1, real(0.5, 4)},
                                               {"c1", 0, real(0, 3)},
                                               {"p1", 1, real(0.5, 3)},
                                               {"t1", 0, whole(0, 2), rounded(0, 2)},
                                               {"a2", 1, real(0.3, 1.5)},
                                               {"b2", 1, real(0.5, 4)},
                                               {"c2", 0, real(0, 3)},
                                               {"p2", 1, real(0.5, 3)},
                                               {"t2", 0, whole(0, 2), rounded(0, 2)}};

    template <class Real>
    FLAMBEAU_INLINE static Real wave(const Real* constants, Real v) {
        const auto [amplitude, frequency, phase, power, shape] = take_from<5>(constants).all;
        const Real half_turns = inv_pi<Real> * (frequency * v + phase);
        const Real triangle = abs(half_turns - rint(half_turns));
        const Real sine = sincos_near(pi<Real> * triangle).sin;
        const Real step = is_odd(floor(half_turns)) ? Real(0x1p-52) : Real(1);
        const Real level = shape == 0 ? sine : step;
        return (shape == 1 ? 2 * amplitude : amplitude) * pow(shape == 1 ? triangle : level, power);
    }

    FLAMBEAU_FORMULA {
        return in.weight * Vec2<Real>{wave(in.constants, in.x) + wave(in.constants + 5, in.x),
                                      wave(in.constants, in.y) + wave(in.constants + 5, in.y)};
    }
};

namespace vibrations {

/// A plane wave travels toward `heading`, and moves points at `angle` to that.
template <class Real>
struct PlaneWave {
    Real heading, angle, frequency, amplitude, delay;

    FLAMBEAU_INLINE static PlaneWave from(const Real* constants) {
        return {constants[0], constants[1], constants[2], constants[3], constants[4]};
    }

    FLAMBEAU_INLINE Real travel(Vec2<Real> p) const { return dot(p, from_polar(Real(1), heading)); }

    FLAMBEAU_INLINE Vec2<Real> shift(Vec2<Real> p) const {
        const Real turns = frequency * travel(p) + delay / nonzero(frequency);
        return from_polar(amplitude * sin(two_pi<Real> * turns), heading + angle);
    }
};

}  // namespace vibrations

/// Two plane waves.
struct Vibration : Variation {
    static constexpr const char* name = "vibration";
    static constexpr Parameter parameters[] = {
        {"dir", 0, real(0, two_pi<double>), cyclic(0, two_pi<double>)},
        {"angle", half_pi<double>, real(0, pi<double>), cyclic(0, two_pi<double>)},
        {"freq", 1, real(0.3, 3)},
        {"amp", 0.25, real(0.05, 0.4)},
        {"phase", 0, real(0, 1), cyclic(0, 1)},
        {"dir2", half_pi<double>, real(0, two_pi<double>), cyclic(0, two_pi<double>)},
        {"angle2", half_pi<double>, real(0, pi<double>), cyclic(0, two_pi<double>)},
        {"freq2", 1, real(0.3, 3)},
        {"amp2", 0.25, real(0.05, 0.4)},
        {"phase2", 0, real(0, 1), cyclic(0, 1)}};

    static auto prepare(const Setup& setup) {
        Values<double, 10> values{};
        for (int first = 0; first < 10; first += 5) {
            const auto wave = vibrations::PlaneWave<double>::from(setup.constants + first);
            const Vec2<double> rate = from_polar(two_pi<double> * wave.frequency, wave.heading);
            const Vec2<double> reach = from_polar(wave.amplitude, wave.heading + wave.angle);
            const double phase = two_pi<double> * wave.delay / nonzero(wave.frequency);
            const double five[] = {rate.x, rate.y, phase, reach.x, reach.y};
            for (int i = 0; i < 5; ++i) values.all[first + i] = five[i];
        }
        return values;
    }

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> shift(const Real* constants, Vec2<Real> p) {
        const auto [rate_x, rate_y, phase, reach_x, reach_y] = take_from<5>(constants).all;
        return sin(rate_x * p.x + rate_y * p.y + phase) * Vec2<Real>{reach_x, reach_y};
    }

    FLAMBEAU_FORMULA {
        return in.weight *
               (in.point() + shift(in.constants, in.point()) + shift(in.constants + 5, in.point()));
    }
};

/// Two plane waves, whose direction, angle, phase and amplitude waver as they travel.
struct Vibration2 : Variation {
    static constexpr const char* name = "vibration2";
    static constexpr Parameter parameters[] = {{"dir", 0, real(0, two_pi<double>)},
                                               {"angle", half_pi<double>, real(0, pi<double>)},
                                               {"freq", 1, real(0.3, 3)},
                                               {"amp", 0.25, real(0.05, 0.4)},
                                               {"phase", 0, real(0, 1)},
                                               {"dir2", half_pi<double>, real(0, two_pi<double>)},
                                               {"angle2", half_pi<double>, real(0, pi<double>)},
                                               {"freq2", 1, real(0.3, 3)},
                                               {"amp2", 0.25, real(0.05, 0.4)},
                                               {"phase2", 0, real(0, 1)},
                                               {"dm", 0, real(0, 0.3)},
                                               {"dmfreq", 0, real(0, 0.5)},
                                               {"tm", 0, real(0, 1)},
                                               {"tmfreq", 0, real(0, 0.5)},
                                               {"fm", 0, real(0, 1)},
                                               {"fmfreq", 0, real(0, 0.5)},
                                               {"am", 0, real(0, 1)},
                                               {"amfreq", 0, real(0, 0.5)},
                                               {"dm2 d2m", 0, real(0, 0.3)},
                                               {"dmfreq2 d2mfreq", 0, real(0, 0.5)},
                                               {"tm2 t2m", 0, real(0, 1)},
                                               {"tmfreq2 t2mfreq", 0, real(0, 0.5)},
                                               {"fm2 f2m", 0, real(0, 1)},
                                               {"fmfreq2 f2mfreq", 0, real(0, 0.5)},
                                               {"am2 a2m", 0, real(0, 1)},
                                               {"amfreq2 a2mfreq", 0, real(0, 0.5)}};

    /// From a depth and a frequency.
    template <class Real>
    FLAMBEAU_INLINE static Real waver(const Real* constants, Real travel) {
        return constants[0] * cos(two_pi<Real> * constants[1] * travel);
    }

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> shift(const Real* constants, const Real* wavers, Vec2<Real> p) {
        auto wave = vibrations::PlaneWave<Real>::from(constants);
        const Real travel = wave.travel(p);
        wave.heading += waver(wavers, travel);
        wave.angle += waver(wavers + 2, travel);
        wave.delay += waver(wavers + 4, travel) / two_pi<Real>;
        wave.amplitude *= 1 + waver(wavers + 6, travel);
        return wave.shift(p);
    }

    FLAMBEAU_FORMULA {
        const Vec2<Real> p = in.point();
        return in.weight * (p + shift(in.constants, in.constants + 10, p) +
                            shift(in.constants + 5, in.constants + 18, p));
    }
};

}  // namespace flambeau::variations
