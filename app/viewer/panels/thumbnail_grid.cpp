#include "app/viewer/panels/thumbnail_grid.h"

#include "app/viewer/widgets.h"

namespace flambeau::viewer {

std::shared_ptr<const Thumbnail> ThumbnailGrid::draw(ViewerState& state, u64 key, ImVec2 size,
                                                     const std::function<std::function<Genome()>()>& maker) {
    const Area area{ImGui::GetCursorScreenPos(), size};
    ImGui::InvisibleButton("thumbnail", size);
    ImDrawList* const list = ImGui::GetWindowDrawList();
    list->AddRectFilled(area.corner, area.end(), IM_COL32_BLACK);
    std::shared_ptr<const Thumbnail> thumbnail = state.thumbnailer.find(key);
    if (!thumbnail) {
        prepare(key, size, maker());
    } else if (!thumbnail->error.empty()) {
        draw_label(area.corner + ImVec2(em(0.4F), em(0.3F)), size.x, "No picture", alarm);
        tip(thumbnail->error);
    } else {
        auto kept = last_textures_.extract(key);
        const Texture& texture = textures_[key] = kept ? std::move(kept.mapped()) : Texture(thumbnail->image);
        const Area inner =
            area.fitting(static_cast<float>(texture.width()), static_cast<float>(texture.height()));
        list->AddImage(texture.for_imgui(), inner.corner, inner.end());
    }
    if (ImGui::IsItemHovered()) list->AddRect(area.corner, area.end(), IM_COL32(255, 255, 255, 140));
    return thumbnail;
}

void ThumbnailGrid::prepare(u64 key, ImVec2 size, std::function<Genome()> make) {
    const ImVec2 pixels = ImGui::GetIO().DisplayFramebufferScale.x * size;
    orders_.push_back({key, static_cast<int>(pixels.x), static_cast<int>(pixels.y), std::move(make)});
}

void ThumbnailGrid::finish(ViewerState& state) {
    last_textures_ = std::exchange(textures_, {});
    state.thumbnailer.order(this, std::exchange(orders_, {}));
}

}  // namespace flambeau::viewer
