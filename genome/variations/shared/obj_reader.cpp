#include "genome/variations/shared/obj_reader.h"

#include <fmt/format.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "base/encoding.h"
#include "base/error.h"

namespace flambeau::variations {
namespace {

// Gathers what tinyobjloader finds, which checks no index when it calls back.
struct ObjContent {
    std::vector<Vec3<double>> positions;
    std::vector<Vec2<float>> uvs;
    Mesh mesh;
    std::size_t faces = 0, left_out = 0;

    // An index counts from 1, or back from the last if it is negative.
    template <class Item>
    Item item_at(const std::vector<Item>& items, long index, std::string_view kind) const {
        const long place = index < 0 ? std::ssize(items) + index : index - 1;
        if (place < 0 || place >= std::ssize(items))
            throw Error(fmt::format("face {} has {} {}, of {} so far", faces, kind, index, items.size()));
        return items[place];
    }

    void add_face(std::span<const tinyobj::index_t> corners) {
        ++faces;
        if (corners.size() != 3 && corners.size() != 4) {
            ++left_out;
            return;
        }
        const bool has_uv =
            !uvs.empty() && std::ranges::count(corners, 0, &tinyobj::index_t::texcoord_index) == 0;
        std::array<u32, 4> at{};
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec3<double> position = item_at(positions, corners[i].vertex_index, "vertex");
            if (!std::isfinite(position.x + position.y + position.z))
                throw Error(fmt::format("face {} has a vertex that is not finite", faces));
            std::optional<Vec2<float>> uv;
            if (has_uv) uv = item_at(uvs, corners[i].texcoord_index, "texture vertex");
            at[i] = mesh.add_vertex(position, uv);
        }
        corners.size() == 3 ? mesh.add_face(at[0], at[1], at[2]) : mesh.add_face(at[0], at[1], at[2], at[3]);
    }
};

}  // namespace

Mesh read_obj(std::string_view text, std::vector<std::string>& warnings) {
    tinyobj::callback_t callbacks;
    callbacks.vertex_cb = [](void* content, float x, float y, float z, float /*w*/) {
        static_cast<ObjContent*>(content)->positions.push_back(
            {static_cast<double>(x), static_cast<double>(y), static_cast<double>(z)});
    };
    callbacks.texcoord_cb = [](void* content, float u, float v, float /*w*/) {
        static_cast<ObjContent*>(content)->uvs.push_back({u, v});
    };
    callbacks.index_cb = [](void* content, tinyobj::index_t* corners, int count) {
        static_cast<ObjContent*>(content)->add_face({corners, static_cast<std::size_t>(count)});
    };
    ObjContent content;
    std::istringstream stream{std::string(text)};
    if (!tinyobj::LoadObjWithCallback(stream, callbacks, &content) || content.mesh.faces().empty())
        throw Error("it is not an OBJ mesh with faces of three or four corners");
    if (content.left_out > 0) {
        warnings.push_back(
            fmt::format("{} of the mesh's {} faces are left out, for not having three or four corners",
                        content.left_out, content.faces));
    }
    return std::move(content.mesh);
}

Mesh named_mesh(TableBuilder& builder, std::size_t file_name) {
    const std::string_view text = builder.file(file_name);
    try {
        return read_obj(text, builder.warnings);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", displayable(builder.resource(file_name)), error.what()));
    }
}

}  // namespace flambeau::variations
