// Synth: a wave built from five layers, which shapes one of many simple variations.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace synth {

/// The modes are in Fractorium's order.
enum class Mode : u8 {
    spherical,
    bubble,
    old_blur,
    blur,
    zigzag,
    scale_radius,
    scale_x,
    scale_y,
    scale_both,
    shift_x,
    shift_y,
    shift_both,
    sinusoidal,
    swirl,
    hyperbolic,
    julia,
    disc,
    rings,
    cylinder,
    ring_blur,
    soft_ring,
    twist,
    stretch,
    shear,
    mirror_y,
    mirror_both,
    power,
    none
};

enum class Shape : u8 { sine, cosine, square, saw, triangle, concave, convex, polygon, star };
enum class Blend : u8 { add, multiply, larger, smaller };

inline constexpr int own_parameters = 5;
inline constexpr int layer_parameters = 6;
inline constexpr int parameter_count = own_parameters + 5 * layer_parameters;

inline Mode mode_in_fractorium(double number) {
    const auto mode = static_cast<Mode>(clamp(to_int(number), 0, int(Mode::power)));
    return mode == Mode::twist ? Mode::stretch : mode;
}

inline Mode mode_in_plugin(double number) {
    const int n = to_int(number);
    if (n >= 0 && n < 12) return static_cast<Mode>(n);
    if (n >= 1001 && n <= 1007) return static_cast<Mode>(n - 1001 + int(Mode::sinusoidal));
    const Mode later[] = {Mode::ring_blur, Mode::soft_ring, Mode::stretch,     Mode::shear,
                          Mode::twist,     Mode::mirror_y,  Mode::mirror_both, Mode::power};
    return n >= 12 && n < 20 ? later[n - 12] : Mode::none;
}

/// One period as `turn` goes from 0 to 1.
template <class Real>
FLAMBEAU_INLINE Real waveform(Shape shape, Real turn, Real frequency) {
    const Real centred = turn - Real(0.5);
    const SinCos<Real> wave =
        sincos(shape < Shape::polygon ? two_pi<Real> * turn : pi<Real> * centred / frequency);
    const Real versine = 2 * square(wave.sin);
    switch (shape) {
        case Shape::sine: return wave.sin;
        case Shape::cosine: return wave.cos;
        case Shape::square: return -side(-centred);
        case Shape::saw: return -2 * centred;
        case Shape::triangle: return centred > 0 ? 1 - 4 * centred : 2 * centred;
        case Shape::concave: return 8 * square(centred) - 1;
        case Shape::convex: return 2 * sqrt(turn) - 1;
        case Shape::polygon: return versine / nonzero(1 - versine);
        default: return (1 - versine) / nonzero(versine);
    }
}

/// Moves the middle of a period to `middle`.
template <class Real>
FLAMBEAU_INLINE Real skewed(Real turn, Real middle) {
    return (1 + (turn - middle) / nonzero(turn > middle ? 1 - middle : middle)) / 2;
}

template <bool InFractorium, class Real, class Random>
class Voice {
public:
    FLAMBEAU_INLINE explicit Voice(const Input<Real, Random>& in)
        : in_(in),
          mode_(static_cast<Mode>(to_int(in.constants[1]))),
          power_(in.constants[2]),
          mix_(in.constants[3]),
          is_smooth_(in.constants[4] != 0) {}

    FLAMBEAU_INLINE Vec2<Real> play() const {
        const Draws draws{in_.random(), in_.random(), in_.random(), in_.random()};
        if (mode_ == Mode::none) return {0, 0};
        if (is_between(Mode::scale_x, Mode::sinusoidal) || is_between(Mode::mirror_y, Mode::mirror_both)) {
            return along_axes();
        }
        if (is_between(Mode::swirl, Mode::cylinder)) return for_sines(draws.a);
        if (is_between(Mode::twist, Mode::shear)) return along_radius();
        return around_origin(draws);
    }

private:
    struct Draws {
        Real a, b, c, d;
    };

    FLAMBEAU_INLINE bool is_between(Mode first, Mode last) const { return mode_ >= first && mode_ <= last; }

