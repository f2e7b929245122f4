#include <map>

#include "genome/variations/shared/mesh.h"
#include "genome/variations/shared/mesh_primitives.h"
#include "genome/variations/shared/obj_reader.h"
#include "tests/genome/media.h"

namespace flambeau::test {
namespace {

using namespace variations;
using testing::ElementsAre;

constexpr std::string_view three_vertices = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

Mesh mesh_of(const std::string& faces) {
    std::vector<std::string> warnings;
    return read_obj(std::string(three_vertices) + faces, warnings);
}

TEST(Meshes, AreReadFromObj) {
    std::vector<std::string> warnings;
    const Mesh mesh = read_obj(content_of(source_path("tests/fuzz/seeds/pyramid.obj")), warnings);
    EXPECT_EQ(mesh.vertices().size(), 5);
    ASSERT_EQ(mesh.faces().size(), 6);
    EXPECT_THAT(mesh.faces()[1], ElementsAre(0, 2, 3));
    EXPECT_THAT(mesh.faces()[4], ElementsAre(2, 3, 4)) << "negative indices count back";
    EXPECT_EQ(mesh.vertices()[4].uv.value_or(Vec2<float>{}).x, 0.5);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("1 of the mesh's 6 faces")));
}

TEST(Meshes, AreRefusedWithTheCause) {
    const auto refusal = [](const std::string& faces) { return error_of([&] { mesh_of(faces); }); };
    EXPECT_THAT(refusal(""), HasSubstr("not an OBJ mesh"));
    EXPECT_THAT(refusal("f 1 2 3\nf 1 2 4"), HasSubstr("face 2 has vertex 4, of 3"));
    EXPECT_THAT(refusal("f 1 2 -9"), HasSubstr("vertex -9"));
    EXPECT_THAT(refusal("vt 0 0\nf 1/1 2/1 3/2"), HasSubstr("texture vertex 2"));
    EXPECT_THAT(refusal("v 1e99 0 0\nf 1 2 4"), HasSubstr("not finite"));
    EXPECT_THAT(
        read_media_flame(R"(obj_mesh_primitive_wf="1" obj_mesh_primitive_wf_subdiv_level="6")").problem,
        HasSubstr("limit of 2 million faces"));
}

TEST(Meshes, FacesArePickedByArea) {
    const Mesh mesh = mesh_of("v -3 0 0\nf 1 2 3\nf 1 4 3\nf 1 2 4");
    EXPECT_THAT(area_weights(mesh_of("v -3 0 0\nf 1 2 3\nf 1 4 3")), ElementsAre(1, 3));
    TableBuilder builder({}, {});
    add_mesh(builder, mesh, {1, 3, 0});
    const auto source = cpu::make_word_source(rng::EngineKind::mwc, 0, 0);
    auto random = [&] { return (*source)() * 0x1p-32; };
    constexpr int count = 20000;
    std::array<double, 3> shares{};
    double mean_x = 0;
    for (int i = 0; i < count; ++i) {
        const MeshPoint<double> point = MeshView(builder.table.data()).pick<double>(random);
        shares.at(point.face) += 1.0 / count;
        mean_x += point.position.x / count;
    }
    EXPECT_THAT(shares, ElementsAre(testing::DoubleNear(0.25, 0.01), testing::DoubleNear(0.75, 0.01), 0));
    EXPECT_NEAR(mean_x, 0.25 / 3 - 0.75, 0.02);
}

TEST(Meshes, AreSubdividedAndSmoothed) {
    Mesh mesh = mesh_of("f 1 2 3");
    mesh.subdivide({1, 1, 0.5, 0});
    EXPECT_EQ(mesh.faces().size(), 4);
    ASSERT_EQ(mesh.vertices().size(), 6);
    // The corner goes half way to the mean of the two midpoints beside it.
    EXPECT_FLOAT_EQ(mesh.vertices()[0].position.x, 0.125);
}

TEST(Meshes, PrimitivesAreClosedAndHaveTheirNumbersOfFaces) {
    const std::map<int, std::size_t> faces{{0, 1280}, {1, 1104}, {2, 46}, {3, 94}, {4, 2304},
                                           {5, 12},   {7, 20},   {8, 4},  {9, 8},  {10, 36},
                                           {11, 256}, {12, 56},  {13, 20}};
    for (const auto& [number, count] : faces) {
        const Mesh mesh = primitive_mesh(number).value_or(Mesh{});
        EXPECT_EQ(mesh.faces().size(), count) << number;
        std::map<std::pair<u32, u32>, int> edges;
        for (const Mesh::Face& face : mesh.faces()) {
            for (std::size_t i = 0; i < 3; ++i) ++edges[std::minmax(face[i], face[(i + 1) % 3])];
        }
        EXPECT_THAT(edges, testing::Each(testing::Pair(testing::_, 2))) << number;
    }
}

TEST(Meshes, TheBallIsScaledMovedAndWeighted) {
    const Flame flame = read_media_flame(
        R"(obj_mesh_primitive_wf="2" obj_mesh_primitive_wf_scale_x="3" obj_mesh_primitive_wf_offset_z="1")");
    for (const auto& p : results_of(flame.genome, {}, 64))
        EXPECT_NEAR(std::hypot(p.position.x / 3, p.position.y, p.z - 2), 1, 0.005);
}

TEST(Meshes, ModelledPrimitivesAreNamedAsUnsupported) {
    const Flame flame = read_media_flame(R"(obj_mesh_primitive_wf="1" obj_mesh_primitive_wf_primitive="6")");
    EXPECT_THAT(flame.unsupported,
                ElementsAre(testing::Field(&Unsupported::name, "obj_mesh_primitive_wf: primitive 6")));
}

}  // namespace
}  // namespace flambeau::test
