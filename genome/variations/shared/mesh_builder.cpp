#include "genome/variations/shared/mesh_builder.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/error.h"
#include "genome/variations/shared/mesh.h"

namespace flambeau::variations {
namespace {

void check_mesh_size(double count, const char* parts) {
    if (count > max_mesh_faces)
        throw Error(
            fmt::format("the mesh is over the limit of {} million {}", max_mesh_faces / 1'000'000, parts));
}

Vec3<double> in_double(Vec3<float> p) {
    return {static_cast<double>(p.x), static_cast<double>(p.y), static_cast<double>(p.z)};
}

// The vertices that share an edge with each vertex.
class Neighbours {
public:
    explicit Neighbours(const Mesh& mesh) : starts_(mesh.vertices().size() + 1) {
        for (const Mesh::Face& face : mesh.faces()) {
            for (const u32 corner : face) starts_[corner + 1] += 2;
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        ends_ = starts_;
        all_.resize(starts_.back());
        for (const Mesh::Face& face : mesh.faces()) {
            for (std::size_t i = 0; i < 3; ++i) {
                all_[ends_[face[i]]++] = face[(i + 1) % 3];
                all_[ends_[face[i]]++] = face[(i + 2) % 3];
            }
        }
        for (std::size_t i = 0; i < ends_.size(); ++i) {
            const auto first = all_.begin() + starts_[i];
            std::sort(first, all_.begin() + ends_[i]);
            ends_[i] = static_cast<u32>(std::unique(first, all_.begin() + ends_[i]) - all_.begin());
        }
    }

    std::span<const u32> of(std::size_t vertex) const {
        return std::span(all_).subspan(starts_[vertex], ends_[vertex] - starts_[vertex]);
    }

private:
    std::vector<u32> starts_, ends_, all_;
};

// Turns the weights into the chances of Walker's alias method, and returns the aliases.
std::vector<u32> make_aliases(std::vector<double>& weights) {
    const double mean =
        std::accumulate(weights.begin(), weights.end(), 0.0) / static_cast<double>(weights.size());
    std::vector<u32> aliases(weights.size());
    std::vector<u32> light;
    std::vector<u32> heavy;
    for (u32 i = 0; i < weights.size(); ++i) {
        aliases[i] = i;
        weights[i] = mean > 0 ? weights[i] / mean : 1;
        (weights[i] < 1 ? light : heavy).push_back(i);
    }
    while (!light.empty() && !heavy.empty()) {
        const u32 giver = heavy.back();
        aliases[light.back()] = giver;
        weights[giver] -= 1 - weights[light.back()];
        light.pop_back();
        if (weights[giver] >= 1) continue;
        heavy.pop_back();
        light.push_back(giver);
    }
    return aliases;
}

}  // namespace

std::size_t Mesh::KeyHash::operator()(const Key& key) const {
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(key.data()), sizeof key});
}

u32 Mesh::add_vertex(Vec3<double> position, std::optional<Vec2<float>> uv) {
    const auto cell = [](double x) { return to_int(std::clamp(std::round(1e4 * x), -2e9, 2e9)); };
    const auto [place, is_new] = indices_.try_emplace({cell(position.x), cell(position.y), cell(position.z)},
                                                      static_cast<u32>(vertices_.size()));
    if (!is_new) return place->second;
    check_mesh_size(static_cast<double>(vertices_.size() + 1), "vertices");
    vertices_.push_back(
        {{static_cast<float>(position.x), static_cast<float>(position.y), static_cast<float>(position.z)},
         uv});
    return place->second;
}

void Mesh::add_face(u32 a, u32 b, u32 c) {
    if (std::max({a, b, c}) >= vertices_.size())
        throw Error("a face of the mesh has a vertex that is not there");
    check_mesh_size(static_cast<double>(faces_.size() + 1), "faces");
    faces_.push_back({a, b, c});
}

void Mesh::add_face(u32 a, u32 b, u32 c, u32 d) {
    add_face(a, b, c);
    add_face(a, c, d);
}

