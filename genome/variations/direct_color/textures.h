// Blurs that are coloured by noise or by ripples.
#pragma once

#include "genome/variations/shared/cell_noise.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace noise_cloud {

template <class Real>
struct Sample {
    Vec2<Real> point;
    Real reach;  ///< How far out it is, for the fading of the edge.
};

/// Where the noise is read: on a plane, through one of three inversions, or on one of two bubbles.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> mapped(Vec2<Real> p, Real map, Real z) {
    if (map == 0) return with_z(p, z);
    if (map < 4) return with_z(1 / nonzero(dot(p, p) + (map == 1 ? 0 : (4 - map) / 4)) * p, z);
    return with_z(p, z + (map - 3) * sqrt(abs(Real(0.25) - dot(p, p))));
}

/// A square, a disc or a blur, coloured by octaves of simplex noise and thinned where that is out of range.
/// The noise looks like other programs' but is not the same. Fractorium's octaves are finer along x than
/// along y, and no finer along z; JWildfire's are even.
template <bool IsEven>
struct Cloud : Variation {
    static constexpr Parameter parameters[] = {{"shape", 0, whole(0, 2), rounded(0, 2)},
                                               {"map", 0, whole(0, 5), rounded(0, 5)},
                                               {"select_centre", 0, real(-0.3, 0.3), between(-1, 1)},
                                               {"select_range", 1, real(0.1, 1), between(0.1, 2)},
                                               {"centre", 0.25, real(0, 1)},
                                               {"range", 0.25, real(0.1, 0.6)},
                                               {"edge", 0, real(0, 0.5)},
                                               {"scale", 1, real(1, 6)},
                                               {"octaves", 2, whole(1, 4), rounded(1, 5)},
                                               {"amps", 2, real(1.5, 3)},
                                               {"freqs", 2, real(1.5, 3)},
                                               {"z", 0, real(0, 2)},
                                               {"select_bailout", 10, whole(2, 20), rounded(2, 1000)},
                                               {"color_only", 0, whole(0, 0), rounded(0, 1)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_color;
    static constexpr bool is_scalar = true;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Sample<Real> sample(const Input<Real, Random>& in, Stream<Real>& random,
                                               Real shape, Real size, bool keeps_point) {
        if (IsEven && in.weight == 0) return {in.point(), 0};
        const Vec2<Real> drawn{random(), random()};
        if (shape == 0) {
            const Vec2<Real> p = size * ((keeps_point ? in.point() : drawn) - Vec2<Real>{0.5, 0.5});
            const Real larger = abs(p.x) > abs(p.y) ? p.x : p.y;
            // JWildfire fades only the two sides that are on the positive axes.
            return {p, IsEven ? larger : abs(larger)};
        }
        const Real reach = size * (shape == 1 ? sqrt(drawn.x) : drawn.x);
        return {from_polar(reach / 2, two_pi<Real> * drawn.y), reach};
    }

    template <class Real>
    FLAMBEAU_INLINE static Real noise_at(Vec3<Real> p, int octaves, Real damping, Real frequency) {
        Real sum = 0;
        Real divisor = 1;
        for (int octave = 0; octave < octaves; ++octave) {
            sum += cell_noise::simplex(p) / nonzero(divisor);
            divisor *= damping;
            p = IsEven ? frequency * p : Vec3<Real>{square(frequency) * p.x, frequency * p.y, p.z};
        }
        return sum;
    }

    FLAMBEAU_FORMULA {
        const auto [shape, map, wanted, tolerance, color, color_range, edge] = take<7>(in).all;
        const auto [scale, octaves, damping, frequency, z, retries, keeps_point] =
            take_from<7>(in.constants + 7).all;
        const Real lowest = wanted - tolerance < -2 ? -3 : min(wanted - tolerance, Real(0.75));
        const Real highest = max(wanted + tolerance, Real(-0.75));
        Stream<Real> random(in);
        Sample<Real> found{};
        Real noise = 0;
        for (int left = to_int(retries); left >= 0; --left) {
            found = sample(in, random, shape, 1 + edge, keeps_point != 0);
            noise = noise_at(scale * mapped(found.point, map, z), to_int(octaves), damping, frequency);
            // Toward the edge the noise is pushed away from zero, and so out of range.
            const Real fade = found.reach > 1 - edge ? (found.reach - 1 + edge) / (2 * edge) : 0;
            const Real level = noise * (1 + 20 * square(fade)) + (noise > 0 ? 2 : -2) * fade;
            if (!(level < lowest || level > highest)) break;
        }
        in.state.color = fraction(color + color_range * noise);
        return in.weight * found.point;
    }
};

}  // namespace noise_cloud

struct DcPerlin : noise_cloud::Cloud<false> {
    static constexpr const char* name = "dc_perlin";
    static constexpr About about{
        "Fills a square, a disc or a blur, which is coloured and thinned by Perlin noise.", "slobo777"};
    static constexpr Caveat caveat{"its noise has another pattern than in other programs"};
};

struct DcPerlinInJwildfire : noise_cloud::Cloud<true> {
    static constexpr const char* name = "dc_perlin";
    static constexpr About about{"As `dc_perlin`, but the octaves are equally fine along each axis.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
    static constexpr Caveat caveat{"its noise has another pattern than in other programs"};
};

struct DcGnarly : Variation {
    static constexpr const char* name = "dc_gnarly";
    static constexpr About about{
        "Fills a blur, rippled by waves within waves as in Pickover's popcorn, and coloured by the "
        "ripple.",
        "Brad Stefanov and Rick Sidwell"};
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
