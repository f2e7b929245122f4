// Variations that set a point's colour from where it lands.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace direct_color {

inline double per_scale(double scale) {
    return 1 / (scale == 0 ? 1e-5 : scale);
}

/// The first constants of a variation that paints parallel stripes, from its offset, angle and scale.
inline Values<double, 3> stripe_constants(const Setup& setup) {
    const auto [offset, angle, scale] = take<3>(setup).all;
    const double rate = per_scale(scale) / 2;
    return {rate * cos(angle), rate * sin(angle), rate * offset + 0.5};
}

template <class Real, class Random>
FLAMBEAU_INLINE void paint_stripes(const Input<Real, Random>& in, Vec2<Real> result) {
    const auto [rate_x, rate_y, start] = take<3>(in).all;
    in.state.color = fraction(abs(start + dot(in.so_far().xy() + result, Vec2<Real>{rate_x, rate_y})));
}

// The variations that use the xform's own map take its coefficients in another order in each program.

inline AffineMap<double> transposed(const AffineMap<double>& map) {
    return {map.xx, map.yx, map.xy, map.yy, map.ox, map.oy};
}

/// What Fractorium has in place of the map that Apophysis's plugins see.
inline AffineMap<double> shuffled(const AffineMap<double>& map) {
    return {map.xx, map.yx, map.ox, map.xy, map.yy, map.oy};
}

}  // namespace direct_color

struct DcLinear : Variation {
    static constexpr const char* name = "dc_linear";
    static constexpr About about{"Leaves the point in place, and colours it in parallel stripes.", "Xyrus02"};
    static constexpr Parameter parameters[] = {
        {"offset", 0, real(-1, 1)}, {"angle", 0, real(-pi<double>, pi<double>)}, {"scale", 1, real(0.5, 2)}};
    static constexpr u32 uses = uses_color | uses_sum;
    static constexpr bool weights_z = true;
    static constexpr Setting jwildfire_defaults[] = {{"angle", 0.3}, {"scale", 0.8}};

    static auto prepare(const Setup& setup) { return direct_color::stripe_constants(setup); }

    FLAMBEAU_FORMULA {
        const Vec2<Real> result = in.weight * in.point();
        direct_color::paint_stripes(in, result);
        return result;
    }
};

struct DcCylinder : Variation {
    static constexpr const char* name = "dc_cylinder";
    static constexpr About about{"Wraps the plane round a blurred cylinder, and colours it in stripes.",
                                 "FracFx"};
    static constexpr const char* prefixes = "dc_cyl cyl";
    static constexpr Parameter parameters[] = {
        {"offset", 0, real(-1, 1)},   {"angle", 0, real(-pi<double>, pi<double>)},
        {"scale", 0.5, real(0.2, 1)}, {"x", 0.125, real(0.1, 1)},
        {"y", 0.125, real(0.1, 1)},   {"blur", 1, real(0, 1.5)}};
    static constexpr int draws = 5;
    static constexpr u32 uses = uses_color | uses_sum;

    static auto prepare(const Setup& setup) {
        const auto [rate_x, rate_y, start] = direct_color::stripe_constants(setup).all;
        const auto [width, height, blur] = take_from<3>(setup.constants + 3).all;
        return Values{rate_x, rate_y, start, width, height, blur};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [width, height, blur] = take_from<3>(in.constants + 3).all;
        const Real distance = blur * in.random_bell();
        const Vec2<Real> jitter = distance * in.random_direction();
        const Vec2<Real> result{in.weight * width * sin(in.x + jitter.y), distance + height * in.y};
        direct_color::paint_stripes(in, result);
        return with_z(result, in.weight * cos(in.x + jitter.x));
    }
};

/// Bubble, painted in rings. With `invert` it lies on a paraboloid, and otherwise on a sphere.
struct DcBubble : Variation {
    static constexpr const char* name = "dc_bubble";
    static constexpr About about{"Applies `bubble`, and colours it in rings.", "Xyrus02"};
    static constexpr Parameter parameters[] = {{"centerx", 0, real(-0.5, 0.5)},
                                               {"centery", 0, real(-0.5, 0.5)},
                                               {"scale", 1, real(0.5, 2)},
                                               {"invert", 1, whole(0, 1), truncated(0, 1)}};
    static constexpr u32 uses = uses_color | uses_sum;

