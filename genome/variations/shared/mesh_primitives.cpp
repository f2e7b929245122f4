#include "genome/variations/shared/mesh_primitives.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {
namespace {

enum class Primitive : u8 {
    ball,
    capsule,
    cone,
    diamond,
    torus,
    box,
    gear,
    icosahedron,
    tetrahedron,
    octahedron,
    dodecahedron,
    tube,
    icosidodecahedron,
    cuboctahedron,
};

using Corners = std::vector<Vec3<double>>;

Vec3<double> normal_to(Vec3<double> a, Vec3<double> b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// Returns the corners in the plane through a, b and c, in their order round it, if all others lie to one
// side.
std::vector<u32> facet_through(const Corners& corners, Vec3<double> a, Vec3<double> b, Vec3<double> c) {
    const Vec3<double> normal = normal_to(b - a, c - a);
    const double tolerance = 1e-9;
    std::vector<u32> facet;
    std::set<bool> sides;
    Vec3<double> sum{};
    for (u32 i = 0; i < corners.size() && sides.size() < 2; ++i) {
        const double height = dot(normal, corners[i] - a);
        if (std::abs(height) > tolerance) {
            sides.insert(height > 0);
        } else {
            facet.push_back(i);
            sum = sum + corners[i];
        }
    }
    if (sides.size() != 1) return {};
    const Vec3<double> middle = 1.0 / static_cast<double>(facet.size()) * sum;
    const Vec3<double> across = a - middle;
    const Vec3<double> up = normal_to(1 / length(normal) * normal, across);
    std::ranges::sort(facet, {}, [&](u32 i) {
        return std::atan2(dot(corners[i] - middle, up), dot(corners[i] - middle, across));
    });
    return facet;
}

// There are few corners, so every plane through three of them is tried.
Mesh convex_hull(const Corners& corners) {
    Mesh mesh;
    std::set<std::set<u32>> seen;
    for (std::size_t a = 0; a < corners.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            for (std::size_t c = 0; c < b; ++c) {
                std::vector<u32> facet = facet_through(corners, corners[a], corners[b], corners[c]);
                if (!seen.emplace(facet.begin(), facet.end()).second) continue;
                for (u32& corner : facet) corner = mesh.add_vertex(corners[corner]);
                for (std::size_t i = 2; i < facet.size(); ++i)
                    mesh.add_face(facet[0], facet[i - 1], facet[i]);
            }
        }
    }
    return mesh;
}

// Returns the points with every choice of signs, and with their coordinates in each cyclic order.
Corners with_symmetries(Corners points) {
    std::set<std::array<double, 3>> all;
    for (Vec3<double>& p : points) {
        for (int choice = 0; choice < 24; ++choice) {
            const auto flip = [&](int bit) { return (choice & bit) != 0 ? -1.0 : 1.0; };
            if (choice % 8 == 0) p = {p.y, p.z, p.x};
            all.insert({flip(1) * p.x, flip(2) * p.y, flip(4) * p.z});
        }
    }
    points.clear();
    for (const auto& [x, y, z] : all) points.push_back({x, y, z});
    return points;
}

// Returns a regular polygon about the y axis. Its first corner is on the x axis, or a part of a side further.
Corners ring(int count, Vec2<double> radius_and_height, double phase = 0) {
    Corners corners;
    for (int i = 0; i < count; ++i) {
        const Vec2<double> p = from_polar(radius_and_height.x, two_pi<double> * (i + phase) / count);
        corners.push_back({p.x, radius_and_height.y, p.y});
    }
    return corners;
}

// Turns a profile of radii and heights about the y axis, or about the z axis.
Mesh revolved(const std::vector<Vec2<double>>& profile, int segments, bool is_about_z = false) {
    Mesh mesh;
    std::vector<u32> last;
    for (const Vec2<double> place : profile) {
        std::vector<u32> next;
        for (const Vec3<double> p : ring(segments, place))
            next.push_back(mesh.add_vertex(is_about_z ? Vec3<double>{p.x, p.z, p.y} : p));
        for (std::size_t i = 0; i < last.size(); ++i) {
            const std::size_t j = (i + 1) % last.size();
            if (last[i] != last[j]) mesh.add_face(last[i], last[j], next[j]);
            if (next[i] != next[j]) mesh.add_face(last[i], next[j], next[i]);
        }
        last = std::move(next);
    }
    return mesh;
}

Mesh icosahedron_mesh() {
    const double scale = 1 / std::hypot(1, std::numbers::phi);
    return convex_hull(with_symmetries({{0, scale * std::numbers::phi, scale}}));
}

Mesh ball_mesh() {
    Mesh ball = icosahedron_mesh();
    for (int level = 0; level < 3; ++level) {
        ball.subdivide({.levels = 1});
        Mesh round;
        for (const auto& [p, uv] : ball.vertices()) {
            const Vec3<double> position{static_cast<double>(p.x), static_cast<double>(p.y),
                                        static_cast<double>(p.z)};
            round.add_vertex((level < 2 ? 1 : 0.5) / length(position) * position);
        }
        for (const auto& [a, b, c] : ball.faces()) round.add_face(a, b, c);
        ball = std::move(round);
    }
    return ball;
}

Mesh capsule_mesh() {
    std::vector<Vec2<double>> profile;
    for (int i = -12; i <= 12; ++i) {
        const int along = std::clamp(i, -4, 4);
        profile.push_back(from_polar(0.5, pi<double> * (i - along) / 16) + Vec2<double>{0, along / 8.0});
    }
    return revolved(profile, 24, true);
}

Mesh cone_mesh() {
    Corners corners = ring(24, {0.5, -0.5});
    corners.push_back({0, 0.5, 0});
    return convex_hull(corners);
}

// A brilliant has a point, a girdle of sixteen sides, a crown of eight, and an eight-sided table.
Mesh diamond_mesh() {
    Corners corners{{0, -0.7125, 0}};
    for (const Corners& more : {ring(16, {0.5, -0.0625}), ring(16, {0.5, -0.0375}), ring(8, {0.375, 0.20625}),
                                ring(8, {0.25, 0.2875}, 0.5)})
        corners.insert(corners.end(), more.begin(), more.end());
    for (Vec3<double>& corner : corners) corner.z += 0.05;
    return convex_hull(corners);
}

Mesh torus_mesh() {
    std::vector<Vec2<double>> profile;
    for (int i = 0; i <= 24; ++i)
        profile.push_back(from_polar(0.5, two_pi<double> * i / 24) + Vec2<double>{1, 0});
    return revolved(profile, 48);
}

}  // namespace

