// Variations that keep a region, and send the other points to its edge or to the origin.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/shared/polygon_geometry.h"
#include "genome/variations/shared/step_state.h"

namespace flambeau::variations {

namespace crops {

/// A value outside the interval comes back in by `depth`, a share of half its width.
template <class Real>
FLAMBEAU_INLINE Real confine(Real value, Real low, Real high, Real depth) {
    const Real inset = depth * (high - low) / 2;
    const Real capped = value > high ? high - inset : value;
    return value < low ? low + inset : capped;
}

}  // namespace crops

struct Crop : Variation {
    static constexpr const char* name = "crop";
    static constexpr About about{
        "Keeps a rectangle, and sends the other points to its edge or to the origin.", "Xyrus02"};
    static constexpr u32 traits = old_3d | old_3d_as_pre | old_3d_as_post;
    static constexpr Parameter parameters[] = {
        {"left", -1, real(-1.5, -0.3)},    {"top", -1, real(-1.5, -0.3)},
        {"right", 1, real(0.3, 1.5)},      {"bottom", 1, real(0.3, 1.5)},
        {"scatter_area", 0, real(0, 0.5)}, {"zero", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 2;
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) {
        const auto [left, top, right, bottom, scatter, zero] = take<6>(setup).all;
        return Values{min(left, right), min(top, bottom), max(left, right), max(top, bottom), scatter, zero};
    }

    template <bool Hides, class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> crop(const Input<Real, Random>& in) {
        const auto [left, top, right, bottom, scatter, zero] = take<6>(in).all;
        const Vec2<Real> confined{crops::confine(in.x, left, right, scatter * in.random()),
                                  crops::confine(in.y, top, bottom, scatter * in.random())};
        const Real excess = max(max(left - in.x, in.x - right), max(top - in.y, in.y - bottom));
        const bool is_dropped = both(zero != 0, excess > 0);
        if constexpr (Hides) in.state.is_hidden = is_dropped;
        return choose(is_dropped, Vec2<Real>{}, in.weight * confined);
    }

    FLAMBEAU_FORMULA { return crop<false>(in); }
};

struct PreCropInApophysis : Crop {
    static constexpr const char* name = "pre_crop";
    static constexpr About about{"Applies `crop` first, and leaves z alone.", "Xyrus02"};
    static constexpr u32 meant = in_apophysis;
    static constexpr Stage stage = Stage::pre;
    static constexpr bool weights_z = false;
};

struct PostCropInApophysis : Crop {
    static constexpr const char* name = "post_crop";
    static constexpr About about{"Applies `crop` last, and leaves z alone.", "Xyrus02"};
    static constexpr u32 meant = in_apophysis;
    static constexpr Stage stage = Stage::post;
    static constexpr bool weights_z = false;
};

struct CropInJwildfire : Crop {
    static constexpr const char* name = "crop";
    static constexpr About about{
        "As `crop`, but it hides the points that it drops, and takes the place of the sum.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr u32 uses = uses_sum | uses_hiding;
    static constexpr bool weights_z = false;

    FLAMBEAU_FORMULA {
        clear_sum(in, true);
        return crop<true>(in);
    }
};

struct Cropn : Variation {
    static constexpr const char* name = "cropn";
    static constexpr About about{
        "Keeps the inside of a polygon, or with a negative power the outside. A `zero` of 0 drops the "
        "rest.",
        "zy0rg"};
    static constexpr Parameter parameters[] = {{"power", 5, whole(3, 8)},
                                               {"radius", 1, real(0.5, 1.5)},
                                               {"scatterdist", 0, real(0, 0.3)},
                                               {"zero", 0, whole(0, 1)}};
    static constexpr int draws = 1;

    static Values<double, 5> constants(double power, double radius, double scatter, bool drops) {
        return {two_pi<double> / max(abs(power), 2.0), power, radius, scatter, drops ? 1.0 : 0.0};
    }

    static auto prepare(const Setup& setup) {
        const auto [power, radius, scatter, zero] = take<4>(setup).all;
        return constants(power, radius, scatter, zero == 0);
    }

