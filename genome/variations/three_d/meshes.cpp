#include "genome/variations/three_d/meshes.h"

#include <fmt/format.h>

#include <cmath>

#include "genome/variations/shared/mesh_primitives.h"
#include "genome/variations/shared/obj_reader.h"
#include "genome/variations/shared/picture_builder.h"

namespace flambeau::variations {
namespace {

// `first` is the index of the parameter `subdiv_level`.
Subdivision subdivision_at(const TableBuilder& builder, std::size_t first) {
    const auto [levels, passes, lambda, mu] = take_from<4>(&builder.parameters[first]).all;
    return {to_int(levels), to_int(passes), lambda, mu};
}

// JWildfire picks the faces of a subdivided mesh alike, whatever their areas.
void add_subdivided_mesh(TableBuilder& builder, Mesh mesh, const Subdivision& subdivision) {
    mesh.subdivide(subdivision);
    add_mesh(builder, mesh, subdivision.levels == 0 ? area_weights(mesh) : std::vector<double>());
}

}  // namespace

void ObjMesh::build(TableBuilder& builder) {
    builder.pass_parameters({6, 7, 8, 9});
    if (builder.resource(0).empty()) {
        add_mesh(builder, cube_mesh(1));
    } else {
        add_subdivided_mesh(builder, named_mesh(builder, 0), subdivision_at(builder, 6));
    }
    add_surface_maps(builder, 1, 2);
}

void ObjMeshPrimitive::build(TableBuilder& builder) {
    builder.pass_parameters({0, 7, 8, 9, 10});
    const double number = builder.parameters[0];
    const Subdivision subdivision = subdivision_at(builder, 7);
    if (std::isnan(number) || number < 0 || number >= primitive_count) {
        add_mesh(builder, cube_mesh(1));
    } else if (std::optional<Mesh> mesh = primitive_mesh(to_int(number))) {
        add_subdivided_mesh(builder, std::move(*mesh), subdivision);
        if (subdivision.levels > 0 && has_arbitrary_diagonals(to_int(number)))
            builder.warnings.emplace_back(
                "subdivision shows the shape's triangles, which are not JWildfire's");
        // Where a picture lies on each shape is known only from JWildfire's own files.
        if (!builder.resource(0).empty() || !builder.resource(1).empty())
            builder.unsupported.emplace_back("a colour or displacement map");
    } else {
        add_mesh(builder, {});
        builder.unsupported.push_back(fmt::format("primitive {}", number));
    }
    add_no_surface_maps(builder);
}

}  // namespace flambeau::variations
