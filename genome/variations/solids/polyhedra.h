// Filled solids with flat faces.
#pragma once

#include "genome/variations/solids/filling.h"

namespace flambeau::variations {

struct Box3D : FilledSolid<Box3D> {
    static constexpr const char* name = "box3D";
    static constexpr About about{"Fills a box.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::extent("dx", 0.5), filling::extent("dy", 0.5),
                                               filling::extent("dz", 0.5)};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        return filling::largest(filling::magnitudes(p) - space::vector_at(constants)) < 0;
    }
};

struct Rbox3D : FilledSolid<Rbox3D> {
    static constexpr const char* name = "rbox3D";
    static constexpr About about{"Fills a box that is padded by `r`, which rounds its edges.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::extent("dx", 0.5),
                                               filling::extent("dy", 0.5),
                                               filling::extent("dz", 0.5),
                                               {"r", 0.05, real(0.02, 0.2), between(0, 0.25)}};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        const Vec3<Real> excess = filling::magnitudes(p) - space::vector_at(constants);
        const Vec3<Real> outside{max(excess.x, Real(0)), max(excess.y, Real(0)), max(excess.z, Real(0))};
        return dot(outside, outside) < square(constants[3]) || filling::largest(excess) < 0;
    }
};

struct Bbox3D : FilledSolid<Bbox3D> {
    static constexpr const char* name = "bbox3D";
    static constexpr About about{"Fills square bars along the twelve edges of a box.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::extent("dx", 0.3),
                                               filling::extent("dy", 0.25),
                                               filling::extent("dz", 0.2),
                                               {"r", 0.05, real(0.02, 0.2), between(0, 0.25)}};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        const Vec3<Real> excess = filling::magnitudes(p) - space::vector_at(constants);
        const Real depth = -2 * constants[3];
        const int near_faces = int{excess.x > depth} + int{excess.y > depth} + int{excess.z > depth};
        return filling::largest(excess) < 0 && near_faces >= 2;
    }
};

struct Rhombus3D : FilledSolid<Rhombus3D> {
    static constexpr const char* name = "rhombus3D";
    static constexpr About about{"Fills a prism along y whose section is a rhombus with rounded corners.",
                                 "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::extent("la", 0.5),
                                               filling::extent("lb", 0.5),
                                               filling::extent("h", 0.5),
                                               {"r", 0.05, real(0.02, 0.2), between(0, 0.25)}};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        const auto [a, b, height, padding] = take_from<4>(constants).all;
        const Vec2<Real> q{abs(p.x), abs(p.z)};
        return abs(p.y) < height &&
               (q.x * b + q.y * a < a * b || filling::to_segment<Vec2<Real>>(q, {a, 0}, {0, b}) < padding);
    }
};

struct Triprism3D : FilledSolid<Triprism3D> {
    static constexpr const char* name = "triprism3D";
    static constexpr About about{"Fills a triangular prism along z.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::extent("d", 0.25), filling::extent("h", 0.5)};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        const auto [radius, height] = take_from<2>(constants).all;
        return abs(p.z) < height && max(-2 * p.y, sqrt3<Real> * abs(p.x) + p.y) < radius;
    }
};

struct Hexprism3D : FilledSolid<Hexprism3D> {
    static constexpr const char* name = "hexprism3D";
    static constexpr About about{"Fills a hexagonal prism along z.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::extent("d", 0.3), filling::extent("H", 0.25)};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        const auto [apothem, height] = take_from<2>(constants).all;
        return abs(p.z) < height && max(abs(p.y), (sqrt3<Real> * abs(p.x) + abs(p.y)) / 2) < apothem;
    }
};

struct Octogonprism3D : FilledSolid<Octogonprism3D> {
    static constexpr const char* name = "octogonprism3D";
    static constexpr About about{"Fills an octagonal prism along z.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::extent("R", 0.25), filling::extent("H", 0.5)};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        const auto [apothem, height] = take_from<2>(constants).all;
        const Vec3<Real> q = filling::magnitudes(p);
        return q.z < height && filling::largest(with_z(q.xy(), (q.x + q.y) / sqrt2<Real>)) < apothem;
    }
};

struct Pyramid3D : FilledSolid<Pyramid3D> {
    static constexpr const char* name = "pyramid3D";
    static constexpr About about{"Fills a pyramid that rises along y from a unit square.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::extent("h", 0.25)};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        return p.y > 0 && p.y < constants[0] * (1 - 2 * max(abs(p.x), abs(p.z)));
    }
};

struct Octahedron3D : FilledSolid<Octahedron3D> {
    static constexpr const char* name = "octahedron3D";
    static constexpr About about{"Fills a regular octahedron.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {filling::extent("h", 0.25)};

    template <class Real>
    FLAMBEAU_INLINE static bool contains(const Real* constants, Vec3<Real> p) {
        return abs(p.x) + abs(p.y) + abs(p.z) < constants[0];
    }
};

}  // namespace flambeau::variations