    /// The wave, which is 1 where it has no effect.
    FLAMBEAU_INLINE Real level(Real at) const {
        const Real base = in_.constants[0];
        Real total = base;
        for (int first = own_parameters; first < parameter_count; first += layer_parameters) {
            const auto [amplitude, shape, skew, frequency, phase, blend] =
                take_from<layer_parameters>(in_.constants + first).all;
            if (amplitude == 0) continue;
            const Real turn = skewed(fraction((phase + at * frequency) / two_pi<Real>), (1 + skew) / 2);
            const Real layer = amplitude * waveform(static_cast<Shape>(to_int(shape)), turn, frequency);
            switch (static_cast<Blend>(to_int(blend))) {
                case Blend::add: total += layer; break;
                case Blend::multiply: total *= 1 + layer; break;
                case Blend::larger: total = max(base + layer, total); break;
                default: total = min(base + layer, total);
            }
        }
        return lerp(Real(1), total, mix_);
    }

    /// `value` times `factor`, or if smooth a pair of parabolas that takes 1 to `factor` and leaves the ends
    /// of its reach alone.
    FLAMBEAU_INLINE Real scaled(Real value, Real factor) const {
        if (!is_smooth_) return value * factor;
        const Real x = abs(value);
        const Real m = abs(factor);
        const Real inverse = 1 / max(m, Real(1e-10));
        const Real reach = max(InFractorium ? inverse : 2 - m, 2 * m);
        Real bulge = 0;
        if (x <= 1) {
            const Real k = min(m, inverse);
            bulge = x / nonzero(k + sqrt(k * k + (1 - 2 * k) * x));
        } else if (x <= reach) {
            bulge = m < 1 ? 1 - sqrt((x - 1) / (reach - 1)) : m - sqrt(square(m - 1) + x - 1);
        }
        return side(value) * side(factor) * (x + (m - 1) * square(bulge));
    }

    FLAMBEAU_INLINE Real radius_to(Real power) const { return pow(nonzero(in_.radius_squared()), power / 2); }

    FLAMBEAU_INLINE Vec2<Real> along_axes() const {
        const Vec2<Real> p = in_.point();
        const Vec2<Real> own{level(p.x), level(p.y)};
        const Vec2<Real> shift{own.y - 1, own.x - 1};
        if (mode_ == Mode::sinusoidal) return swapped(shift) + (1 - mix_) * Vec2<Real>{sin(p.x), sin(p.y)};
        Vec2<Real> moved = mode_ <= Mode::shift_both ? p + shift : Real(2) * shift - p;
        if (mode_ <= Mode::scale_both) moved = {scaled(p.x, own.y), scaled(p.y, own.x)};
        if (mode_ == Mode::scale_x || mode_ == Mode::shift_x) moved.y = p.y;
        if (mode_ == Mode::scale_y || mode_ == Mode::shift_y || mode_ == Mode::mirror_y) moved.x = p.x;
        return moved;
    }

    FLAMBEAU_INLINE Vec2<Real> along_radius() const {
        const Real radius = radius_to(power_);
        const Real shift = level(radius) - 1;
        const Vec2<Real> outward = 1 / nonzero(in_.radius()) * in_.point();
        if (mode_ == Mode::shear) return in_.point() + shift * Vec2<Real>{outward.y, -outward.x};
        return (mode_ == Mode::twist ? in_.radius() : radius) * rotated(outward, -shift);
    }

    /// Variations in which the wave takes the place of a sine and a cosine.
    FLAMBEAU_INLINE Vec2<Real> for_sines(Real draw) const {
        const Real radius = radius_to(power_);
        const Real bearing = in_.bearing();
        const Real spacing = nonzero(square(power_));
        const Real ring =
            (2 - spacing) * in_.radius() - 2 * spacing * trunc((in_.radius() / spacing + 1) / 2);
        Real angle = bearing;
        if (mode_ == Mode::swirl) angle = radius;
        if (mode_ == Mode::julia) angle = bearing / 2 + (draw < Real(0.5) ? pi<Real> : 0);
        if (mode_ == Mode::disc) angle = pi<Real> * radius;
        if (mode_ == Mode::rings && InFractorium) angle = ring;
        if (mode_ == Mode::cylinder) angle = in_.x;

        const SinCos<Real> plain = sincos(angle);
        const Real s = blended(plain.sin, level(angle));
        const Real c = blended(plain.cos, level(angle + half_pi<Real>));
        switch (mode_) {
            case Mode::swirl: return product(in_.point(), Vec2<Real>{s, c});
            case Mode::hyperbolic: return {s / radius, c * radius};
            case Mode::julia: return sqrt(radius) * Vec2<Real>{c, s};
            case Mode::disc: return inv_pi<Real> * bearing * Vec2<Real>{s, c};
            case Mode::rings: return (InFractorium ? bearing : ring) * Vec2<Real>{s, c};
            default: return radius * Vec2<Real>{s, in_.y};
        }
    }

