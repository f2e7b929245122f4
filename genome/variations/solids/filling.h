// Fills a solid by trying random points of the unit cube, which therefore cuts off a larger solid. The solids
// are those of Inigo Quilez's distance functions, of which only the sign is needed.
#pragma once

#include "genome/variations/shared/space.h"

namespace flambeau::variations {

/// `Solid::contains(constants, point)` says whether a point is inside.
template <class Solid>
struct FilledSolid : Variation {
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_hiding;
    static constexpr bool is_added = true;
    static constexpr bool is_scalar = true;

    /// The point is hidden after this many misses, as in JWildfire, so a small solid is fainter.
    static constexpr int tries = 50;

    FLAMBEAU_SOLID_FORMULA {
        Stream<Real> stream(in);
        for (int i = 0; i < tries; ++i) {
            const Vec3<Real> p = space::in_cube(stream);
            in.state.is_hidden = !Solid::contains(in.constants, p);
            if (!in.state.is_hidden) return in.weight * p;
        }
        return {};
    }

private:
    FilledSolid() = default;
    friend Solid;
};

namespace filling {

/// A radius or a half width, which the cube bounds.
FLAMBEAU_HD constexpr Parameter extent(const char* name, double default_value) {
    return {name, default_value, real(0.1, 0.5), between(0, 0.5)};
}

template <class Real>
FLAMBEAU_INLINE Vec3<Real> magnitudes(Vec3<Real> p) {
    return {abs(p.x), abs(p.y), abs(p.z)};
}

template <class Real>
FLAMBEAU_INLINE Real largest(Vec3<Real> p) {
    return max(p.x, max(p.y, p.z));
}

/// Returns the distance to a segment, or NaN if its ends are the same.
template <class Point>
FLAMBEAU_INLINE auto to_segment(Point p, Point from, Point to) {
    const auto share = dot(p - from, to - from) / dot(to - from, to - from);
    using Real = decltype(p.x);
    return length(p - lerp(from, to, clamp(share, Real(0), Real(1))));
}

}  // namespace filling

}  // namespace flambeau::variations
