// Waves that spread from a centre or travel across the plane.
#pragma once

#include "genome/variations/shared/adapters.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Ripple : Variation {
    static constexpr const char* name = "ripple";
    static constexpr About about{
        "Pushes points to and from a centre. The waves follow hyperbolas unless `fixed_dist_calc` makes "
        "them rings.",
        "Xyrus02"};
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
    static constexpr About about{"As `ripple`, but it takes the place of the sum.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_apophysis | in_jwildfire;
};

struct Stwin : Variation {
    static constexpr const char* name = "stwin";
    static constexpr About about{
        "Shifts points along the diagonal by a wave, whose strength depends on the angle.", "Fractorium"};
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

struct Vibration : Variation {
    static constexpr const char* name = "vibration";
    static constexpr About about{"Shakes the plane with two plane waves.", "FarDareisMai"};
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

struct Vibration2 : Variation {
    static constexpr const char* name = "vibration2";
    static constexpr About about{
        "Adds two plane waves, whose direction, angle, phase and amplitude waver as they travel.",
        "FarDareisMai"};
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
    static constexpr Setting jwildfire_defaults[] = {{"angle", 1.5708}, {"dir2", 1.5708}, {"angle2", 1.5708},
                                                     {"dmfreq", 0.1},   {"tmfreq", 0.1},  {"fmfreq", 0.1},
                                                     {"amfreq", 0.1},   {"dmfreq2", 0.1}, {"tmfreq2", 0.1},
                                                     {"fmfreq2", 0.1},  {"amfreq2", 0.1}};

    /// A slow wave, from a depth and a frequency.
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
