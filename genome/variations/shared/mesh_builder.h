// Makes and smooths meshes of triangles, on the host, and puts them in a table for mesh.h to read.
#pragma once

#include <array>
#include <optional>
#include <unordered_map>
#include <vector>

#include "genome/variations/table_builder.h"

namespace flambeau::variations {

inline constexpr std::size_t max_mesh_faces = 2'000'000;

/// Each level cuts every triangle into four, and then smooths the mesh by Taubin's method: each pass moves
/// every vertex towards the mean of its neighbours by `lambda`, and then by `mu`, which is negative.
struct Subdivision {
    int levels = 0, passes = 0;
    double lambda = 0, mu = 0;
};

/// It throws when it would grow past `max_mesh_faces` faces, or as many vertices.
class Mesh {
public:
    struct Vertex {
        Vec3<float> position;
        std::optional<Vec2<float>> uv;
    };

    using Face = std::array<u32, 3>;

    /// Returns the vertex's index. As in JWildfire, positions that agree to four decimals are one vertex,
    /// which keeps what it was first given.
    u32 add_vertex(Vec3<double> position, std::optional<Vec2<float>> uv = {});

    /// Throws if there is no such vertex.
    void add_face(u32 a, u32 b, u32 c);

    /// Adds two triangles, which share the diagonal from `a` to `c`.
    void add_face(u32 a, u32 b, u32 c, u32 d);

    void subdivide(const Subdivision& subdivision);

    const std::vector<Vertex>& vertices() const { return vertices_; }
    const std::vector<Face>& faces() const { return faces_; }

private:
    using Key = std::array<int, 3>;

    struct KeyHash {
        std::size_t operator()(const Key& key) const;
    };

    Mesh quartered() const;
    void smooth(const Subdivision& subdivision);

    std::vector<Vertex> vertices_;
    std::vector<Face> faces_;
    std::unordered_map<Key, u32, KeyHash> indices_;
};

/// Returns JWildfire's weights for picking faces by area: whole multiples of the least area, up to a limit.
std::vector<double> area_weights(const Mesh& mesh);

/// Appends what `MeshView` reads. Without a weight for each face, all are as likely.
void add_mesh(TableBuilder& builder, const Mesh& mesh, std::vector<double> weights = {});

}  // namespace flambeau::variations
