// Filled solids with curved faces.
#pragma once

#include "genome/variations/solids/filling.h"

namespace flambeau::variations {

namespace filling {

/// A coordinate of one end of a solid's axis.
FLAMBEAU_HD constexpr Parameter end(const char* name, double default_value, double limit) {
    return {name, default_value, real(-0.4, 0.4), between(-limit, limit)};
}

template <class Real>
FLAMBEAU_INLINE Real from_y_axis(Vec3<Real> p) {
    return length(Vec2<Real>{p.x, p.z});
}

/// A point's place about the axis whose ends are the first six constants.
template <class Real>
struct AboutAxis {
    Real span, along, across;

    FLAMBEAU_INLINE AboutAxis(const Real* constants, Vec3<Real> p) {
        const Vec3<Real> start = space::vector_at(constants);
        const Vec3<Real> axis = space::vector_at(constants + 3) - start;
        span = length(axis);
        along = dot(p - start, axis) / span;
        across = length(p - start - along / span * axis);
    }

    FLAMBEAU_INLINE bool is_in_frustum(Real first_radius, Real last_radius) const {
        return along > 0 && along < span && across < lerp(first_radius, last_radius, along / span);
    }
};

}  // namespace filling

struct Ellipsoid3D : FilledSolid<Ellipsoid3D> {
    static constexpr const char* name = "ellipsoid3D";
    static constexpr About about{"Fills an ellipsoid.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::extent("dx", 0.5), filling::extent("dy", 0.5),
                                               filling::extent("dz", 0.5)};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        const auto [x, y, z] = take_from<3>(constants).all;
        return square(p.x / x) + square(p.y / y) + square(p.z / z) < 1;
    }
};

struct Torus3D : FilledSolid<Torus3D> {
    static constexpr const char* name = "torus3D";
    static constexpr About about{"Fills a torus about the y axis.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::extent("r1", 0.5), filling::extent("r2", 0.5)};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        const auto [ring, tube] = take_from<2>(constants).all;
        return square(filling::from_y_axis(p) - ring) + square(p.y) < square(tube);
    }
};

struct Cappedtorus3D : FilledSolid<Cappedtorus3D> {
    static constexpr const char* name = "cappedtorus3D";
    static constexpr About about{"Fills an arc of a torus about the z axis, with round ends.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"dx", 0.866025, real(0.5, 1), between(0, 1)},
                                               {"dy", -0.5, real(-0.8, 0.5), between(-5, 5)},
                                               filling::extent("R1", 0.25),
                                               filling::extent("R2", 0.15)};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        const auto [end_x, end_y, ring, tube] = take_from<4>(constants).all;
        const Vec2<Real> q{abs(p.x), p.y};
        const Real reach = end_y * q.x > end_x * q.y ? dot(q, Vec2<Real>{end_x, end_y}) : length(q);
        // This can be negative if the end's direction is longer than 1, which leaves a hollow.
        const Real distance_squared = dot(p, p) + ring * (ring - 2 * reach);
        return distance_squared >= 0 && distance_squared < square(tube);
    }
};

struct Cylinder3D : FilledSolid<Cylinder3D> {
    static constexpr const char* name = "cylinder3D";
    static constexpr About about{"Fills a cylinder about the y axis.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::extent("d", 0.3), filling::extent("H", 0.25)};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        const auto [radius, height] = take_from<2>(constants).all;
        return abs(p.y) < height && filling::from_y_axis(p) < radius;
    }
};

struct Ocylinder3D : FilledSolid<Ocylinder3D> {
    static constexpr const char* name = "ocylinder3D";
    static constexpr About about{"Fills a cylinder between two points.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::end("dx", 1, 1),   filling::end("dy", 0, 1),
                                               filling::end("dz", 0, 1),   filling::end("tx", 0, 0.5),
                                               filling::end("ty", 0, 0.5), filling::end("tz", 0, 0.5),
                                               filling::extent("r", 0.5)};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        return filling::AboutAxis<Real>(constants, p).is_in_frustum(constants[6], constants[6]);
    }
};

