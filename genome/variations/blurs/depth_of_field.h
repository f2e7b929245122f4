// Imitations of depth of field. A point is sharp within a disc, and beyond it spreads over a growing kernel.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/shared/random_points.h"

namespace flambeau::variations {

namespace depth_blurs {

template <bool EvenIsClockwise>
struct StarKernel {
    static constexpr int draws = 2;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> sample(const Input<Real, Random>& in, const Real* constants) {
        return shape_blurs::random_in_star<EvenIsClockwise>(in, constants);
    }
};

struct NormalKernel {
    static constexpr int draws = 2;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> sample(const Input<Real, Random>& in, const Real* /*constants*/) {
        const Real radius = sqrt(2 * abs(log(1 - in.random())));
        return radius * in.random_direction();
    }
};

/// A polygon's outline. Its constant is the angle that a side spans.
struct PolygonKernel {
    static constexpr int draws = 1;

    static Values<double, 1> constants_for(double sides) { return {two_pi<double> / nonzero(sides)}; }

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> sample(const Input<Real, Random>& in, const Real* constants) {
        const Real span = constants[0];
        const Real angle = two_pi<Real> * in.random();
        const Real past = wrap(angle, span);
        return from_polar(1 / nonzero(cos(past > span / 2 ? past - span : past)), angle);
    }
};

struct SineKernel {
    static constexpr int draws = 2;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> sample(const Input<Real, Random>& in, const Real* constants) {
        const Real radius = shape_blurs::sine_radius(in, constants[0]);
        return radius * in.random_direction();
    }
};

template <int First, int Second>
Values<double, First + Second> joined(const Values<double, First>& first,
                                      const Values<double, Second>& second) {
    Values<double, First + Second> all{};
    for (int i = 0; i < First; ++i) all.all[i] = first.all[i];
    for (int i = 0; i < Second; ++i) all.all[First + i] = second.all[i];
    return all;
}

/// The kernel grows with the distance from a disc at the origin. Its constants follow the disc's.
template <class Kernel>
struct RoundFocus : Variation {
    static constexpr int draws = Kernel::draws;

    /// The first constants, from the parameters `blur` and `radius`.
    static Values<double, 2> focus(const double* given) { return {given[0] / 10, given[1]}; }

    FLAMBEAU_FORMULA {
        const auto [blur, radius] = take<2>(in).all;
        const Real size = blur * max(in.radius() - radius, Real(0));
        return in.weight * (in.point() + size * Kernel::sample(in, in.constants + 2));
    }
};

/// The kernel grows with a power of the distance from an ellipse. Its constants follow the ellipse's.
template <class Kernel>
struct OvalFocus : Variation {
    static constexpr int draws = Kernel::draws;

    /// The first constants, from the parameters `blur` to `exp`. Distances are scaled by `mulx` and `muly` to
    /// the given power.
    static Values<double, 7> focus(const double* given, double power = -1) {
        const auto [blur, radius, x, y, mul_x, mul_y, exponent] = take_from<7>(given).all;
        return {blur / 10, radius, x, y, pow(nonzero(mul_x), power), pow(nonzero(mul_y), power), exponent};
    }

    FLAMBEAU_FORMULA {
        const auto [blur, radius, x, y, scale_x, scale_y, exponent] = take<7>(in).all;
        const Real beyond = length(Vec2<Real>{scale_x * (in.x - x), scale_y * (in.y - y)}) - radius;
        const Real size = blur * pow(abs(beyond), exponent);
        return in.weight *
               (in.point() + (beyond > 0 ? size : Real(0)) * Kernel::sample(in, in.constants + 7));
    }
};

inline constexpr Parameter tips{"power", 5, whole(3, 8)};
inline constexpr Parameter range{"range", 0.401623, real(0.1, 0.8)};
inline constexpr Parameter sine_power{"power", 1, real(0.2, 4), at_least(0)};
inline constexpr Parameter amount{"blur", 1, real(0.1, 2)};
inline constexpr Parameter sharp_radius{"radius", 1, real(0, 1.5)};
inline constexpr Parameter center_x{"x0", 0, real(-0.5, 0.5)};
inline constexpr Parameter center_y{"y0", 0, real(-0.5, 0.5)};
inline constexpr Parameter stretch_x{"mulx", 1, real(0.5, 2)};
inline constexpr Parameter stretch_y{"muly", 1, real(0.5, 2)};
inline constexpr Parameter growth{"exp", 1, real(0.5, 2)};

}  // namespace depth_blurs

struct DepthBlur : depth_blurs::RoundFocus<depth_blurs::StarKernel<false>> {
    static constexpr const char* name = "depth_blur";
    static constexpr About about{"Blurs points into stars, which grow with the distance from a disc.",
                                 "Tatyana Zabanova"};
    static constexpr const char* prefixes = "db";
    static constexpr Parameter parameters[] = {depth_blurs::tips, depth_blurs::range, depth_blurs::amount,
                                               depth_blurs::sharp_radius};

