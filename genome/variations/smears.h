// Blurs that move a point at random from where it is, or scatter it along a border.
#pragma once

#include "genome/variations/shape_blurs.h"

namespace flambeau::variations {

struct Gaussian : PreBlur {
    static constexpr const char* name = "gaussian";
    static constexpr Stage stage = Stage::regular;
};

struct BlurLinear : Variation {
    static constexpr const char* name = "blur_linear";
    static constexpr Parameter parameters[] = {
        {"length", 0, real(0.05, 1)}, {"angle", 0, real(0, two_pi<double>), cyclic(0, two_pi<double>)}};
    static constexpr int draws = 1;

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
    static constexpr Parameter parameters[] = {
        {"length", 0, real(0.05, 0.5)}, {"x", 0, real(-1, 1)}, {"y", 0, real(-1, 1)}};
    static constexpr int draws = 1;
    static constexpr bool weights_z = true;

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
    static constexpr u32 meant = in_apophysis;

    static auto prepare(const Setup& setup) {
        const auto [reach, x, y] = take<3>(setup).all;
        return Values{reach, 0.0, y, -2 * y};
    }
};

struct BlurPixelize : Variation {
    static constexpr const char* name = "blur_pixelize";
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

/// A square blur that grows with the distance from a disc.
struct Rblur : Variation {
    static constexpr const char* name = "rblur";
    static constexpr Parameter parameters[] = {{"strength", 1, real(0.05, 1)},
                                               {"offset", 1, real(0.3, 1.5)},
                                               {"center_x", 0, real(-0.5, 0.5)},
                                               {"center_y", 0, real(-0.5, 0.5)}};
    static constexpr int draws = 2;

    FLAMBEAU_FORMULA {
        const auto [strength, offset, x, y] = take<4>(in).all;
        const Real beyond = max(length(in.point() - Vec2<Real>{x, y}) - offset, Real(0));
        return in.weight * in.point() + strength * beyond * BlurSquare::apply(in);
    }
};

/// A blur that grows with the squared distance from an origin.
struct Farblur : Variation {
    static constexpr const char* name = "farblur";
    static constexpr Parameter parameters[] = {{"x", 1, real(0, 1)},
                                               {"y", 1, real(0, 1)},
                                               {"z", 1, real(0, 1)},
                                               {"x_origin", 0, real(-0.5, 0.5)},
                                               {"y_origin", 0, real(-0.5, 0.5)},
                                               {"z_origin", 0, real(-0.5, 0.5)}};
    static constexpr int draws = Blur3D::draws;
    static constexpr u32 uses = uses_z;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec3<Real> blur_at(const Input<Real, Random>& in, Vec3<Real> point) {
        const auto [x, y, z, x_origin, y_origin, z_origin] = take<6>(in).all;
        const Vec3<Real> offset = point - Vec3<Real>{x_origin, y_origin, z_origin};
        const Vec3<Real> blur = dot(offset, offset) * Blur3D::apply(in);
        return {x * blur.x, y * blur.y, z * blur.z};
    }

    FLAMBEAU_SOLID_FORMULA { return blur_at(in, in.point3()); }
};

/// It measures the distance of the sum so far.
struct FarblurInApophysis : Farblur {
    static constexpr const char* name = "farblur";
    static constexpr u32 meant = in_apophysis;
    static constexpr u32 uses = uses_z | uses_sum;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA { return blur_at(in, in.so_far()); }
};

struct FarblurInJwildfire : FarblurInApophysis {
    static constexpr const char* name = "farblur";
    static constexpr u32 meant = in_jwildfire;
    static constexpr Stage stage = Stage::post;
};

/// Beyond a disc, points blur and ever more of them go to the origin. A negative radius reverses its zone.
struct Vignette : Variation {
    static constexpr const char* name = "vignette";
    static constexpr Parameter parameters[] = {
        {"posx", 0, real(-0.5, 0.5)},           {"posy", 0, real(-0.5, 0.5)},
        {"inner_radius", 0.5, real(0.2, 1)},    {"fade_radius", 0.5, real(0.3, 2), not_zero()},
        {"power", 4, real(0.5, 5), not_zero()}, {"blur", 1, real(0, 1)}};
    static constexpr int draws = 3;

    static auto prepare(const Setup& setup) {
        const auto [x, y, inner, fade, power, blur] = take<6>(setup).all;
        return Values{x, y, inner, 1 / fade, 1 / abs(power), blur};
    }

