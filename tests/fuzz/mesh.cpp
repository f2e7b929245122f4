#include "genome/variations/shared/mesh.h"

#include "genome/variations/shared/obj_reader.h"
#include "tests/fuzz/fuzzer.h"

// The sanitizer sees any read outside the table.
void flambeau::fuzz::try_input(std::string_view input) {
    variations::TableBuilder builder({}, {});
    variations::Mesh mesh = variations::read_obj(input, builder.warnings);
    mesh.subdivide({static_cast<int>(input.size() % 3), 2, 0.42, -0.45});
    add_mesh(builder, mesh, area_weights(mesh));
    builder.table.shrink_to_fit();
    const variations::MeshView view(builder.table.data());
    if (view.end() != builder.table.data() + builder.table.size()) std::abort();
    for (int i = 0; i <= 64; ++i) {
        auto random = [&] { return static_cast<float>(i) / 64; };
        if (std::cmp_greater_equal(view.pick<float>(random).face, mesh.faces().size())) std::abort();
    }
}