Mesh cube_mesh(double reach) {
    return convex_hull(with_symmetries({{reach, reach, reach}}));
}

std::optional<Mesh> primitive_mesh(int number) {
    constexpr double phi = std::numbers::phi;
    constexpr double third = std::numbers::inv_sqrt3;
    constexpr double half = 1 / std::numbers::sqrt2;
    switch (static_cast<Primitive>(number)) {
        case Primitive::ball: return ball_mesh();
        case Primitive::capsule: return capsule_mesh();
        case Primitive::cone: return cone_mesh();
        case Primitive::diamond: return diamond_mesh();
        case Primitive::torus: return torus_mesh();
        case Primitive::box: return cube_mesh(0.5);
        case Primitive::gear: break;
        case Primitive::icosahedron: return icosahedron_mesh();
        case Primitive::tetrahedron:
            return convex_hull({{third, third, -third},
                                {third, -third, third},
                                {-third, third, third},
                                {-third, -third, -third}});
        case Primitive::octahedron: return convex_hull(with_symmetries({{1, 0, 0}}));
        case Primitive::dodecahedron:
            return convex_hull(with_symmetries({{0, 1 / phi / 3, phi / 3}, {1.0 / 3, 1.0 / 3, 1.0 / 3}}));
        case Primitive::tube: return revolved({{1, 0}, {1, 0.5}, {0.5, 0.5}, {0.5, 0}, {1, 0}}, 32);
        case Primitive::icosidodecahedron:
            return convex_hull(with_symmetries({{0.5, 0, 0}, {phi / 4, 1 / phi / 4, 0.25}}));
        case Primitive::cuboctahedron: return convex_hull(with_symmetries({{0, half, half}}));
    }
    return std::nullopt;
}

bool has_arbitrary_diagonals(int number) {
    using enum Primitive;
    const auto shape = static_cast<Primitive>(number);
    return shape == cone || shape == diamond || shape == box || shape >= dodecahedron;
}

}  // namespace flambeau::variations
