// Shapes that are a table of points, lines, triangles or polygons. Each row is as likely as any other,
// whatever its size. The first constant is the number of rows, which is at least 1. shape_builder.h makes the
// tables.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/table.h"

namespace flambeau::variations::shape_table {

/// Returns the whole part of a number as an index below `count`, which is at least 1. NaN gives 0.
template <class Real>
FLAMBEAU_INLINE int index_below(Real value, Real count) {
    return clamp(to_int(value), 0, to_int(count) - 1);
}

/// A variation whose table holds values of `Row`, a struct of floats.
template <class Row, class Real, class Random>
FLAMBEAU_INLINE const Row* rows_of(const Input<Real, Random>& in) {
    static_assert(alignof(Row) == alignof(float));
    return reinterpret_cast<const Row*>(table_of(in));
}

/// It takes one draw.
template <class Row, class Real, class Random>
FLAMBEAU_INLINE const Row& random_row(const Input<Real, Random>& in) {
    const auto [count] = take_built<1>(in).all;
    return rows_of<Row>(in)[index_below(count * in.random(), count)];
}

template <class Real, class Stored>
FLAMBEAU_INLINE Vec2<Real> as(Vec2<Stored> p) {
    return {static_cast<Real>(p.x), static_cast<Real>(p.y)};
}

template <class Real, class Stored>
FLAMBEAU_INLINE Vec3<Real> as(Vec3<Stored> p) {
    return with_z(as<Real>(p.xy()), static_cast<Real>(p.z));
}

/// Returns the colour, or 0 in place of one that would spoil a walker's for good.
template <class Real>
FLAMBEAU_INLINE Real usable_color(Real color) {
    return abs(color) < Real(1e6) ? color : Real(0);
}

struct Dot {
    Vec2<float> place;
    float color;
};

/// A filled triangle, or a thin line from `a` to `b`.
struct Stroke {
    Vec2<float> a, b, c;
    float color, is_triangle;
};

/// A regular polygon, with a hole of its own shape.
struct Polygon {
    Vec2<float> centre;
    float radius, hole, sides, color;
    float spread, half_arc;  ///< They follow from the sides, and make the density nearly even along each.
};

/// Returns a random point of a stroke. It takes three draws.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> point_of(const Stroke& stroke, const Input<Real, Random>& in) {
    constexpr auto line_width = Real(0.005);
    const Real along = in.random();
    const Vec2<Real> nib{in.random(), in.random()};
    const Vec2<Real> a = as<Real>(stroke.a);
    const Vec2<Real> b = as<Real>(stroke.b);
    if (stroke.is_triangle != 0) return lerp(a, lerp(b, as<Real>(stroke.c), nib.x), sqrt(along));
    return lerp(a, b, along) + line_width * (nib - Vec2<Real>{0.5, 0.5});
}

/// Returns a random point of a polygon, whose top side is level before it turns clockwise by the angle. It
/// takes three draws.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> point_of(const Polygon& polygon, Real angle, const Input<Real, Random>& in) {
    const auto sides = Real(polygon.sides);
    const Real half_side = pi<Real> / sides;
    const Real side_number = floor(sides * in.random());
    const Real off_middle =
        half_side * atan(Real(polygon.spread) * (in.random() - Real(0.5))) / Real(polygon.half_arc);
    const Real depth = lerp(Real(polygon.hole), Real(1), sqrt(in.random()));
    return as<Real>(polygon.centre) +
           from_polar(Real(polygon.radius) * depth * cos(half_side) / cos(off_middle),
                      half_pi<Real> - angle + off_middle + 2 * half_side * side_number);
}

}  // namespace flambeau::variations::shape_table
