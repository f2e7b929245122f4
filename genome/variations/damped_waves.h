// Waves that fade, nest or have an unusual profile.
#pragma once

#include "genome/variations/functions.h"

namespace flambeau::variations {

/// Each axis moves by a product of `Factors` sines and cosines of the other.
template <int Factors>
struct ProductWaves : Variation {
    static constexpr Parameter parameters[] = {{"scalex", 0.25, real(-0.6, 0.6)},
                                               {"scaley", 0.5, real(-0.6, 0.6)},
                                               {"freqx", pi<double> / 2, real(0.5, 8)},
                                               {"freqy", pi<double> / 4, real(0.5, 8)},
                                               {"use_cos_x", 1, whole(0, 1), rounded()},
                                               {"use_cos_y", 0, whole(0, 1), rounded()},
                                               {"dampx", 0, real(-0.3, 0.1)},
                                               {"dampy", 0, real(-0.3, 0.1)}};

    static auto prepare(const Setup& setup) {
        auto constants = take<8>(setup);
        for (int i = 6; i < 8; ++i) constants.all[i] = exp(constants.all[i]);
        return constants;
    }

    FLAMBEAU_FORMULA {
        const auto [scale_x, scale_y, frequency_x, frequency_y, cos_x, cos_y, gain_x, gain_y] =
            take<8>(in).all;
        return in.weight *
               Vec2<Real>{gain_x * (in.x + gain_x * scale_x * wave(frequency_x * in.y, cos_x == 1)),
                          gain_y * (in.y + gain_y * scale_y * wave(frequency_y * in.x, cos_y == 1))};
    }

private:
    template <class Real>
    FLAMBEAU_INLINE static Real wave(Real phase, bool is_cosine) {
        const SinCos<Real> turn = sincos(phase);
        const Real chosen = is_cosine ? turn.cos : turn.sin;
        if constexpr (Factors == 1) return chosen;
        return chosen * (Factors == 2 ? chosen : turn.sin * turn.cos);
    }
};

struct Waves2Wf : ProductWaves<1> {
    static constexpr const char* name = "waves2_wf";
    static constexpr const char* aliases = "t_xy_waves";
};

struct Waves3Wf : ProductWaves<2> {
    static constexpr const char* name = "waves3_wf";
};

struct Waves4Wf : ProductWaves<3> {
    static constexpr const char* name = "waves4_wf";
};

/// Rings that spread over the xy, yz or zx plane (`axis` 0 to 2) or through space (3).
struct PreWave3DWf : Variation {
    static constexpr const char* name = "pre_wave3D_wf";
    static constexpr const char* aliases = "t_pre_wave3D";
    static constexpr Parameter parameters[] = {{"axis", 2, whole(0, 3), rounded(0, 3)},
                                               {"wavelen", 0.5, real(0.3, 2)},
                                               {"phase", 0, real(-pi<double>, pi<double>)},
                                               {"damping", 0.01, real(0, 0.5)},
                                               {"centre_x", 0, real(-1, 1)},
                                               {"centre_y", 0, real(-1, 1)},
                                               {"centre_z", 0, real(-1, 1)}};
    static constexpr Stage stage = Stage::pre;
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const auto [axis, wavelength, phase, damping, x, y, z] = take<7>(in).all;
        const Vec3<Real> normal{axis == 1 ? Real(1) : Real(0), axis == 2 ? Real(1) : Real(0),
                                axis == 0 ? Real(1) : Real(0)};
        const Vec3<Real> offset = in.point3() - Vec3<Real>{x, y, z};
        const Real distance = length(offset - dot(offset, normal) * normal);
        const Real waves = distance / wavelength;
        const Real height = in.weight * exp(-damping * waves) * sin(two_pi<Real> * waves + phase);
        return in.point3() + height * choose(axis == 3, 1 / nonzero(distance) * offset, normal);
    }
};

/// Turns over the band under a wave that is made of Minkowski's question mark function.
struct Minkowskope : Variation {
    static constexpr const char* name = "minkowskope";
    static constexpr const char* prefixes = "mskope";
    static constexpr Parameter parameters[] = {
        {"separation", 0.5, real(0.2, 1.5)}, {"frequencyx", -2, real(-8, 8)}, {"frequencyy", 2, real(-8, 8)},
        {"amplitude", 0.5, real(0.2, 1.5)},  {"perturbation", 1, real(0, 2)}, {"damping", 0, real(0, 1)}};
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        const auto [separation, frequency_x, frequency_y, amplitude, perturbation, damping] = take<6>(in).all;
        const Real slope = frequency_x <= 0 ? Real(1) : Real(0);
        const Real phase = frequency_x * in.x / 2 + perturbation * wave(frequency_y * in.y / 2, slope);
        const Real edge = separation + amplitude * exp(-damping * abs(in.x)) * wave(phase - 1, slope);
        return (abs(in.y) <= edge ? -in.weight : in.weight) * in.point();
    }

