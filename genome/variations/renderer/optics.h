// Steps that the renderer adds after the final xforms. No file can name them.
#pragma once

#include "genome/variations/renderer/space.h"

namespace flambeau::variations {

/// A point as the 3D camera sees it, from the first 20 constants that render/program/optics.cpp gives.
template <class Real>
struct Sighting {
    Vec3<Real> seen;
    Real distance;  ///< What the point is divided by.
    Real blur;      ///< The blur's radius for each unit out of focus.
    Real defocus;   ///< How far its depth is out of focus.
    bool is_in_front;

    FLAMBEAU_INLINE static Sighting of(const Real* constants, Vec3<Real> point) {
        const auto [eye, perspective, focus, blur, one_sided, even, per_x, per_y] =
            take_from<8>(constants + 12).all;
        const auto row = [&](int first) FLAMBEAU_INLINE_LAMBDA {
            const auto [x, y, z, offset] = take_from<4>(constants + first).all;
            return dot(point, {x, y, z}) + offset;
        };
        const Vec3<Real> seen{row(0), row(4), row(8)};
        const Real distance = eye - perspective * seen.z;
        return {seen, distance, blur * (even + per_x * square(seen.x) + per_y * square(seen.y)),
                one_sided != 0 ? max(focus - seen.z, Real(0)) : focus - seen.z,
                either(one_sided == 0, distance > 0)};
    }
};

template <class Real>
FLAMBEAU_INLINE Vec2<Real> shown_if(bool condition, Vec2<Real> point) {
    // Outside any picture, but not so far that it would be reseeded.
    constexpr auto far = Real(1e9);
    return choose(both(abs(point.x) + abs(point.y) < far, condition), point, {far, far});
}

struct Project : Variation {
    static constexpr const char* name = "project";
    static constexpr About about{"Projects space through the 3D camera, with its depth of field.",
                                 "Flambeau"};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_z;

    FLAMBEAU_FORMULA {
        const auto sighting = Sighting<Real>::of(in.constants, in.point3());
        const Vec2<Real> direction = in.random_direction();
        const Vec2<Real> blurred =
            sighting.seen.xy() + sighting.blur * sighting.defocus * in.random() * direction;
        return shown_if(sighting.is_in_front, 1 / sighting.distance * blurred);
    }
};

/// Returns how far a point is out of focus, given the place, area and inverse exponent of a focus point.
template <class Real>
FLAMBEAU_INLINE Real defocus_from_point(const Real* constants, Vec3<Real> seen) {
    const auto [x, y, z, area, root] = take_from<5>(constants).all;
    const Vec3<Real> gap = seen - Vec3<Real>{x, y, z};
    const Real distance = pow(dot(gap, gap), root);
    const Real edge = saturate(1 + Real(2.25) * (distance - area) / nonzero(area));
    return distance > area ? distance : distance * edge * edge * edge * (edge * (6 * edge - 15) + 10);
}

/// With `Defocus`, it is `Project` for any focus and bokeh. A shape's variation may come between them.
struct Focus : Variation {
    static constexpr const char* name = "focus";
    static constexpr About about{"Keeps the point as the camera sees it, and gives one for the bokeh.",
                                 "JWildfire"};
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_z | uses_scratch;

    FLAMBEAU_FORMULA {
        const auto sighting = Sighting<Real>::of(in.constants, in.point3());
        const auto [has_point, fade, side] = take_from<3>(in.constants + 20).all;
        const Real from_point = defocus_from_point(in.constants + 23, sighting.seen);
        const bool shrinks = in.random() < fade;
        const Real shrunk = in.random();
        const Real size = shrinks ? shrunk : 1;
        in.state.scratch.source = with_z(sighting.seen.xy(), sighting.is_in_front ? sighting.distance : 0);
        in.state.scratch.field = size * sighting.blur * (has_point != 0 ? from_point : sighting.defocus);
        const Real first = in.random();
        const Vec2<Real> in_square{1 - 2 * first, 1 - 2 * in.random()};
        return choose(side != 0, side * size * in_square, from_polar(Real(1), two_pi<Real> * first));
    }
};

/// The constants are the linear map of the bokeh's shape.
struct Defocus : Variation {
    static constexpr const char* name = "defocus";
    static constexpr About about{"Moves the point that was kept by one of the bokeh's shape.", "JWildfire"};
    static constexpr u32 uses = uses_scratch;

    FLAMBEAU_FORMULA {
        const auto [xx, xy, yx, yy] = take<4>(in).all;
        const Scratch<Real>& kept = in.state.scratch;
        const Vec2<Real> offset = kept.field * AffineMap<Real>{xx, xy, yx, yy}(in.point());
        return shown_if(true, 1 / kept.source.z * (kept.source.xy() + choose(kept.field != 0, offset, {})));
    }
};

/// Moves the point by about one bin. The weight is a bin's side, and the constant the jitter's radius.
struct Jitter : Variation {
    static constexpr const char* name = "jitter";
    static constexpr About about{"Moves the point by about one bin.", "JWildfire"};
    static constexpr int draws = 2;

    FLAMBEAU_FORMULA {
        const Real bins = exp(in.constants[0] * sqrt(abs(log(1 - in.random())))) - 1;
        return in.point() + in.weight * bins * in.random_direction();
    }
};

}  // namespace flambeau::variations