    FLAMBEAU_FORMULA {
        const auto [sector, power, radius, scatter, drops] = take<5>(in).all;
        const Real edge = radius / sincos_near(polygons::off_axis(in.angle() + pi<Real>, sector)).cos;
        const Vec2<Real> moved = polygons::at_radius(in.point(), edge + scatter * in.random());
        const bool is_cut = side(in.radius() - abs(edge)) * power > 0;
        return in.weight * choose(is_cut, choose(drops != 0, Vec2<Real>{}, moved), in.point());
    }
};

struct CropnInApophysis : Cropn {
    static constexpr const char* name = "cropn";
    static constexpr About about{
        "As `cropn`, but a `zero` of 1 drops points, and the scatter is half as wide.", "Apophysis"};
    static constexpr u32 meant = in_apophysis;

    static auto prepare(const Setup& setup) {
        const auto [power, radius, scatter, zero] = take<4>(setup).all;
        return constants(power, radius, scatter / 2, zero == 1);
    }
};

struct CroppingCircle : Variation {
    static constexpr Parameter parameters[] = {{"radius", 1, real(0.5, 1.5)},
                                               {"x", 0, real(-0.5, 0.5)},
                                               {"y", 0, real(-0.5, 0.5)},
                                               {"scatter_area", 0, real(-0.5, 0.5), between(-1, 1)},
                                               {"zero", 1, whole(0, 1), truncated(0, 1)}};
    static constexpr int draws = 1;

    template <bool Hides, class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> crop(const Input<Real, Random>& in) {
        const auto [radius, x, y, scatter, zero] = take<5>(in).all;
        const Vec2<Real> centre{x, y};
        const Vec2<Real> p = in.point() - centre;
        const Vec2<Real> moved = polygons::at_radius(p, radius + scatter / 2 * in.random());
        const bool is_outside = length(p) > radius;
        const bool is_dropped = both(zero != 0, is_outside);
        if constexpr (Hides) {
            in.state.is_hidden = is_dropped;
            clear_sum(in, is_dropped);
        }
        return choose(is_dropped, Vec2<Real>{}, centre + in.weight * choose(is_outside, moved, p));
    }
};

struct Circlecrop : CroppingCircle {
    static constexpr const char* name = "circlecrop";
    static constexpr About about{"Keeps a disc, and sends the other points to its rim or to the origin.",
                                 "Xyrus02"};

    FLAMBEAU_SOLID_FORMULA { return with_z(crop<false>(in), in.z); }
};

struct CirclecropInJwildfire : CroppingCircle {
    static constexpr const char* name = "circlecrop";
    static constexpr About about{
        "As `circlecrop`, but it hides the points that it drops, and drops their sum too.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr u32 uses = uses_sum | uses_hiding;

    FLAMBEAU_FORMULA { return crop<true>(in); }
};

struct Circlecrop2 : Variation {
    static constexpr const char* name = "circlecrop2";
    static constexpr About about{"Keeps a ring.", "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {{"inner", 0.5, real(0.1, 0.7)},
                                               {"outer", 1, real(0.8, 1.5)},
                                               {"zero", 1, whole(0, 1), between(0, 1)}};

    static auto prepare(const Setup& setup) {
        const auto [inner, outer, zero] = take<3>(setup).all;
        return Values{min(inner, outer), max(inner, outer), zero == 0 ? max(inner, outer) : 0};
    }

    FLAMBEAU_FORMULA {
        const auto [inner, outer, rim] = take<3>(in).all;
        const Real r = in.radius();
        return in.weight *
               choose(either(r<inner, r> outer), swapped(polygons::at_radius(in.point(), rim)), in.point());
    }
};

struct Hexcrop : Variation {
    static constexpr const char* name = "hexcrop";
    static constexpr About about{
        "Keeps a wide hexagon. Other points go to (`dropoff`, `dropoff`), whatever their sum.", "Fractorium"};
    static constexpr Parameter parameters[] = {{"scale_x", 1, real(0.5, 1.5)},
                                               {"scale_y", 1, real(0.5, 1.5)},
                                               {"center_x", 0, real(-0.5, 0.5)},
                                               {"center_y", 0, real(-0.5, 0.5)},
                                               {"dropoff", 1e10, real(0, 1)}};
    static constexpr u32 uses = uses_sum;
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const auto [scale_x, scale_y, x, y, dropoff] = take<5>(in).all;
        const Vec2<Real> p = in.point() + Vec2<Real>{x, y};
        const Real height = abs(p.y / (Real(0.75) * sqrt2<Real> * scale_y));
        const bool is_inside = both(height < 1, abs(p.x / scale_x) < lerp(sqrt2<Real>, Real(0.5), height));
        clear_sum(in, !is_inside);
        return choose(is_inside, in.weight * p, Vec2<Real>{dropoff, dropoff});
    }
};

/// Two plugins have this name. A file that gives a `side` means the one that confines points to a regular
/// hexagon.
struct HexcropInApophysis : Hexcrop {
    static constexpr const char* name = "hexcrop";
    static constexpr About about{"As `hexcrop`, or given a `side` it confines points to a regular hexagon.",
                                 "Apophysis"};
    static constexpr u32 meant = in_apophysis;
    static constexpr Parameter parameters[] = {Hexcrop::parameters[0],           Hexcrop::parameters[1],
                                               Hexcrop::parameters[2],           Hexcrop::parameters[3],
                                               Hexcrop::parameters[4],           {"side", 0, real(0.3, 1.5)},
                                               {"scatter_area", 0, real(0, 0.5)}};
    static constexpr int draws = 2;