    static auto prepare(const Setup& setup) {
        const auto [x, y, scale, invert] = take<4>(setup).all;
        return Values{x, y, direct_color::per_scale(scale), invert};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, rate, invert] = take<4>(in).all;
        const Real divisor = in.radius_squared() / 4 + 1;
        const Vec2<Real> result = in.weight / divisor * in.point();
        const Vec2<Real> from_centre = in.so_far().xy() + result + Vec2<Real>{x, y};
        in.state.color = fraction(abs(rate * dot(from_centre, from_centre)));
        return with_z(result, 2 * (invert == 0 ? in.weight / divisor : divisor) - in.weight);
    }
};

struct DcCarpet : Variation {
    static constexpr const char* name = "dc_carpet";
    static constexpr About about{
        "Steps diagonally at random, and applies the xform's map again. The diagonal decides the colour.",
        "Xyrus02"};
    static constexpr Parameter parameters[] = {{"origin", 0, real(0, 2)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_color;

    static Values<double, 7> constants(const Setup& setup, const AffineMap<double>& map) {
        return {map.xx, map.xy, map.yx, map.yy, map.ox, map.oy, setup.constants[0] / 5};
    }

    static auto prepare(const Setup& setup) {
        return constants(setup, direct_color::transposed(direct_color::shuffled(setup.affine)));
    }

    FLAMBEAU_FORMULA {
        const auto [xx, xy, yx, yy, ox, oy, bias] = take<7>(in).all;
        const Vec2<Real> step{side(in.random() - Real(0.5)), side(in.random() - Real(0.5))};
        const Real half = in.state.color / 2;
        in.state.color = fraction(abs(step.x == step.y ? half : half * (1 + bias) - (1 - bias)));
        return in.weight * AffineMap<Real>{xx, xy, yx, yy, ox, oy}(in.point() + step);
    }
};

struct DcCarpetInJwildfire : DcCarpet {
    static constexpr const char* name = "dc_carpet";
    static constexpr About about{"As `dc_carpet`, with the xform's map as it is.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr Parameter parameters[] = {{"origin", 1, real(0, 2)}};

    static auto prepare(const Setup& setup) { return constants(setup, setup.affine); }
};

struct DcCarpetInApophysis : DcCarpetInJwildfire {
    static constexpr const char* name = "dc_carpet";
    static constexpr About about{"As `dc_carpet`, with the xform's map transposed.", "Apophysis"};
    static constexpr u32 meant = in_apophysis;

    static auto prepare(const Setup& setup) {
        return constants(setup, direct_color::transposed(setup.affine));
    }
};

struct DcTriangle : Variation {
    static constexpr const char* name = "dc_triangle";
    static constexpr About about{
        "Crops to the xform's own triangle, and colours it from its origin to the far edge.", "Xyrus02"};
    static constexpr Parameter parameters[] = {{"scatter_area", 0, real(0, 0.5), between(-1, 1)},
                                               {"zero_edges", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_color;
    static constexpr bool weights_z = true;

    static Values<double, 9> constants(const Setup& setup, const AffineMap<double>& map,
                                       bool scatters_inside) {
        const auto [scatter, zero] = take<2>(setup).all;
        return {map.xx,
                map.xy,
                -map.yx,
                -map.yy,
                map.ox,
                map.oy,
                scatters_inside ? scatter : 0,
                scatters_inside ? 0 : scatter,
                zero};
    }

    static auto prepare(const Setup& setup) {
        return constants(setup, direct_color::shuffled(setup.affine), false);
    }

    /// Moves a point from beyond the far edge onto it, in the triangle's coordinates.
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> onto_far_edge(Vec2<Real> p) {
        const Real larger = min(max(p.x, p.y), Real(1));
        return choose(p.x > p.y, Vec2<Real>{larger, 1 - larger}, Vec2<Real>{1 - larger, larger});
    }

    FLAMBEAU_FORMULA {
        const auto [xx, xy, yx, yy, ox, oy, inner_scatter, outer_scatter, zero] = take<9>(in).all;
        const Vec2<Real> d = in.point() - Vec2<Real>{ox, oy};
        const Vec2<Real> p = 1 / (xx * yy - xy * yx) * Vec2<Real>{d.x * yy - d.y * yx, d.y * xx - d.x * xy};
        const bool is_beyond = p.x + p.y > 1;
        const bool is_outside = either(is_beyond, min(p.x, p.y) < 0);
        const Vec2<Real> confined =
            choose(is_beyond, onto_far_edge(p), Vec2<Real>{saturate(p.x), saturate(p.y)});

        const Real scatter = is_outside ? outer_scatter : inner_scatter;
        const Vec2<Real> jitter = (is_beyond ? -scatter : scatter) * Vec2<Real>{in.random(), in.random()};
        const Vec2<Real> moved{clamp(confined.x + jitter.x, Real(-1), Real(1)),
                               clamp(confined.y + jitter.y, Real(-1), Real(1))};
        const Vec2<Real> kept = choose(both(scatter > 0, moved.x + moved.y > 1), onto_far_edge(moved), moved);
        const Vec2<Real> place = choose(both(zero != 0, is_outside), Vec2<Real>{}, kept);
        in.state.color = fraction(abs(place.x + place.y));
        return in.weight * AffineMap<Real>{xx, xy, yx, yy, ox, oy}(place);
    }
};

struct DcTriangleInJwildfire : DcTriangle {
    static constexpr const char* name = "dc_triangle";
    static constexpr About about{
        "As `dc_triangle`, but it scatters the points inside the triangle, not those outside.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr bool weights_z = false;

    static auto prepare(const Setup& setup) {
        return constants(setup, direct_color::transposed(setup.affine), true);
    }
};

struct DcTriangleInApophysis : DcTriangle {
    static constexpr const char* name = "dc_triangle";
    static constexpr About about{"As `dc_triangle`, with the xform's map as it is.", "Apophysis"};
    static constexpr u32 meant = in_apophysis;

    static auto prepare(const Setup& setup) { return constants(setup, setup.affine, false); }
};

struct DcCube : Variation {
    static constexpr const char* name = "dc_cube";
    static constexpr About about{"Draws the surface of a box, with a colour for each face.", "Xyrus02"};
    static constexpr Parameter parameters[] = {{"c1", 0, real(0, 1), between(0, 1)},
                                               {"c2", 0, real(0, 1), between(0, 1)},
                                               {"c3", 0, real(0, 1), between(0, 1)},
                                               {"c4", 0, real(0, 1), between(0, 1)},
                                               {"c5", 0, real(0, 1), between(0, 1)},
                                               {"c6", 0, real(0, 1), between(0, 1)},
                                               {"x", 1, real(0.3, 1)},
                                               {"y", 1, real(0.3, 1)},
                                               {"z", 1, real(0.3, 1)}};
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_color;
    static constexpr bool is_added = true;
    static constexpr Setting jwildfire_defaults[] = {{"c1", 0.1}, {"c2", 0.2}, {"c3", 0.3},
                                                     {"c4", 0.4}, {"c5", 0.5}, {"c6", 0.6}};

    FLAMBEAU_SOLID_FORMULA {
        const auto [c1, c2, c3, c4, c5, c6, x, y, z] = take<9>(in).all;
        const Real u = 2 * in.random() - 1;
        const Real v = 2 * in.random() - 1;
        const Real axis = 3 * in.random();
        const Real face = side(in.random() - Real(0.5));
        const Vec3<Real> colors = choose(face < 0, Vec3<Real>{c1, c3, c5}, Vec3<Real>{c2, c4, c6});
        const Real later_color = axis < 2 ? colors.y : colors.z;
        in.state.color = axis < 1 ? colors.x : later_color;
        const Vec3<Real> p = choose(axis < 1, Vec3<Real>{face, u, v},
                                    choose(axis < 2, Vec3<Real>{u, face, v}, Vec3<Real>{u, v, face}));
        return in.weight * Vec3<Real>{x * p.x, y * p.y, z * p.z};
    }
};

struct DcGridout : Variation {
    static constexpr const char* name = "dc_gridout";
    static constexpr About about{
        "Moves each unit cell one place round the origin, and shifts its colour by the direction.",
        "Fractorium"};
    static constexpr u32 uses = uses_color;

    FLAMBEAU_FORMULA {
        const Real column = rint(in.x);
        const Real row = rint(in.y);
        const bool goes_right = row <= -abs(column);
        const bool goes_left = row >= max(column, 1 - column);
        const bool is_level = either(goes_right, goes_left);
        const Vec2<Real> step = choose(is_level, Vec2<Real>{goes_right ? Real(1) : Real(-1), 0},
                                       Vec2<Real>{0, column > 0 ? Real(1) : Real(-1)});
        in.state.color = fmod(in.state.color + (is_level ? Real(0.25) : Real(0.75)), Real(1));
        return in.weight * (in.point() + step);
    }
};

}  // namespace flambeau::variations
