// Variations that trade, wind or blur a point's radius and angle.
#pragma once

#include "genome/variations/complex_functions.h"
#include "genome/variations/functions.h"

namespace flambeau::variations {

struct Invpolar : Variation {
    static constexpr const char* name = "invpolar";

    FLAMBEAU_FORMULA { return swapped(from_polar(in.weight * (1 + in.y), pi<Real> * in.x)); }
};

/// The disc, with elliptical rings and a scale for each axis.
struct Disc3 : Variation {
    static constexpr const char* name = "disc3";
    static constexpr Parameter parameters[] = {{"a", 1, real(0.5, 1.5)}, {"b", 1, real(0.5, 1.5)},
                                               {"c", 1, real(0.8, 1.2)}, {"d", 1, real(0.5, 2)},
                                               {"e", 1, real(0.5, 2)},   {"f", 1, real(0.5, 2)},
                                               {"g", 1, real(0.5, 2)},   {"h", 1, real(0.8, 1.2)}};

    static auto prepare(const Setup& setup) {
        const auto [a, b, c, d, e, f, g, h] = take<8>(setup).all;
        return Values{a * c * h, b * c * h, d * e, f * g};
    }

    FLAMBEAU_FORMULA {
        const auto [width, height, of_x, of_y] = take<4>(in).all;
        const SinCos<Real> turn = sincos(pi<Real> * sqrt(of_x * square(in.x) + of_y * square(in.y)));
        return in.weight * inv_pi<Real> * in.bearing() * Vec2<Real>{width * turn.sin, height * turn.cos};
    }
};

struct LayeredSpiral : Variation {
    static constexpr const char* name = "layered_spiral";
    static constexpr Parameter parameters[] = {{"radius", 1, real(0.5, 2)}};

    FLAMBEAU_FORMULA { return from_polar(in.weight * in.constants[0] * in.x, in.radius_squared()); }
};

/// Turns each circle about the origin into a heart.
struct HeartWf : Variation {
    static constexpr const char* name = "heart_wf";
    static constexpr const char* aliases = "t_heart";
    static constexpr Parameter parameters[] = {{"scale_x", 1, real(0.7, 1.3)},
                                               {"shift_t", 0, real(-5, 5)},
                                               {"scale_r_left", 1, real(0.8, 1.2)},
                                               {"scale_r_right", 1, real(0.8, 1.2)}};

    FLAMBEAU_FORMULA {
        const auto [width, shift, left, right] = take<4>(in).all;
        const Real bearing = in.bearing();
        // Each half of the curve takes 60 degrees.
        const Real t = min(60 * inv_pi<Real> * bearing * (bearing < 0 ? -left : right) - shift, Real(60));
        const Real bulge = t * (40 - t) / 1000;
        const SinCos<Real> turn = sincos(t * degree<Real>);
        return in.weight * in.radius() *
               Vec2<Real>{side(bearing) * width * (bulge + Real(1.2)) * turn.sin,
                          -(bulge + Real(0.4)) * turn.cos};
    }
};

/// Turns the point by a random angle, and by a hash that follows the sign of a plane wave.
struct HashedSpin : Variation {
    static constexpr int draws = 1;
    static constexpr bool is_scalar = true;
    static constexpr double usual_x = 12.9898, usual_y = 78.233;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> spun(const Input<Real, Random>& in, double along_x, double along_y) {
        const auto [angle, seed] = take<2>(in).all;
        const double phase = along_x * double{in.x} + along_y * double{in.y} + double{seed};
        const double noise = 43758.5453 * sin(phase);
        const Real share = in.random() + static_cast<Real>(noise - trunc(noise)) - 1;
        return in.weight * rotated(in.point(), 2 * share * angle * degree<Real>);
    }
};

struct Circular : HashedSpin {
    static constexpr const char* name = "circular";
    static constexpr Parameter parameters[] = {{"angle", 90, real(1, 90)}, {"seed", 0, real(0, 6)}};

    FLAMBEAU_FORMULA { return spun(in, usual_x, usual_y); }
};

struct Circular2 : HashedSpin {
    static constexpr const char* name = "circular2";
    static constexpr Parameter parameters[] = {{"angle", 90, real(1, 90)},
                                               {"seed", 0, real(0, 6)},
                                               {"xx", usual_x, real(1, 80)},
                                               {"yy", usual_y, real(1, 80)}};

