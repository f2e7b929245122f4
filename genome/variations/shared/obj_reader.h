// Reads Wavefront's OBJ files, on the host.
#pragma once

#include "genome/variations/shared/mesh_builder.h"

namespace flambeau::variations {

/// Returns the triangles and quadrilaterals. As in JWildfire, larger faces are left out, which adds to
/// `warnings`. It opens no file of materials. Throws if a face is wrong, or if there is none.
Mesh read_obj(std::string_view text, std::vector<std::string>& warnings);

/// Reads the file that the builder's resource of that index names.
Mesh named_mesh(TableBuilder& builder, std::size_t file_name);

}  // namespace flambeau::variations
