// Waves along their own direction, which gather points into bands.
#pragma once

#include "genome/variations/shared/adapters.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Pulse : Variation {
    static constexpr const char* name = "pulse";
    static constexpr About about{"Shifts each coordinate by a wave of itself.", "FarDareisMai"};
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

struct PressureWave : Variation {
    static constexpr const char* name = "pressure_wave";
    static constexpr About about{"Applies the strongest `pulse` that does not fold the plane.",
                                 "timothy-vincent"};
    static constexpr Parameter parameters[] = {{"x_freq", 1, real(0.3, 3)}, {"y_freq", 1, real(0.3, 3)}};

    static auto prepare(const Setup& setup) {
        const auto [x, y] = take<2>(setup).all;
        return Values{two_pi<double> * x, two_pi<double> * y, 1 / nonzero(two_pi<double> * x),
                      1 / nonzero(two_pi<double> * y)};
    }

    FLAMBEAU_FORMULA { return Pulse::apply(in); }
};

struct PressureWaveInJwildfire : PressureWave {
    static constexpr const char* name = "pressure_wave";
    static constexpr About about{"As `pressure_wave`, but a frequency of zero means one radian to the unit.",
                                 "JWildfire"};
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
    static constexpr About about{
        "Blends each coordinate with a cosine of itself, which gathers points into a grid.", "Xyrus02"};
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
    static constexpr About about{"As `sinusgrid`, but it weights z whether or not the flame preserves it.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_apophysis | in_jwildfire;
    static constexpr Setting jwildfire_defaults[] = {{"ampy", 0.6}, {"freqx", 1.2}};
};

struct Coswrap : Variation {
    static constexpr const char* name = "coswrap";
    static constexpr About about{
        "Blends each coordinate with two cosines, one of which repeats across the square.", "Fractorium"};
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
    static constexpr About about{"As `coswrap`, but it takes the place of the sum.", "Apophysis"};
    static constexpr u32 meant = in_apophysis;
};

struct Gdoffs : Variation {
    static constexpr const char* name = "gdoffs";
    static constexpr About about{
        "Blends each coordinate with two waves of it, which gathers points into a plaid.", "Xyrus02"};
    static constexpr Parameter parameters[] = {{"delta_x", 0, real(0, 2), between(0, 16)},
                                               {"delta_y", 0, real(0, 2), between(0, 16)},
                                               {"area_x", 2, real(0.5, 4)},
                                               {"area_y", 2, real(0.5, 4)},
                                               {"center_x", 0, real(-0.5, 0.5)},
                                               {"center_y", 0, real(-0.5, 0.5)},
                                               {"gamma", 1, whole(1, 6), rounded(1, 6)},
                                               {"square", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr bool weights_z = true;

    static double blend_of(double delta) { return fraction((1 - cos(delta * 0.1 * two_pi<double>)) / 2); }

    static auto prepare(const Setup& setup) {
        const auto [delta_x, delta_y, area_x, area_y, x, y, gamma, is_square] = take<8>(setup).all;
        return Values{blend_of(delta_x), blend_of(is_square != 0 ? delta_x : delta_y), x, y,
                      gamma / max(max(abs(area_x), abs(area_y)), 0.1)};
    }

    template <class Real>
    FLAMBEAU_INLINE static Real wave(Real v) {
        return square(sincos_near(pi<Real> * fraction(4 * v)).sin);
    }

    template <class Real>
    FLAMBEAU_INLINE static Real along(Real v, Real blend, Real frequency) {
        return lerp(lerp(v, wave(v), blend), wave(frequency * v), blend);
    }

    FLAMBEAU_FORMULA {
        const auto [blend_x, blend_y, x, y, frequency] = take<5>(in).all;
        return in.weight *
               Vec2<Real>{along(in.x + x, blend_x, frequency), along(in.y + y, blend_y, frequency)};
    }
};

struct GdoffsInApophysis : Overwriting<Gdoffs> {
    static constexpr const char* name = "gdoffs";
    static constexpr About about{"As `gdoffs`, but it takes the place of the sum.", "Apophysis"};
    static constexpr u32 meant = in_apophysis;
};

/// The sum of two rectified waves. Each has an amplitude, a frequency, a phase, a power and a shape: sine,
/// triangle or square.
struct Interference2 : Variation {
    static constexpr const char* name = "interference2";
    static constexpr About about{"Replaces each coordinate with the sum of two rectified waves of it.",
                                 "Fractorium"};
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

}  // namespace flambeau::variations
