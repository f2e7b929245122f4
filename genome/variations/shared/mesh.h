// Picks random points on the triangles that mesh_builder.h puts in a table.
#pragma once

#include "genome/variations/shared/picture.h"

namespace flambeau::variations {

/// A random point of a mesh's surface.
template <class Real>
struct MeshPoint {
    Vec3<Real> position;
    Vec3<Real> first_edge, second_edge;  ///< They go from the triangle's first corner to the others.
    Vec2<Real> uv;
    bool has_uv;
    int face;
};

/// In the table a mesh is its numbers of faces and of vertices, then the faces, and then the vertices.
class MeshView {
public:
    /// A face is three vertices, the chance that it is kept when it is picked, and the face to take
    /// otherwise, as in Walker's alias method.
    static constexpr int face_size = 5;

    /// A vertex is x, y, z, u and v. Its u is `no_uv` if it has no texture coordinates.
    static constexpr int vertex_size = 5;
    static constexpr float no_uv = 1e30F;

    /// The most times that `pick` calls for a random number.
    static constexpr int draws = 4;

    FLAMBEAU_INLINE explicit MeshView(const float* start)
        : face_count_(static_cast<int>(start[0])),
          vertex_count_(static_cast<int>(start[1])),
          faces_(start + 2),
          vertices_(faces_ + static_cast<u32>(face_size * face_count_)) {}

    FLAMBEAU_INLINE bool is_empty() const { return face_count_ == 0; }

    /// Returns what follows the mesh in the table.
    FLAMBEAU_INLINE const float* end() const { return vertex(static_cast<float>(vertex_count_)); }

    /// The mesh must not be empty.
    template <class Real, class Random>
    FLAMBEAU_INLINE MeshPoint<Real> pick(Random& random) const {
        int index = min(to_int(random() * Real(face_count_)), face_count_ - 1);
        if (random() >= Real(face(index)[3])) index = static_cast<int>(face(index)[4]);
        const float* const a = vertex(face(index)[0]);
        const float* const b = vertex(face(index)[1]);
        const float* const c = vertex(face(index)[2]);
        const Real reach = sqrt(random());
        const Real across = random();
        const auto position = [](const float* corner) FLAMBEAU_INLINE_LAMBDA {
            return Vec3<Real>{Real(corner[0]), Real(corner[1]), Real(corner[2])};
        };
        const auto uv = [](const float* corner)
                            FLAMBEAU_INLINE_LAMBDA { return Vec2<Real>{Real(corner[3]), Real(corner[4])}; };
        return {lerp(position(a), lerp(position(b), position(c), across), reach),
                position(b) - position(a),
                position(c) - position(a),
                lerp(uv(a), lerp(uv(b), uv(c), across), reach),
                a[3] != no_uv && b[3] != no_uv && c[3] != no_uv,
                index};
    }

private:
    FLAMBEAU_INLINE const float* face(int index) const {
        return faces_ + static_cast<u32>(face_size * index);
    }

    FLAMBEAU_INLINE const float* vertex(float index) const {
        return vertices_ + static_cast<u32>(vertex_size * static_cast<int>(index));
    }

    int face_count_, vertex_count_;
    const float *faces_, *vertices_;
};

/// How a variation places its mesh, and lays its maps on it.
template <class Real>
struct MeshSettings {
    Vec3<Real> scale, offset;
    bool blends_color;
    Real displacement;
    bool blends_displacement, shows_only_shadows;
};

/// The formula of a variation whose table is a mesh and then `SurfaceMaps`. It uses paint and the colour.
template <class Real, class Random>
FLAMBEAU_INLINE Vec3<Real> draw_mesh(const Input<Real, Random>& in, const MeshSettings<Real>& settings) {
    const MeshView mesh(table_of(in));
    if (mesh.is_empty()) return {};
    const MeshPoint<Real> point = mesh.pick<Real>(in.random);
    const Vec3<Real> scale = settings.scale;
    Vec3<Real> result = settings.offset + Vec3<Real>{scale.x * point.position.x, scale.y * point.position.y,
                                                     scale.z * point.position.z};
    if (settings.shows_only_shadows) in.state.paint.rgb |= shows_only_shadows;
    if (!point.has_uv) return in.weight * result;
    const SurfaceMaps maps(mesh.end());
    maps.paint(in, maps.color.place_of(point.uv), settings.blends_color);
    // JWildfire takes y for z in the edges, so its normal is one of two diagonals, by the way that the
    // triangle faces.
    const Real facing = point.first_edge.x * point.second_edge.y - point.first_edge.y * point.second_edge.x;
    const Real height = maps.height_at(maps.displacement.place_of(point.uv), settings.blends_displacement);
    const Real shift = sign(scale.x * scale.y * facing) * settings.displacement * height / sqrt2<Real>;
    result = result + Vec3<Real>{0, -shift, shift};
    return in.weight * result;
}

}  // namespace flambeau::variations