struct Capsule3D : FilledSolid<Capsule3D> {
    static constexpr const char* name = "capsule3D";
    static constexpr About about{"Fills a cylinder with round ends between two points.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::end("dx", 0.1, 1),
                                               filling::end("dy", 0, 1),
                                               filling::end("dz", 0, 1),
                                               filling::end("tx", 0, 1),
                                               filling::end("ty", 0, 1),
                                               filling::end("tz", 0, 1),
                                               {"R", 0.05, real(0.1, 0.4), between(-1, 1)}};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        return filling::to_segment(p, space::vector_at(constants), space::vector_at(constants + 3)) <
               constants[6];
    }
};

struct Cone3D : FilledSolid<Cone3D> {
    static constexpr const char* name = "cone3D";
    static constexpr About about{
        "Fills a cone about the y axis, with its tip at the origin and a length of `Ty`.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"w", 0.25, real(0.1, 0.4), between(0, 1)},
                                               {"h", 0.25, real(0.1, 0.4), between(0, 1)},
                                               {"Ty", 0.1, real(0.1, 0.4), between(-1, 1)}};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        const auto [run, rise, height] = take_from<3>(constants).all;
        // A cone of negative height has no base.
        return rise > 0 && (height < 0 || p.y > -height) && filling::from_y_axis(p) * rise < -p.y * run;
    }
};

struct Cappedcone3D : FilledSolid<Cappedcone3D> {
    static constexpr const char* name = "cappedcone3D";
    static constexpr About about{"Fills a truncated cone about the y axis.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"h", 0.5, real(0.1, 0.4), between(-1, 1)},
                                               {"r1", 0.1, real(0.1, 0.4), between(-1, 1)},
                                               {"r2", 0.3, real(0.1, 0.4), between(-1, 1)}};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        const auto [height, first, last] = take_from<3>(constants).all;
        return abs(p.y) < height && filling::from_y_axis(p) < lerp(first, last, (p.y / height + 1) / 2);
    }
};

struct Ocappedcone3D : FilledSolid<Ocappedcone3D> {
    static constexpr const char* name = "ocappedcone3D";
    static constexpr About about{"Fills a truncated cone between two points.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::end("dx", 0, 1),
                                               filling::end("dy", 0, 1),
                                               filling::end("dz", 0.1, 1),
                                               filling::end("tx", 0, 1),
                                               filling::end("ty", 0, 1),
                                               filling::end("tz", 0.5, 1),
                                               {"r1", 0.25, real(0.1, 0.4), between(0, 1)},
                                               {"r2", 0.05, real(0.1, 0.4), between(0, 1)}};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        return filling::AboutAxis<Real>(constants, p).is_in_frustum(constants[6], constants[7]);
    }
};

struct Oroundcone3D : FilledSolid<Oroundcone3D> {
    static constexpr const char* name = "oroundcone3D";
    static constexpr About about{"Fills two balls and the cone that joins them.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::end("dx", 0.1, 1),    filling::end("dy", 0, 1),
                                               filling::end("dz", 0, 1),      filling::end("tx", -0.1, 0.5),
                                               filling::end("ty", 0.35, 0.5), filling::end("tz", 0.1, 0.5),
                                               filling::extent("r1", 0.15),   filling::extent("r2", 0.05)};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        const auto [first, last] = take_from<2>(constants + 6).all;
        const auto [span, along, across] = filling::AboutAxis<Real>(constants, p);
        const Real taper = first - last;
        const Real slant_squared = square(span) - square(taper);
        // The normals at the circles where the cone touches the balls divide the three parts.
        const Real normal = taper * abs(taper) * square(across);
        const Real beyond = along - span;
        if (slant_squared * beyond * abs(beyond) > normal)
            return square(across) + square(beyond) < square(last);
        if (slant_squared * along * abs(along) < normal)
            return square(across) + square(along) < square(first);
        return across * sqrt(slant_squared) + along * taper < first * span;
    }
};

struct Solidangle3D : FilledSolid<Solidangle3D> {
    static constexpr const char* name = "solidangle3D";
    static constexpr About about{"Fills the part of a ball that is within a cone about the y axis.",
                                 "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::extent("p1", 0.25), filling::extent("p2", 0.5),
                                               filling::extent("p3", 0.5)};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        const auto [run, rise, radius] = take_from<3>(constants).all;
        return dot(p, p) < square(radius) && rise * filling::from_y_axis(p) < run * p.y;
    }
};

}  // namespace flambeau::variations