void Mesh::subdivide(const Subdivision& subdivision) {
    check_mesh_size(std::pow(4.0, subdivision.levels) * static_cast<double>(faces_.size()), "faces");
    for (int level = 0; level < subdivision.levels; ++level) {
        *this = quartered();
        if (subdivision.passes > 0) smooth(subdivision);
    }
}

Mesh Mesh::quartered() const {
    Mesh finer;
    finer.indices_.reserve(vertices_.size() + faces_.size() * 3 / 2);
    for (const Face& face : faces_) {
        const bool has_uv = std::ranges::all_of(face, [&](u32 i) { return vertices_[i].uv.has_value(); });
        const auto between = [&](std::size_t first, std::size_t second) {
            const Vertex& a = vertices_[face[first]];
            const Vertex& b = vertices_[face[second]];
            return finer.add_vertex(
                in_double(lerp(a.position, b.position, 0.5F)),
                has_uv && a.uv && b.uv ? std::optional(lerp(*a.uv, *b.uv, 0.5F)) : std::nullopt);
        };
        const auto [a, b, c, ab, bc, ca] = std::array{between(0, 0), between(1, 1), between(2, 2),
                                                      between(0, 1), between(1, 2), between(2, 0)};
        finer.faces_.insert(finer.faces_.end(), {{a, ab, ca}, {ab, b, bc}, {bc, c, ca}, {ab, bc, ca}});
    }
    return finer;
}

void Mesh::smooth(const Subdivision& subdivision) {
    const Neighbours neighbours(*this);
    std::vector<Vec3<float>> before(vertices_.size());
    for (int step = 0; step < 2 * subdivision.passes; ++step) {
        const auto share = static_cast<float>(step % 2 == 0 ? subdivision.lambda : subdivision.mu);
        std::ranges::transform(vertices_, before.begin(), &Vertex::position);
        for (std::size_t i = 0; i < before.size(); ++i) {
            const std::span<const u32> around = neighbours.of(i);
            if (around.size() < 2) continue;
            Vec3<float> pull{};
            for (const u32 other : around) pull = pull + (before[other] - before[i]);
            vertices_[i].position = before[i] + share / static_cast<float>(around.size()) * pull;
        }
    }
    indices_.clear();
}

std::vector<double> area_weights(const Mesh& mesh) {
    std::vector<double> areas;
    areas.reserve(mesh.faces().size());
    for (const auto& [a, b, c] : mesh.faces()) {
        const Vec3<double> p = in_double(mesh.vertices()[b].position - mesh.vertices()[a].position);
        const Vec3<double> q = in_double(mesh.vertices()[c].position - mesh.vertices()[a].position);
        const double area = std::hypot(p.y * q.z - p.z * q.y, p.z * q.x - p.x * q.z, p.x * q.y - p.y * q.x);
        areas.push_back(std::isfinite(area) ? area : 0);
    }
    if (areas.empty()) return {};
    const auto [least, most] = std::ranges::minmax(areas);
    if (most - least <= 1e-8) return {};
    const double limit = areas.size() < 5000 ? 5000 : 500;
    for (double& area : areas) area = area > 0 ? std::min(std::round(area / least), limit) : 0;
    return areas;
}

void add_mesh(TableBuilder& builder, const Mesh& mesh, std::vector<double> weights) {
    const std::vector<Mesh::Face>& faces = mesh.faces();
    weights.resize(faces.size(), 1);
    const std::vector<u32> aliases = make_aliases(weights);
    std::vector<float>& table = builder.table;
    const auto add = [&](auto... values) { (table.push_back(static_cast<float>(values)), ...); };
    add(faces.size(), mesh.vertices().size());
    for (std::size_t i = 0; i < faces.size(); ++i)
        add(faces[i][0], faces[i][1], faces[i][2], weights[i], aliases[i]);
    for (const auto& [position, uv] : mesh.vertices()) {
        const auto [u, v] = uv.value_or(Vec2<float>{MeshView::no_uv, 0});
        add(position.x, position.y, position.z, u, v);
    }
}

}  // namespace flambeau::variations