    FLAMBEAU_INLINE Real blended(Real sine, Real wave) const {
        return is_smooth_ ? (1 - mix_) * sine + wave - 1 : sine * wave;
    }

    /// Variations and blurs whose radius follows the wave around the origin.
    FLAMBEAU_INLINE Vec2<Real> around_origin(Draws draws) const {
        const bool is_blur =
            is_between(Mode::old_blur, Mode::zigzag) || is_between(Mode::ring_blur, Mode::soft_ring);
        Real bearing = is_blur ? pi<Real> * (2 * draws.d - 1) : in_.bearing();
        if (mode_ == Mode::zigzag) bearing = 2 * asin(2 * draws.d - 1);
        const Real scatter = (draws.a + draws.b + draws.c / 500) / Real(2.002);

        Real base = in_.radius();
        Real exponent = 1;
        switch (mode_) {
            case Mode::spherical: exponent = power_ + 1; break;
            case Mode::bubble: base *= 4 / (in_.radius_squared() + 4); break;
            case Mode::old_blur:
                base = scatter;
                exponent = power_;
                break;
            case Mode::blur:
                base = (draws.a + draws.b) / 2;
                exponent = -power_;
                break;
            case Mode::soft_ring:
                base = draws.a;
                exponent = power_;
                break;
            case Mode::zigzag:
            case Mode::ring_blur: base = 1 + power_ * (draws.a + draws.b - 1) / 10; break;
            default: break;
        }
        if (exponent != 1) base = pow(nonzero(base), exponent);

        const Real wave = level(bearing);
        Real radius = mode_ == Mode::soft_ring ? wave + base / 10 : scaled(base, wave);
        if (mode_ == Mode::zigzag) return {inv_pi<Real> * bearing, radius - 1};
        if (mode_ == Mode::old_blur) radius *= scatter;
        if (mode_ == Mode::power) radius = any_pow(radius, power_);
        return swapped(from_polar(radius, bearing));
    }

    const Input<Real, Random>& in_;
    Mode mode_;
    Real power_, mix_;
    bool is_smooth_;
};

}  // namespace synth

// clang-format off
#define FLAMBEAU_SYNTH_LAYER(letter)                  \
    {letter, 0, real(-0.3, 0.3)},                     \
    {letter "_type", 0, whole(0, 6), rounded(0, 8)},  \
    {letter "_skew", 0, real(-0.5, 0.5)},             \
    {letter "_frq", 1, whole(1, 8)},                  \
    {letter "_phs", 0, real(-3, 3)},                  \
    {letter "_layer", 0, whole(0, 3), rounded(0, 3)}
// clang-format on

template <bool InFractorium>
struct Synthesiser : Variation {
    static constexpr Parameter parameters[] = {{"a", 0, real(0.7, 1.3)},
                                               {"mode", 3, whole(0, 19), rounded()},
                                               {"power", -2, real(-2, 2)},
                                               {"mix", 0, real(0.5, 1)},
                                               {"smooth", 0, whole(0, 1), rounded(0, 1)},
                                               FLAMBEAU_SYNTH_LAYER("b"),
                                               FLAMBEAU_SYNTH_LAYER("c"),
                                               FLAMBEAU_SYNTH_LAYER("d"),
                                               FLAMBEAU_SYNTH_LAYER("e"),
                                               FLAMBEAU_SYNTH_LAYER("f")};
    static constexpr int draws = 4;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        auto values = take<synth::parameter_count>(setup);
        double& mode = values.all[1];
        mode = static_cast<int>(InFractorium ? synth::mode_in_fractorium(mode) : synth::mode_in_plugin(mode));
        return values;
    }

    FLAMBEAU_FORMULA { return in.weight * synth::Voice<InFractorium, Real, Random>(in).play(); }
};

#undef FLAMBEAU_SYNTH_LAYER

struct Synth : Synthesiser<true> {
    static constexpr const char* name = "synth";
    static constexpr About about{
        "Builds a wave from five layers, and shapes one of many simple variations with it.", "slobo777"};
};

struct SynthInJwildfire : Synthesiser<false> {
    static constexpr const char* name = "synth";
    static constexpr About about{"As `synth`, with the modes numbered as in the original plugin.",
                                 "slobo777"};
    static constexpr u32 meant = in_apophysis | in_jwildfire;
    static constexpr Setting jwildfire_defaults[] = {{"a", 1}, {"mix", 1}};
};

}  // namespace flambeau::variations
