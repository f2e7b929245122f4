// Blurs that grow with the distance from a centre.
#pragma once

#include "genome/variations/blurs/blur.h"
#include "genome/variations/blurs/blur3d.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Rblur : Variation {
    static constexpr const char* name = "rblur";
    static constexpr About about{"Adds a square blur that grows with the distance from a disc.",
                                 "Fractorium"};
    static constexpr Parameter parameters[] = {{"strength", 1, real(0.05, 1)},
                                               {"offset", 1, real(0.3, 1.5)},
                                               {"center_x", 0, real(-0.5, 0.5)},
                                               {"center_y", 0, real(-0.5, 0.5)}};
    static constexpr int draws = 2;
    static constexpr Setting jwildfire_defaults[] = {{"center_y", 1}};

    FLAMBEAU_FORMULA {
        const auto [strength, offset, x, y] = take<4>(in).all;
        const Real beyond = max(length(in.point() - Vec2<Real>{x, y}) - offset, Real(0));
        return in.weight * in.point() + strength * beyond * BlurSquare::apply(in);
    }
};

struct Farblur : Variation {
    static constexpr const char* name = "farblur";
    static constexpr About about{"Gives a blur in space that grows with the squared distance from an origin.",
                                 "zephyrtronium"};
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

struct FarblurInApophysis : Farblur {
    static constexpr const char* name = "farblur";
    static constexpr About about{"As `farblur`, but it measures the distance of the sum so far.",
                                 "Apophysis"};
    static constexpr u32 meant = in_apophysis;
    static constexpr u32 uses = uses_z | uses_sum;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA { return blur_at(in, in.so_far()); }
};

struct FarblurInJwildfire : FarblurInApophysis {
    static constexpr const char* name = "farblur";
    static constexpr About about{"As `farblur`, but it is a post step and measures the distance of the sum.",
                                 "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr Stage stage = Stage::post;
};

struct Vignette : Variation {
    static constexpr const char* name = "vignette";
    static constexpr About about{
        "Blurs the points beyond a disc, and sends ever more of them to the origin. A negative radius "
        "reverses its zone.",
        "bezo97"};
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

}  // namespace flambeau::variations
