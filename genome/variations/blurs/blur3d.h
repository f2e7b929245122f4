// Blurs in space.
#pragma once

#include "genome/variations/blurs/blur.h"
#include "genome/variations/blurs/shapes.h"
#include "genome/variations/shared/drawing.h"
#include "genome/variations/shared/functions.h"
#include "genome/variations/shared/random_points.h"
#include "genome/variations/shared/step_state.h"

namespace flambeau::variations {

struct Zblur : Variation {
    static constexpr const char* name = "zblur";
    static constexpr About about{"Blurs z alone.", "Apophysis"};
    static constexpr u32 traits = adds_only_z | old_3d;
    static constexpr int draws = 4;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA { return {0, 0, in.weight * in.random_bell()}; }
};

struct Blur3D : Variation {
    static constexpr const char* name = "blur3D";
    static constexpr About about{"Fills a soft ball.", "Apophysis"};
    static constexpr u32 traits = old_3d;
    static constexpr int draws = 6;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA {
        const Real radius = in.weight * in.random_bell();
        return radius * shape_blurs::random_heading(in);
    }
};

struct PreBlur3DInJwildfire : Variation {
    static constexpr const char* name = "pre_blur3D";
    static constexpr About about{
        "Blurs the point in space before the other variations see it, with a wide bell of six draws.",
        "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr int draws = 8;
    static constexpr Stage stage = Stage::pre;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA {
        Real bell = in.random_bell() - 1;
        bell += in.random();
        bell += in.random();
        return in.weight * bell * shape_blurs::random_heading(in);
    }
};

struct Sphereblur : Sineblur {
    static constexpr const char* name = "sphereblur";
    static constexpr About about{"Fills a ball with a soft rim.", "Fractorium"};
    static constexpr int draws = 3;

