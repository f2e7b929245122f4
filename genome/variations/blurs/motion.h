// Blurs that smear a point along a line or an arc from where it is.
#pragma once

#include "genome/variations/blurs/blur.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct RadialBlur : Variation {
    static constexpr const char* name = "radial_blur";
    static constexpr About about{"Smears points round the origin, away from it, or both.", "flam3"};
    static constexpr const char* aliases = "radial_gaussian";
    static constexpr const char* prefixes = "radial_gaussian";
    static constexpr Parameter parameters[] = {{"angle", 0, real(-1, 1)}};
    static constexpr int draws = 4;
    static constexpr bool weights_z = true;
    static constexpr Setting jwildfire_defaults[] = {{"angle", 0.5}};

    static auto prepare(const Setup& setup) {
        const auto [angle] = take<1>(setup).all;
        return Values{sin(angle * half_pi<double>), cos(angle * half_pi<double>)};
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> blurred(const Input<Real, Random>& in, Real bell) {
        const auto [spin, zoom] = take<2>(in).all;
        const Real amount = in.weight * bell;
        const Vec2<Real> turn = from_polar(Real(1), spin * amount);
        return product(Vec2<Real>{turn.x + zoom * amount - 1, turn.y}, in.point());
    }

    FLAMBEAU_FORMULA { return blurred(in, in.random_bell()); }
};

struct BlurLinear : Variation {
    static constexpr const char* name = "blur_linear";
    static constexpr About about{"Smears points along one direction.", "Joel Faber"};
    static constexpr Parameter parameters[] = {
        {"length", 0, real(0.05, 1)}, {"angle", 0, real(0, two_pi<double>), cyclic(0, two_pi<double>)}};
    static constexpr int draws = 1;
    static constexpr Setting jwildfire_defaults[] = {{"length", 1}, {"angle", 0.5}};

    static auto prepare(const Setup& setup) {
        const auto [reach, angle] = take<2>(setup).all;
        return Values{reach * cos(angle), reach * sin(angle)};
    }

    FLAMBEAU_FORMULA {
        const auto [x, y] = take<2>(in).all;
        return in.weight * (in.point() + in.random() * Vec2<Real>{x, y});
    }
};

struct BlurZoom : Variation {
    static constexpr const char* name = "blur_zoom";
    static constexpr About about{"Smears points away from a centre.", "Apophysis"};
    static constexpr Parameter parameters[] = {
        {"length", 0, real(0.05, 0.5)}, {"x", 0, real(-1, 1)}, {"y", 0, real(-1, 1)}};
    static constexpr int draws = 1;
    static constexpr bool weights_z = true;
    static constexpr Setting jwildfire_defaults[] = {{"length", 0.24}, {"x", 0.2}, {"y", -0.1}};

    static auto prepare(const Setup& setup) {
        const auto [reach, x, y] = take<3>(setup).all;
        return Values{reach, x, -y, 0.0};
    }

    FLAMBEAU_FORMULA {
        const auto [reach, center_x, center_y, shift] = take<4>(in).all;
        const Vec2<Real> outwards = in.point() - Vec2<Real>{center_x, center_y};
        return in.weight * (Vec2<Real>{in.x, in.y + shift} + reach * in.random() * outwards);
    }
};

/// Apophysis 7X never stores x, and takes y off twice where it means to restore it.
struct BlurZoomInApophysis : BlurZoom {
    static constexpr const char* name = "blur_zoom";
    static constexpr About about{
        "As `blur_zoom`, but the centre's x has no effect and its y shifts the picture.", "Apophysis"};
    static constexpr u32 meant = in_apophysis;

    static auto prepare(const Setup& setup) {
        const auto [reach, x, y] = take<3>(setup).all;
        return Values{reach, 0.0, y, -2 * y};
    }
};

struct BlurPixelize : Variation {
    static constexpr const char* name = "blur_pixelize";
    static constexpr About about{"Blurs each square of a grid into a flat pixel.", "Apophysis"};
    static constexpr Parameter parameters[] = {{"size", 0.1, real(0.02, 0.3), at_least(0x1p-52)},
                                               {"scale", 1, real(0.3, 1)}};
    static constexpr int draws = 2;
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) {
        const auto [size, scale] = take<2>(setup).all;
        return Values{size, 1 / size, scale};
    }

    FLAMBEAU_FORMULA {
        const auto [size, density, scale] = take<3>(in).all;
        const Vec2<Real> center{floor(in.x * density) + Real(0.5), floor(in.y * density) + Real(0.5)};
        return size * (in.weight * center + scale * Square::apply(in));
    }
};

struct Exblur : Variation {
    static constexpr const char* name = "exblur";
    static constexpr About about{
        "Blurs along the line from an origin, more with distance, like an explosion.", "zephyrtronium"};
    static constexpr Parameter parameters[] = {{"dist", 0.5, real(0.2, 1)},
                                               {"r", 0.25, real(0, 0.5)},
                                               {"x_origin", 0, real(-1, 1)},
                                               {"y_origin", 0, real(-1, 1)},
                                               {"z_origin", 0, real(-1, 1)}};
    static constexpr int draws = 6;
    static constexpr u32 uses = uses_z;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec3<Real> blurred(const Input<Real, Random>& in, Real bell) {
        const auto [exponent, scatter, x, y, z] = take<5>(in).all;
        const Vec3<Real> ray = in.point3() - Vec3<Real>{x, -y, z};
        const Real amount = in.weight * pow(dot(ray, ray), exponent) * bell;
        const Vec2<Real> tilt = scatter * in.random_direction();
        return amount * (1 / length(ray) * ray + with_z(tilt.y * in.random_direction(), tilt.x));
    }

    FLAMBEAU_SOLID_FORMULA { return blurred(in, in.random_bell()); }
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
    static constexpr About about{
        "Smears points round the origin, by a random angle and a hash of their place.", "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {{"angle", 90, real(1, 90)}, {"seed", 0, real(0, 6)}};

    FLAMBEAU_FORMULA { return spun(in, usual_x, usual_y); }
};

struct Circular2 : HashedSpin {
    static constexpr const char* name = "circular2";
    static constexpr About about{"Applies `circular`, with the hash's two factors as parameters.",
                                 "Tatyana Zabanova"};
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

}  // namespace flambeau::variations
