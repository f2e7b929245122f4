// Variations that fill the surface of a mesh.
#pragma once

#include "genome/variations/shared/mesh.h"

namespace flambeau::variations {

/// The table of each is a mesh and then its `SurfaceMaps`.
struct MeshVariation : Variation {
    static constexpr int draws = MeshView::draws;
    static constexpr u32 uses = uses_color | uses_paint;
    static constexpr bool is_added = true;
    static constexpr bool is_scalar = true;

    /// `first` is the index of the parameter `scale_x`, from which on both variations have the same.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec3<Real> draw(const Input<Real, Random>& in, int first) {
        const auto [scale_x, scale_y, scale_z, offset_x, offset_y, offset_z, level, passes, lambda, mu,
                    blends_color, displacement, blends_displacement, only_shadows] =
            take_from<14>(in.constants + table_constants + first).all;
        return draw_mesh<Real>(in, {{scale_x, scale_y, scale_z},
                                    {offset_x, offset_y, offset_z},
                                    blends_color > 0,
                                    displacement,
                                    blends_displacement > 0,
                                    only_shadows > 0});
    }
};

/// The parameters that `MeshVariation::draw` reads.
#define FLAMBEAU_MESH_PARAMETERS                                                                       \
    {"scale_x", 1, real(0.5, 2)}, {"scale_y", 1, real(0.5, 2)}, {"scale_z", 1, real(0.5, 2)},          \
        {"offset_x", 0, real(-1, 1)}, {"offset_y", 0, real(-1, 1)}, {"offset_z", 0, real(-1, 1)},      \
        {"subdiv_level", 0, whole(0, 2), rounded(0, 6)},                                               \
        {"subdiv_smooth_passes", 12, whole(0, 24), rounded(0, 24)},                                    \
        {"subdiv_smooth_lambda", 0.42, real(0.3, 0.5)}, {"subdiv_smooth_mu", -0.45, real(-0.5, -0.3)}, \
        {"blend_colormap", 1, whole(0, 1), rounded(0, 1)}, {"displ_amount", 0.1, real(0, 0.3)},        \
        {"blend_displ_map", 1, whole(0, 1), rounded(0, 1)}, {                                          \
        "receive_only_shadows", 0, whole(0, 0), rounded(0, 1)                                          \
    }

struct ObjMesh : MeshVariation {
    static constexpr const char* name = "obj_mesh_wf";
    static constexpr About about{"Fills the surface of an OBJ file's mesh, or else of a cube.",
                                 "Andreas Maschke"};
    static constexpr Parameter parameters[] = {FLAMBEAU_MESH_PARAMETERS};
    static constexpr Resource resources[] = {{"obj_filename"}, {"colormap_filename"}, {"displ_map_filename"}};

    static void build(TableBuilder& builder);

    FLAMBEAU_SOLID_FORMULA { return draw(in, 0); }
};

struct ObjMeshPrimitive : MeshVariation {
    static constexpr const char* name = "obj_mesh_primitive_wf";
    static constexpr About about{"Fills the surface of a ball, a cone, a torus or a polyhedron.",
                                 "Andreas Maschke"};
    static constexpr Parameter parameters[] = {{"primitive", 0, whole(0, 5), rounded()},
                                               FLAMBEAU_MESH_PARAMETERS};
    static constexpr Resource resources[] = {
        {"colormap_filename"}, {"displ_map_filename"}, {"primitive_reference"}};

    static void build(TableBuilder& builder);

    FLAMBEAU_SOLID_FORMULA { return draw(in, 1); }
};

}  // namespace flambeau::variations