    static auto prepare(const Setup& setup) {
        const auto [tips, range] = take<2>(setup).all;
        return depth_blurs::joined(focus(setup.constants + 2), shape_blurs::star_constants(tips, range));
    }
};

struct DepthBlur2 : depth_blurs::OvalFocus<depth_blurs::StarKernel<true>> {
    static constexpr const char* name = "depth_blur2";
    static constexpr About about{
        "Blurs points into stars, which grow with a power of the distance from an ellipse.",
        "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {
        depth_blurs::tips,         depth_blurs::range,     depth_blurs::amount,
        depth_blurs::sharp_radius, depth_blurs::center_x,  depth_blurs::center_y,
        depth_blurs::stretch_x,    depth_blurs::stretch_y, depth_blurs::growth};

    static auto prepare(const Setup& setup) {
        const auto [tips, range] = take<2>(setup).all;
        return depth_blurs::joined(focus(setup.constants + 2), shape_blurs::star_constants(tips, range));
    }
};

struct DepthGaussian : depth_blurs::RoundFocus<depth_blurs::NormalKernel> {
    static constexpr const char* name = "depth_gaussian";
    static constexpr About about{"Blurs points softly, more with the distance from a disc.",
                                 "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {depth_blurs::amount, depth_blurs::sharp_radius};

    static auto prepare(const Setup& setup) { return focus(setup.constants); }
};

struct DepthGaussian2 : depth_blurs::OvalFocus<depth_blurs::NormalKernel> {
    static constexpr const char* name = "depth_gaussian2";
    static constexpr About about{"Blurs points softly, by a power of the distance from an ellipse.",
                                 "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {
        depth_blurs::amount,    depth_blurs::sharp_radius, depth_blurs::center_x, depth_blurs::center_y,
        depth_blurs::stretch_x, depth_blurs::stretch_y,    depth_blurs::growth};

    static auto prepare(const Setup& setup) { return focus(setup.constants, 2); }
};

struct DepthNgon : depth_blurs::RoundFocus<depth_blurs::PolygonKernel> {
    static constexpr const char* name = "depth_ngon";
    static constexpr About about{
        "Blurs points into outlines of polygons, which grow with the distance from a disc.",
        "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {depth_blurs::tips, depth_blurs::amount,
                                               depth_blurs::sharp_radius};

    static auto prepare(const Setup& setup) {
        const auto [sides] = take<1>(setup).all;
        return depth_blurs::joined(focus(setup.constants + 1),
                                   depth_blurs::PolygonKernel::constants_for(sides));
    }
};

struct DepthNgon2 : depth_blurs::OvalFocus<depth_blurs::PolygonKernel> {
    static constexpr const char* name = "depth_ngon2";
    static constexpr About about{
        "Blurs points into outlines of polygons, which grow with a power of the distance from an ellipse.",
        "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {
        depth_blurs::tips,     depth_blurs::amount,    depth_blurs::sharp_radius, depth_blurs::center_x,
        depth_blurs::center_y, depth_blurs::stretch_x, depth_blurs::stretch_y,    depth_blurs::growth};

    static auto prepare(const Setup& setup) {
        const auto [sides] = take<1>(setup).all;
        return depth_blurs::joined(focus(setup.constants + 1),
                                   depth_blurs::PolygonKernel::constants_for(sides));
    }
};

struct DepthSine : depth_blurs::RoundFocus<depth_blurs::SineKernel> {
    static constexpr const char* name = "depth_sine";
    static constexpr About about{"Blurs points into soft discs, which grow with the distance from a disc.",
                                 "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {depth_blurs::sine_power, depth_blurs::amount,
                                               depth_blurs::sharp_radius};

    static auto prepare(const Setup& setup) {
        return depth_blurs::joined(focus(setup.constants + 1), take<1>(setup));
    }
};

struct DepthSine2 : depth_blurs::OvalFocus<depth_blurs::SineKernel> {
    static constexpr const char* name = "depth_sine2";
    static constexpr About about{
        "Blurs points into soft discs, which grow with a power of the distance from an ellipse.",
        "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {
        depth_blurs::sine_power, depth_blurs::amount,    depth_blurs::sharp_radius, depth_blurs::center_x,
        depth_blurs::center_y,   depth_blurs::stretch_x, depth_blurs::stretch_y,    depth_blurs::growth};

    static auto prepare(const Setup& setup) {
        return depth_blurs::joined(focus(setup.constants + 1), take<1>(setup));
    }
};

}  // namespace flambeau::variations