    FLAMBEAU_SOLID_FORMULA {
        const auto [power] = take<1>(in).all;
        const Real height = 2 * in.random() - 1;
        const Vec3<Real> direction = with_z(sqrt(1 - square(height)) * in.random_direction(), height);
        return in.weight * pow(shape_blurs::sine_radius(in, power), Real(2) / 3) * direction;
    }
};

struct Square3D : Variation {
    static constexpr const char* name = "square3D";
    static constexpr About about{"Fills a cube.", "Fractorium"};
    static constexpr int draws = 3;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA {
        const Vec2<Real> level = Square::apply(in);
        return with_z(level, in.weight * (in.random() - Real(0.5)));
    }
};

struct Pie3D : Variation {
    static constexpr const char* name = "pie3D";
    static constexpr About about{"Fills the slices of a pie, whose height is the sine of the radius.",
                                 "Fractorium"};
    static constexpr Parameter parameters[] = {
        {"slices", 6, whole(2, 10), rounded(1)},
        {"rotation", 0.5, real(0, two_pi<double>), cyclic(0, two_pi<double>)},
        {"thickness", 0.5, real(0.1, 0.9), between(0, 1)}};
    static constexpr int draws = Pie::draws;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA {
        const Vec2<Real> level = Pie::apply(in);
        return with_z(level, abs(in.weight) * sin(length(level)));
    }
};

struct Pie3DInJwildfire : Pie3D {
    static constexpr const char* name = "pie3D";
    static constexpr About about{"As `pie3D`, but the height is the radius times its sine.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
    static constexpr Parameter parameters[] = {{"slices", 7, whole(2, 10)},
                                               {"rotation", 0, real(0, two_pi<double>)},
                                               {"thickness", 0.5, real(0.1, 0.9)}};

    FLAMBEAU_SOLID_FORMULA {
        const Vec2<Real> level = Pie::apply(in);
        return with_z(level, length(level) * sin(length(level)));
    }
};

struct Concentric : Variation {
    static constexpr const char* name = "concentric";
    static constexpr About about{"Draws rings down a cone.", "Fractorium"};
    static constexpr Parameter parameters[] = {{"radius", 1, real(0.5, 1.5)},
                                               {"density", 10, whole(3, 15), not_zero()},
                                               {"R_blur", 0, real(0, 0.03)},
                                               {"Z_blur", 0, real(0, 0.1)}};
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_sum;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA {
        const auto [radius, rings, radial_blur, z_blur] = take<4>(in).all;
        const Real level = floor(rings * in.random()) / rings;
        const Real reach = level * radius + radial_blur * (2 * sqrt(in.random()) - 1);
        const Real height = z_blur * (2 * in.random() - 1) - level;
        discard_sum(in.state);
        return in.weight * with_z(reach * in.random_direction(), height);
    }
};

/// A circle, sphere, cube, square, triangle, pyramid or torus. A filled one keeps a few points on its
/// surface.
struct PrimitivesWf : Variation {
    static constexpr const char* name = "primitives_wf";
    static constexpr About about{"Draws or fills a circle, sphere, cube, square, triangle, pyramid or torus.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {{"shape", 1, whole(0, 6), rounded()},
                                               {"a", 1, real(0.2, 1)},
                                               {"b", 1, real(0.3, 1)},
                                               {"filled", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 5;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        const auto [shape, tube, half_ring, is_filled] = take<4>(setup).all;
        return Values{shape, tube, half_ring, is_filled, setup.weights_z ? setup.weight : 0};
    }

    /// `place` is in the unit square about the origin. The half of it that misses a triangle gives the
    /// origin.
    template <class Real>
    FLAMBEAU_INLINE static Vec3<Real> on_pyramid(Vec2<Real> place, Real face, Vec2<Real> spare) {
        if (place.x + place.y >= 0) return {};
        if (face == 0) return {spare.x, Real(0.5), spare.y};
        const Real climb = place.y + Real(0.5);
        const Real across = side(spare.x) * (place.x + Real(0.5)) / 2;
        const Real out = (is_odd(face) ? climb - 1 : 1 - climb) / 2;
        return {face < 3 ? out : across, (1 - sqrt3<Real> * climb) / 2, face < 3 ? across : out};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [shape, tube, half_ring, is_filled, z_factor] = take<5>(in).all;
        const Real flat_z = z_factor != 0 ? z_factor * in.z : 0;
        const Vec2<Real> place = figures::in_square(in);
        const Vec2<Real> spare = figures::in_square(in);
        const Real choice = in.random();
        const Real surface_share = shape == 3 ? Real(0.025) : Real(0.05);
        const bool is_inside = is_filled != 0 && spare.x + Real(0.5) >= surface_share;
        const Real depth = is_inside ? spare.y + Real(0.5) : 1;
        const Vec2<Real> section = from_polar(depth, two_pi<Real> * place.x);
        const Vec2<Real> sweep = from_polar(Real(1), two_pi<Real> * place.y);

        switch (to_int(shape)) {
            case 0: return with_z(in.weight * section, flat_z);
            case 2:
                return in.weight *
                       choose(is_inside, with_z(place, spare.y), figures::on_cube(floor(6 * choice), place));
            case 3: {
                const Vec2<Real> edge{side(place.x) / 2, place.y};
                return with_z(
                    in.weight * choose(is_inside, place, choose(choice < Real(0.5), edge, swapped(edge))),
                    flat_z);
            }
            case 4:
                // The weight has no effect.
                return choose(place.x + place.y < 0,
                              Vec3<Real>{side(spare.x) * (place.x + Real(0.5)), -place.y - Real(0.5), flat_z},
                              {0, 0, flat_z});
            case 5: return in.weight * on_pyramid(place, floor(5 * choice), spare);
            case 6: {
                const Vec2<Real> ring = (tube * section.y + 2 * half_ring) * sweep;
                return in.weight * Vec3<Real>{ring.x, tube * section.x, ring.y};
            }
            default: return in.weight * with_z(section.y * sweep, section.x);
        }
    }
};

}  // namespace flambeau::variations