    FLAMBEAU_FORMULA {
        const auto [edge, scatter] = take_from<2>(in.constants + 5).all;
        const Vec2<Real> jitter = scatter * Vec2<Real>{in.random(), in.random()};
        const Real width = abs(edge) / 2;
        const Real height = sqrt3<Real> * width;
        const Vec2<Real> in_middle{in.x, crops::confine(in.y, -height, height, jitter.x)};

        // Each pointed end has coordinates along its two edges.
        const Real depth = 2 - abs(in.x) / width;
        const Vec2<Real> along = Real(0.5) * Vec2<Real>{depth + in.y / height, depth - in.y / height};
        const Vec2<Real> moved = Vec2<Real>{saturate(along.x), saturate(along.y)} + jitter;
        const Vec2<Real> kept = choose(min(along.x, along.y) < 0, moved, along);
        const Vec2<Real> in_end{side(in.x) * width * (2 - kept.x - kept.y), height * (kept.x - kept.y)};

        const Vec2<Real> wide = Hexcrop::apply(in);
        clear_sum(in, edge != 0);
        return choose(edge == 0, wide, in.weight * choose(depth > 1, in_middle, in_end));
    }
};

struct Hypercrop : Variation {
    static constexpr const char* name = "hypercrop";
    static constexpr About about{
        "Clears `n` discs that, at a `rad` of 1, leave an ideal polygon of the Poincaré disc.",
        "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {
        {"n", 4, whole(3, 8), not_zero()}, {"rad", 1, real(0.5, 1.2)}, {"zero", 0, whole(0, 2)}};

    static auto prepare(const Setup& setup) {
        const auto [n, rad, zero] = take<3>(setup).all;
        const double sector = two_pi<double> / n;
        const double orbit = 1 / cos(sector / 2);
        const double radius = rad * tan(sector / 2);
        // Cleared points go to their disc's rim, to the origin or to its centre.
        const bool to_origin = zero > 0.5 && zero <= 1.5;
        return Values{sector, orbit, radius, to_origin ? 0.0 : 1.0, zero > 0.5 ? 0 : radius};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [sector, orbit, radius, centre_share, rim] = take<5>(in).all;
        const Vec2<Real> centre = from_polar(orbit, (floor(in.angle() / sector) + Real(0.5)) * sector);
        const Vec2<Real> p = in.point() - centre;
        const Vec2<Real> moved = centre_share * centre + polygons::at_radius(p, rim);
        return in.weight * choose(length(p) < radius, with_z(moved, Real(0)), in.point3());
    }
};

struct Chunk : Variation {
    static constexpr const char* name = "chunk";
    static constexpr About about{"Keeps one side of a conic, unweighted, and sends the other to the origin.",
                                 "zephyrtronium"};
    static constexpr Parameter parameters[] = {{"a", 1, real(0.3, 1.5)},
                                               {"b", 0, real(-1, 1)},
                                               {"c", 1, real(-1, 1.5)},
                                               {"d", 0, real(-0.5, 0.5)},
                                               {"e", 0, real(-0.5, 0.5)},
                                               {"f", -1, real(-1.5, -0.3)},
                                               {"mode", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr u32 traits = acts_without_weight;

    FLAMBEAU_FORMULA {
        const auto [a, b, c, d, e, f, mode] = take<7>(in).all;
        const Real level = in.weight * ((a * in.x + b * in.y + d) * in.x + (c * in.y + e) * in.y + f);
        return (level <= 0 ? 1 - mode : mode) * in.point();
    }
};

}  // namespace flambeau::variations