private:
    /// On [0, 1]. Each step down the Stern-Brocot tree gives a binary digit.
    template <class Real>
    FLAMBEAU_INLINE static Real question_mark(Real x) {
        // The distances to the two bounding fractions, each times its denominator.
        Real below = x;
        Real above = 1 - x;
        Real digit = 1;
        Real sum = 0;
        for (int i = 0; i < 20; ++i) {
            digit /= 2;
            const bool goes_right = below >= above;
            sum += goes_right ? digit : 0;
            below -= goes_right ? above : 0;
            above -= goes_right ? 0 : below;
        }
        return sum + digit;
    }

    /// Odd, with period 4. Its quarter is the question mark, less a line of this slope.
    template <class Real>
    FLAMBEAU_INLINE static Real wave(Real x, Real slope) {
        const Real triangle = abs(wrap(x - 1, Real(4)) - 2) - 1;
        return -side(triangle) * (question_mark(abs(triangle)) - slope * abs(triangle));
    }
};

/// A blur, rippled by waves within waves as in Pickover's popcorn, and coloured by the ripple.
struct DcGnarly : Variation {
    static constexpr const char* name = "dc_gnarly";
    static constexpr Parameter parameters[] = {{"mode", 1, whole(0, 8), rounded(0, 8)},
                                               {"scalex", 0.05, real(0.02, 0.2)},
                                               {"scaley", 0.05, real(0.02, 0.2)},
                                               {"freqx1", 3.5, real(1, 6)},
                                               {"freqy1", 3.5, real(1, 6)},
                                               {"freqx2", 2, real(1, 4)},
                                               {"freqy2", 2, real(1, 4)},
                                               {"freqx3", 5, real(1, 6)},
                                               {"freqy3", 5, real(1, 6)},
                                               {"dc", 1, whole(0, 1), rounded(0, 1)},
                                               {"color1", 5, real(0, 10)},
                                               {"color2", 5, real(0, 10)},
                                               {"fmag", 1, real(0.5, 1), between(0.05, 1)},
                                               {"distort", 0, real(0, 1)},
                                               {"blur", 5, real(-5, 5)},
                                               {"scale_z", 0, real(0, 0.5)},
                                               {"offset_z", 0, real(-0.5, 0.5)},
                                               {"reset_z", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 7;
    static constexpr u32 uses = uses_color | uses_sum;

    /// The parameters, then whether the mode's outer wave is a sine, and whether it mixes the axes.
    static auto prepare(const Setup& setup) {
        Values<double, 20> constants{};
        for (int i = 0; i < 18; ++i) constants.all[i] = setup.constants[i];
        const double mode = setup.constants[0];
        constants.all[18] = mode == 1 || mode == 3 || mode == 5 || mode == 6 ? 0 : 1;
        constants.all[19] = mode == 3 || mode == 8 ? 1 : 0;
        return constants;
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [scale_x, scale_y, x1, y1, x2, y2, x3, y3] = take_from<8>(in.constants + 1).all;
        const auto [is_coloring, color_x, color_y, color_range, distort, blur, scale_z, offset_z, resets_z] =
            take_from<9>(in.constants + 9).all;
        // A positive blur is round and bell-shaped, and a negative one is square.
        const Vec2<Real> box{2 * in.random() - 1, 2 * in.random() - 1};
        const Real bell = in.random_bell() + (box.x + box.y) / 2;
        const Vec2<Real> p = in.point() + blur * choose(blur > 0, bell * in.random_direction(), box);
        const Vec2<Real> ripple{scale_x * gnarl(in.constants, p.y, p.x, x1, x2, x3),
                                scale_y * gnarl(in.constants, p.x, p.y, y1, y2, y3)};
        const Real phase = distort * log(nonzero(dot(ripple, ripple))) / 2;
        const Real level = abs(cos(p.x + color_x * ripple.x + phase) + sin(p.y + color_y * ripple.y + phase));
        in.state.color = is_coloring != 0 ? wrap(level, color_range) : in.state.color;
        in.state.sum.z = resets_z > 0 ? 0 : in.state.sum.z;
        return with_z(in.weight / 2 * (p + ripple), scale_z * in.state.color + offset_z);
    }

private:
    /// A wave in `along`, whose phase two more waves bend. The mode picks their shapes.
    template <class Real>
    FLAMBEAU_INLINE static Real gnarl(const Real* constants, Real along, Real across, Real outer, Real middle,
                                      Real inner) {
        const Real mode = constants[0];
        const bool is_sine = constants[18] != 0;
        const bool is_mixed = constants[19] != 0;
        const SinCos<Real> fine = sincos(inner * along);
        const Real t = middle * ((is_mixed ? across : along) + (is_sine ? fine.cos : fine.sin));
        const Real shaped = mode >= 7 ? t * t : t;
        const SinCos<Real> turn = sincos(mode == 4 ? sqrt(abs(t)) : shaped);
        const Real inverse_sinh = copysign(log(abs(t) + sqrt(t * t + 1)), t);
        Real bend = turn.sin / (mode == 6 ? turn.cos : 1);
        bend = mode == 5 ? inverse_sinh : bend;
        const SinCos<Real> wave = sincos(outer * along + min(mode, Real(1)) * bend);
        return is_sine ? wave.sin : wave.cos;
    }
};

}  // namespace flambeau::variations
