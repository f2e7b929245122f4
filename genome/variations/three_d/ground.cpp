#include "genome/variations/three_d/ground.h"

#include <algorithm>

#include "genome/variations/shared/java_random.h"
#include "genome/variations/shared/mesh_builder.h"
#include "genome/variations/shared/picture_builder.h"
#include "genome/variations/shared/shape_builder.h"

namespace flambeau::variations {
namespace {

// Returns the heights at the nodes of a grid with `last` squares a side, which is a power of two.
std::vector<double> diamond_square(int last, double roughness, JavaRandom random) {
    std::vector<double> heights(static_cast<std::size_t>(last + 1) * (last + 1));
    double amplitude = 1;
    // A node takes the mean of those at the offsets that are within the grid, and a random rise.
    const auto settle = [&](int i, int j, std::initializer_list<Vec2<int>> offsets) {
        double sum = 0;
        double count = 0;
        for (const Vec2<int> offset : offsets) {
            const Vec2<int> other = Vec2<int>{i, j} + offset;
            if (min(other.x, other.y) < 0 || max(other.x, other.y) > last) continue;
            sum += heights[other.x * (last + 1) + other.y];
            count += 1;
        }
        heights[i * (last + 1) + j] = sum / max(count, 1.0) + amplitude * (2 * random.next_double() - 1);
    };
    for (const Vec2<int> corner : {Vec2<int>{0, 0}, {0, last}, {last, last}, {last, 0}})
        settle(corner.x, corner.y, {});
    for (int half = last / 2; half > 0; half /= 2) {
        amplitude *= roughness;
        for (int i = half; i < last; i += 2 * half) {
            for (int j = half; j < last; j += 2 * half)
                settle(i, j, {{-half, -half}, {half, -half}, {half, half}, {-half, half}});
        }
        for (int i = 0; i <= last; i += half) {
            for (int j = (i + half) % (2 * half); j <= last; j += 2 * half)
                settle(i, j, {{-half, 0}, {0, -half}, {half, 0}, {0, half}});
        }
    }
    return heights;
}

}  // namespace

void PlaneWf::build(TableBuilder& builder) {
    builder.pass_parameters();
    add_surface_maps(builder, 0, 1);
}

void Terrain3D::build(TableBuilder& builder) {
    builder.pass_parameters({0, 1, 2, 3, 11, 12, 13, 14});
    const auto [roughness, relief, size, seed] = builder.take<4>().all;
    const auto [levels, passes, lambda, mu] = take_from<4>(&builder.parameters[11]).all;
    const int last = 1 << shape_table::count_within(size, 1, 8, "size");
    const int row = last + 1;
    const std::vector<double> heights = diamond_square(last, roughness, JavaRandom(to_int(seed)));
    const auto [lowest, highest] = std::ranges::minmax(heights);
    Mesh mesh;
    for (int i = 0; i <= last; ++i) {
        for (int j = 0; j <= last; ++j) {
            const double height = relief * (heights[i * row + j] - lowest) / (highest - lowest);
            const u32 node = mesh.add_vertex({1.0 * i / last - 0.5, height, 1.0 * j / last - 0.5});
            if (i == 0 || j == 0) continue;
            mesh.add_face(node - row - 1, node - 1, node - row);
            mesh.add_face(node - 1, node, node - row);
        }
    }
    // JWildfire subdivides a terrain at most twice.
    mesh.subdivide({min(to_int(levels), 2), to_int(passes), lambda, mu});
    add_mesh(builder, mesh);
    add_no_surface_maps(builder);
}

}  // namespace flambeau::variations