    // The hash magnifies a float's rounding, so each factor comes in two parts.
    static auto prepare(const Setup& setup) {
        const auto [angle, seed, xx, yy] = take<4>(setup).all;
        const auto rest = [](double factor) { return factor - double{static_cast<float>(factor)}; };
        return Values{angle, seed, xx - rest(xx), rest(xx), yy - rest(yy), rest(yy)};
    }

    FLAMBEAU_FORMULA {
        const auto [xx, xx_rest, yy, yy_rest] = take_from<4>(in.constants + 2).all;
        return spun(in, double{xx} + double{xx_rest}, double{yy} + double{yy_rest});
    }
};

/// Opens a spiral hole, whose rim ripples in one of ten ways.
struct Hole2 : Variation {
    static constexpr const char* name = "hole2";
    static constexpr Parameter parameters[] = {{"a", 1, real(0, 2)},
                                               {"b", 2, whole(1, 8)},
                                               {"c", 1, real(0.3, 1.5)},
                                               {"d", 1, real(0.5, 1)},
                                               {"inside", 0, whole(0, 1), rounded(0, 1)},
                                               {"shape", 0, whole(0, 9), rounded(0, 9)}};

    FLAMBEAU_FORMULA {
        const auto [power, lobes, size, winding, inside, shape] = take<6>(in).all;
        const Real angle = winding * in.angle();
        const Real hole = size * any_pow(angle * inv_pi<Real> + 1, power);
        const SinCos<Real> turn = sincos(angle);
        const SinCos<Real> half_lobe = sincos(lobes * angle / 2);
        const Real wave = 2 * half_lobe.sin * half_lobe.cos;
        const Real ripple =
            only(shape == 2, wave) + only(shape == 3, turn.sin) +
            only(shape == 4, square(angle) + 1 - 2 * hole) + only(shape == 5, abs(turn.sin / turn.cos)) +
            only(shape == 6, in.radius_squared() * wave) + only(shape == 7, abs(half_lobe.sin)) +
            only(shape == 8, sincos_near(pi<Real> * wave).sin) +
            only(shape == 9, (wave + 1) / 2 - square(wave));
        const Real radius = shape == 0 ? in.radius() + hole : sqrt(in.radius_squared() + ripple + hole);
        return in.weight * (inside != 0 ? 1 / radius : radius) * Vec2<Real>{turn.cos, turn.sin};
    }

private:
    template <class Real>
    FLAMBEAU_INLINE static Real only(bool condition, Real x) {
        return condition ? x : Real(0);
    }
};

/// The radius of a complex power on one of `spread` sheets, at an angle that is a product of its terms.
struct Cpow3Wf : Variation {
    static constexpr const char* name = "cpow3_wf";
    static constexpr Parameter parameters[] = {
        {"r", 1, real(0.5, 2)},      {"a", 0.1, real(-0.5, 0.5)},         {"divisor", 1, whole(1, 4)},
        {"spread", 1, real(0.5, 4)}, {"discrete_spread", 1, whole(0, 1)}, {"spread2", 0, real(0, 0.3)},
        {"offset2", 1, real(0.5, 2)}};
    static constexpr int draws = 3;

    static auto prepare(const Setup& setup) {
        const auto [size, slant, divisor, spread, discrete, blur, offset] = take<7>(setup).all;
        const Vec2<double> power = from_polar(size / divisor, half_pi<double> * slant);
        const double twist = power.x * power.y * two_pi<double> / divisor;
        return Values{power.x, power.y, spread, discrete, twist * blur, twist * offset};
    }

    FLAMBEAU_FORMULA {
        const auto [re, im, spread, discrete, blur, twist] = take<6>(in).all;
        const Vec2<Real> z = complex_log(in);
        const Real sheet = spread * in.random();
        Real angle =
            z.y + two_pi<Real> * ((discrete >= 1 ? trunc(sheet) : sheet) + (z.y < 0 ? Real(1) : Real(0)));
        // The later sheets fade into those before the first.
        angle -= cos(angle / (2 * spread)) < 2 * in.random() - 1 ? two_pi<Real> * spread : Real(0);
        return from_polar(in.weight * exp(re * z.x - im * angle), angle * z.x * (twist + blur * in.random()));
    }
};

}  // namespace flambeau::variations
