// Waves in which each coordinate shifts the other.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Waves2 : Variation {
    static constexpr const char* name = "waves2";
    static constexpr About about{
        "Shifts each coordinate by a wave of the other, with a chosen height and frequency.", "flam3"};
    static constexpr Parameter parameters[] = {{"scalex", 0, real(0, 1)},
                                               {"scaley", 0, real(0, 1)},
                                               {"freqx", 0, real(0, 6)},
                                               {"freqy", 0, real(0, 6)}};
    static constexpr bool weights_z = true;
    static constexpr Setting jwildfire_defaults[] = {
        {"scalex", 0.25}, {"scaley", 0.5}, {"freqx", pi<double> / 2}, {"freqy", 0.785398163397}};

    FLAMBEAU_FORMULA {
        const auto [scale_x, scale_y, frequency_x, frequency_y] = take<4>(in).all;
        return in.weight *
               Vec2<Real>{in.x + scale_x * sin(in.y * frequency_x), in.y + scale_y * sin(in.x * frequency_y)};
    }
};

struct Waves : Variation {
    static constexpr const char* name = "waves";
    static constexpr About about{
        "Shifts each coordinate by a wave of the other, which the xform's coefficients set.", "flam3"};

    static auto prepare(const Setup& setup) {
        const AffineMap<double>& a = setup.affine;
        return Values{a.yx, a.yy, 1 / (square(a.ox) + epsilon<double>), 1 / (square(a.oy) + epsilon<double>)};
    }

    FLAMBEAU_FORMULA { return Waves2::apply(in); }
};

struct Waves2InApophysis : Variation {
    static constexpr const char* name = "waves2";
    static constexpr About about{"As `waves2`, with ripples in z about the origin.",
                                 "Apophysis and Fractorium"};
    static constexpr Parameter parameters[] = {{"scalex", 0, real(0, 1)}, {"scaley", 0, real(0, 1)},
                                               {"freqx", 2, real(0, 6)},  {"freqy", 2, real(0, 6)},
                                               {"scalez", 0, real(0, 1)}, {"freqz", 0, real(0, 6)}};
    static constexpr u32 meant = in_apophysis | in_fractorium;

    FLAMBEAU_SOLID_FORMULA {
        const auto [scale_z, frequency_z] = take_from<2>(in.constants + 4).all;
        return with_z(Waves2::apply(in), in.weight * (in.z + scale_z * sin(in.radius() * frequency_z)));
    }
};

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
    static constexpr About about{"Shifts each coordinate by a sine or a cosine of the other, with damping.",
                                 "Joel Faber, changed in JWildfire"};
    static constexpr const char* aliases = "t_xy_waves";
};

struct Waves3Wf : ProductWaves<2> {
    static constexpr const char* name = "waves3_wf";
    static constexpr About about{
        "Shifts each coordinate by a squared sine or cosine of the other, with damping.",
        "Joel Faber, changed in JWildfire"};
};

struct Waves4Wf : ProductWaves<3> {
    static constexpr const char* name = "waves4_wf";
    static constexpr About about{
        "Shifts each coordinate by a product of three sines and cosines of the other, with damping.",
        "Joel Faber, changed in JWildfire"};
};

struct Auger : Variation {
    static constexpr const char* name = "auger";
    static constexpr About about{
        "Shifts each coordinate by a wave of the other, which grows away from the axes.", "flam3"};
    static constexpr Parameter parameters[] = {{"sym", 0, real(0, 1)},
                                               {"weight", 0.5, real(0.2, 1)},
                                               {"freq", 1, whole(1, 6)},
                                               {"scale", 1, real(0, 1)}};
    static constexpr bool weights_z = true;
    static constexpr Setting jwildfire_defaults[] = {{"sym", 0.1}, {"scale", 0.9}};
    static constexpr Setting fractorium_defaults[] = {{"freq", 5}, {"scale", 0.1}};

    FLAMBEAU_FORMULA {
        const auto [symmetry, depth, frequency, scale] = take<4>(in).all;
        const Real dx = depth * sin(frequency * in.y) * (scale / 2 + abs(in.x));
        const Real dy = depth * sin(frequency * in.x) * (scale / 2 + abs(in.y));
        return in.weight * Vec2<Real>{in.x + symmetry * dx, in.y + dy};
    }
};

struct Curve : Variation {
    static constexpr const char* name = "curve";
    static constexpr About about{"Pushes a bell-shaped bump into each axis.", "flam3"};
    static constexpr Parameter parameters[] = {{"xamp", 0, real(-2, 2)},
                                               {"yamp", 0, real(-2, 2)},
                                               {"xlength", 1, real(1, 3)},
                                               {"ylength", 1, real(1, 3)}};
    static constexpr Setting jwildfire_defaults[] = {{"xamp", 0.25}, {"yamp", 0.5}};

    static auto prepare(const Setup& setup) {
        const auto [amplitude_x, amplitude_y, length_x, length_y] = take<4>(setup).all;
        return Values{amplitude_x, amplitude_y, -1 / max(square(length_x), 1e-20),
                      -1 / max(square(length_y), 1e-20)};
    }

    FLAMBEAU_FORMULA {
        const auto [amplitude_x, amplitude_y, falloff_x, falloff_y] = take<4>(in).all;
        return in.weight * Vec2<Real>{in.x + amplitude_x * exp(falloff_x * square(in.y)),
                                      in.y + amplitude_y * exp(falloff_y * square(in.x))};
    }
};

struct CurveInFractorium : Curve {
    static constexpr const char* name = "curve";
    static constexpr About about{"As `curve`, but the lengths are not squared.", "Fractorium"};
    static constexpr u32 meant = in_fractorium;

    static auto prepare(const Setup& setup) {
        const auto [amplitude_x, amplitude_y, length_x, length_y] = take<4>(setup).all;
        return Values{amplitude_x, amplitude_y, -1 / nonzero(length_x), -1 / nonzero(length_y)};
    }
};

}  // namespace flambeau::variations
