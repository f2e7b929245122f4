// Surfaces to stand other shapes on: a plane and a landscape.
#pragma once

#include "genome/variations/shared/drawing.h"
#include "genome/variations/three_d/meshes.h"

namespace flambeau::variations {

/// The table is its `SurfaceMaps`.
struct PlaneWf : Variation {
    static constexpr const char* name = "plane_wf";
    static constexpr About about{"Fills a square across one axis, which pictures can colour and displace.",
                                 "Andreas Maschke"};
    static constexpr Parameter parameters[] = {{"position", 3, real(-2, 2)},
                                               {"size", 10, real(1, 10)},
                                               {"axis", 2, whole(0, 2), rounded(0, 2)},
                                               {"direct_color", 1, whole(0, 1), rounded(0, 1)},
                                               {"color_mode", 3, whole(1, 3), rounded(0, 3)},
                                               {"blend_colormap", 1, whole(0, 1), rounded(0, 1)},
                                               {"displ_amount", 0.1, real(0, 0.3)},
                                               {"blend_displ_map", 1, whole(0, 1), rounded(0, 1)},
                                               {"calc_color_idx", 0, whole(0, 1), rounded(0, 1)},
                                               {"receive_only_shadows", 0, whole(0, 0), rounded(0, 1)}};
    static constexpr Resource resources[] = {{"colormap_filename"}, {"displ_map_filename"}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_color | uses_paint;
    static constexpr bool is_added = true;
    static constexpr bool is_scalar = true;

    static void build(TableBuilder& builder);

    FLAMBEAU_SOLID_FORMULA {
        const auto [position, size, axis, is_colored, color_mode, blends_color, displacement,
                    blends_displacement, finds_palette_place, only_shadows] = take_built<10>(in).all;
        const Vec2<Real> uv{in.random(), in.random()};
        const SurfaceMaps maps(table_of(in));
        const auto in_pixels = [&](const PictureView& picture) FLAMBEAU_INLINE_LAMBDA {
            return Vec2<Real>{uv.x * Real(picture.width), uv.y * Real(picture.height)};
        };
        if (only_shadows > 0) in.state.paint.rgb |= shows_only_shadows;
        if (is_colored > 0 && color_mode == 0) {
            // A missing picture is black, as in JWildfire.
            set_rgb(in, Vec3<Real>{});
            maps.paint(in, in_pixels(maps.color), blends_color > 0, finds_palette_place > 0);
        } else if (is_colored > 0) {
            in.state.color = (color_mode == 2 ? Real(1) : uv.x) * (color_mode == 1 ? Real(1) : uv.y);
        }
        const Real height =
            position + displacement * maps.height_at(in_pixels(maps.displacement), blends_displacement > 0);
        return in.weight * figures::cycled(with_z(size * (uv - Vec2<Real>{0.5, 0.5}), height), axis);
    }
};

/// Its heights come from the diamond-square algorithm. JWildfire's default seed is random.
struct Terrain3D : MeshVariation {
    static constexpr const char* name = "terrain3D";
    static constexpr About about{"Fills the surface of a fractal landscape.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"roughness", 0.5, real(0.4, 0.7)},
                                               {"z_exaggeration", 0.7, real(0.1, 0.7)},
                                               {"size Size__N_PowersOf_2_", 5, whole(2, 5), truncated(1, 8)},
                                               {"seed", 0, whole(0, 1000), rounded()},
                                               {"dc", 1, whole(0, 1), truncated(0, 1)},
                                               FLAMBEAU_MESH_PARAMETERS};
    static constexpr u32 uses = MeshVariation::uses | uses_sum;

    static void build(TableBuilder& builder);

    FLAMBEAU_SOLID_FORMULA {
        const Vec3<Real> result = draw(in, 5);
        const Real height = in.state.sum.y + result.y;
        if (take_built<5>(in).all[4] == 1)
            in.state.color = abs(height) < Real(1e6) ? fmod(height, Real(1)) : Real(0);
        return result;
    }
};

}  // namespace flambeau::variations