    FLAMBEAU_FORMULA {
        const auto [x, y, inner, fade_rate, exponent, blur] = take<6>(in).all;
        const Real depth = (length(in.point() - Vec2<Real>{x, y}) - abs(inner)) * abs(fade_rate);
        const Real frailty = pow(in.random(), exponent);
        const Real margin = (fade_rate > 0 ? 1 - depth : depth) - frailty;
        const Real reach = blur * square(max(depth, Real(0)) * in.random());
        const Vec2<Real> blurred = in.point() + reach * in.random_direction();
        return choose((depth < 0 ? inner : margin) < 0, Vec2<Real>{}, in.weight * blurred);
    }
};

/// Points outside the unit circle go to a border around it, or to the origin if it has no width.
struct Bcircle : Variation {
    static constexpr const char* name = "bcircle";
    static constexpr Parameter parameters[] = {{"scale", 1, real(0.5, 1.5)}, {"borderwidth", 0, real(0, 1)}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [scale, width] = take<2>(in).all;
        const Real radius = abs(scale) * in.radius();
        const Real onto_border = (1 + abs(width) / 5 * in.random()) / radius;
        const Real outside = width == 0 ? Real(0) : onto_border;
        return in.weight * scale * (radius <= 1 ? Real(1) : outside) * in.point();
    }
};

/// Crops to a rectangle, and scatters the points outside over a mitred frame. It ignores its weight.
template <bool IsFractorium>
struct FramedCrop : Variation {
    static constexpr Parameter parameters[] = {
        {"top", -1, real(-1.5, -0.5)},
        {"bottom", 1, real(0.5, 1.5)},
        {"left", -1, real(-1.5, -0.5)},
        {"right", 1, real(0.5, 1.5)},
        {"blur", 1, whole(0, 1), rounded()},
        {"ratioBlur", IsFractorium ? 0.5 : 0.05, real(0.02, 0.5), IsFractorium ? between(0, 1) : Limits{}},
        {"directBlur", 2, real(0.5, 4), at_least(0)}};
    static constexpr int draws = 4;
    static constexpr bool is_scalar = true;

    /// The ends of the rectangle on one axis, and half of its length.
    static Values<double, 3> extent(double from, double to) {
        if (from == to) return {-1, 1, 1};
        const double low = min(from, to);
        const double high = max(from, to);
        return {low, high, ((IsFractorium ? abs(high) : high) - low) / 2};
    }

    static auto prepare(const Setup& setup) {
        const auto [y0, y1, x0, x1, blur, ratio, power] = take<7>(setup).all;
        const auto [left, right, half_width] = extent(x0, x1).all;
        const auto [top, bottom, half_height] = extent(y0, y1).all;
        const double frame = blur == 0 ? 0 : ratio * min(half_width, half_height);
        return Values{left, right, half_width, top, bottom, half_height, blur, frame, power};
    }

    FLAMBEAU_FORMULA {
        const auto [left, right, half_width, top, bottom, half_height, blur, frame, power] = take<9>(in).all;
        const bool is_outside =
            in.x < left + frame || in.x > right - frame || in.y < top + frame || in.y > bottom - frame;
        if (!is_outside) return IsFractorium ? Vec2<Real>{} : in.point();
        if (blur == 0) return {};

        const bool is_upright = in.random() * (half_width + half_height) < half_height;
        const Real any_corner = floor(4 * in.random());
        // Fractorium draws only one of the four level half-sides.
        const Real corner = IsFractorium && !is_upright ? Real(3) : any_corner;
        Stream<Real> random(in);
        Real along = 0;
        Real depth = 0;
        for (int attempt = 0; attempt < 64; ++attempt) {
            along = random() * (is_upright ? half_height : half_width);
            depth = frame * pow(random(), power);
            if (along >= depth) break;
        }
        const Vec2<Real> inset = is_upright ? Vec2<Real>{depth, along} : Vec2<Real>{along, depth};
        return {is_odd(corner) ? right - inset.x : left + inset.x,
                corner < 2 ? top + inset.y : bottom - inset.y};
    }
};

struct Crob : FramedCrop<true> {
    static constexpr const char* name = "crob";
};

struct CrobInJwildfire : FramedCrop<false> {
    static constexpr const char* name = "crob";
    static constexpr u32 meant = in_jwildfire | in_apophysis;
};

}  // namespace flambeau::variations
