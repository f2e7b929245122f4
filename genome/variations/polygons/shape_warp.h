// A warp whose strength follows the outline of a shape.
#pragma once

#include "genome/variations/shared/outlines.h"

namespace flambeau::variations {

/// The radii are in sizes of the shape. Between them the warp grows from nothing to its amount.
struct ShapeWarp : Variation {
    static constexpr const char* name = "shape_warp";
    static constexpr About about{
        "Turns, scales or shears the plane more towards the outline of one of ten shapes, and takes the "
        "place "
        "of the sum.",
        "JWildfire"};
    static constexpr Parameter parameters[] = {{"shape", 0, whole(0, 9), truncated(0, 9)},
                                               {"size", 1, real(1, 4), at_least(1e-9)},
                                               {"aspect", 1, real(0.5, 2), at_least(1e-9)},
                                               {"centerX", 0, real(-0.5, 0.5)},
                                               {"centerY", 0, real(-0.5, 0.5)},
                                               {"innerRadius", 0, real(0, 0.5), at_least(0)},
                                               {"outerRadius", 1, real(0.7, 2)},
                                               {"warpMode", 0, whole(0, 5), truncated(0, 5)},
                                               {"warpAmount", pi<double>, real(-1, 3)},
                                               {"warpAmountX", 1, real(-0.5, 1)},
                                               {"warpAmountY", 1, real(-0.5, 1)},
                                               {"warpCenterX", 0, real(-0.5, 0.5)},
                                               {"warpCenterY", 0, real(-0.5, 0.5)},
                                               {"warpCurve", 1, real(0.5, 2), at_least(1e-6)},
                                               {"warpInvert", 0, whole(0, 1), rounded(0, 1)},
                                               outlines::petals,
                                               outlines::tips,
                                               {"starDepth", 0.5, real(0.2, 0.8), between(0, 1)},
                                               outlines::cloud_amplitude,
                                               outlines::cloud_frequency};
    static constexpr u32 uses = uses_sum;
    static constexpr bool is_scalar = true;

    enum class Shape : u8 {
        square,
        rectangle,
        ellipse,
        diamond,
        triangle,
        pentagon,
        hexagon,
        flower,
        star,
        cloud
    };

    /// A swirl is the same as a rotation.
    enum class Warp : u8 { rotation, scale, swirl, stretch, fisheye, shear };

    /// The size of the shape whose outline passes through the point.
    template <class Real>
    FLAMBEAU_INLINE static Real size_at(Vec2<Real> p, const Real* constants) {
        using namespace outlines;
        const auto [petal_count, tip_count, depth, amplitude, frequency] = take_from<5>(constants + 15).all;
        const Vec2<Real> narrowed{p.x / constants[2], p.y};
        Real radius = 0;
        switch (static_cast<Shape>(to_int(constants[0]))) {
            case Shape::square: return square_size(p);
            case Shape::rectangle: return square_size(narrowed);
            case Shape::ellipse: return length(narrowed);
            case Shape::diamond: return abs(narrowed.x) + abs(narrowed.y);
            case Shape::triangle: return triangle_size(swapped(p));
            case Shape::hexagon: return hexagon_size(p);
            case Shape::pentagon: {
                constexpr Real sector = two_pi<Real> / 5;
                radius = Real(0.8090169943749475) / cos(wrap(angle_of(p), sector) - sector / 2);
                break;
            }
            case Shape::flower: radius = abs(cos(petal_count * angle_of(p))); break;
            case Shape::star: radius = star_radius(positive_angle(p), tip_count, depth); break;
            case Shape::cloud:
                radius = max(cloud_radius(positive_angle(p), amplitude, frequency), Real(0.1));
                break;
        }
        return length(p) / max(radius, Real(1e-9));
    }

    FLAMBEAU_FORMULA {
        const auto [x, y, inner, outer, mode, amount, amount_x, amount_y, pivot_x, pivot_y, curve,
                    is_inverted] = take_from<12>(in.constants + 3).all;
        const Real size = size_at(2 / in.constants[1] * (in.point() - Vec2<Real>{x, y}), in.constants);
        const Real growth =
            size > inner ? pow(min((size - inner) / max(outer - inner, Real(1e-9)), Real(1)), curve) : 0;
        const Real share = is_inverted != 0 ? 1 - growth : growth;
        const Vec2<Real> pivot{pivot_x, pivot_y};
        Vec2<Real> p = in.point() - pivot;
        switch (static_cast<Warp>(to_int(mode))) {
            case Warp::scale: p = max(1 + share * amount, Real(0)) * p; break;
            case Warp::stretch:
                p = {max(1 + share * amount_x, Real(0)) * p.x, max(1 + share * amount_y, Real(0)) * p.y};
                break;
            case Warp::fisheye:
                if (length(p) > Real(1e-9)) p = pow(length(p), clamp(-share * amount, Real(-6), Real(4))) * p;
                break;
            case Warp::shear: p = p + share * Vec2<Real>{amount_x * p.y, amount_y * p.x}; break;
            default: p = rotated(p, share * amount);
        }
        in.state.sum.x = in.state.sum.y = 0;
        return in.weight * (pivot + p);
    }
};

}  // namespace flambeau::variations
