#include "app/viewer/panels/thumbnail_grid.h"

#include <algorithm>
#include <cmath>

#include "app/viewer/widgets.h"

namespace flambeau::viewer {
namespace {

// Widths go in steps, so that resizing a panel seldom needs new thumbnails.
constexpr int width_step = 48;
constexpr int most_width_steps = 31;

int width_steps(ImVec2 size) {
    return std::clamp(
        static_cast<int>(std::ceil(ImGui::GetIO().DisplayFramebufferScale.x * size.x / width_step)), 1,
        most_width_steps);
}

u64 sized_key(u64 key, ImVec2 size) {
    return key * (most_width_steps + 1) + width_steps(size);
}

}  // namespace

TileLayout::TileLayout(float least_width, float shape, float caption) : start_(ImGui::GetCursorPos()) {
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float width = ImGui::GetContentRegionAvail().x + gap;
    const float count = std::max(std::floor(width / (least_width + gap)), 1.0F);
    columns = static_cast<std::size_t>(count);
    picture.x = std::max(std::floor(width / count - gap), 1.0F);
    picture.y = std::max(std::floor(picture.x * shape), 1.0F);
    pitch_ = {picture.x + gap, std::round(picture.y + caption)};
}

void TileLayout::draw(std::size_t count, const std::function<void(std::size_t)>& draw_tile) const {
    const auto row_at = [&](float y) {
        return static_cast<std::size_t>(std::max((y - start_.y) / pitch_.y, 0.0F));
    };
    const auto place_of = [&](std::size_t column, std::size_t row) {
        return start_ + ImVec2(pitch_.x * static_cast<float>(column), pitch_.y * static_cast<float>(row));
    };
    const std::size_t end =
        std::min(count, columns * row_at(ImGui::GetScrollY() + ImGui::GetWindowHeight() + pitch_.y));
    for (std::size_t i = columns * row_at(ImGui::GetScrollY()); i < end; ++i) {
        ImGui::PushID(static_cast<int>(i));
        ImGui::SetCursorPos(place_of(i % columns, i / columns));
        draw_tile(i);
        ImGui::PopID();
    }
    ImGui::SetCursorPos(place_of(0, (count + columns - 1) / columns) -
                        ImVec2(0, ImGui::GetStyle().ItemSpacing.y));
    ImGui::Dummy({0, 0});
}

void TileLayout::scroll_to(std::size_t index) const {
    const std::size_t row = index / columns;
    const float top = start_.y + pitch_.y * static_cast<float>(row);
    // The margin keeps a heading in view above the first row.
    const float highest = top - em(2.5F);
    ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(),
                                 std::min(top + pitch_.y - ImGui::GetWindowHeight(), highest), highest));
}

std::size_t TileLayout::room() const {
    return columns *
           static_cast<std::size_t>(std::max((ImGui::GetWindowHeight() - start_.y) / pitch_.y, 0.0F));
}

std::shared_ptr<const Thumbnail> ThumbnailGrid::draw(ViewerState& state, u64 key, ImVec2 size,
                                                     const std::function<std::function<Genome()>()>& maker) {
    const Area area{ImGui::GetCursorScreenPos(), size};
    ImGui::InvisibleButton("thumbnail", size);
    ImDrawList* const list = ImGui::GetWindowDrawList();
    list->AddRectFilled(area.corner, area.end(), IM_COL32_BLACK);
    std::shared_ptr<const Thumbnail> thumbnail = state.thumbnailer.find(sized_key(key, size));
    if (!thumbnail) {
        prepare(key, size, maker());
    } else if (!thumbnail->error.empty()) {
        draw_name(area.corner + ImVec2(em(0.4F), em(0.3F)), size.x, "No picture", alarm);
        tip(thumbnail->error);
    } else {
        auto kept = last_textures_.extract(sized_key(key, size));
        const Texture& texture = textures_[sized_key(key, size)] =
            kept ? std::move(kept.mapped()) : Texture(thumbnail->image);
        const Area inner =
            area.fitting(static_cast<float>(texture.width()), static_cast<float>(texture.height()));
        list->AddImage(texture.for_imgui(), inner.corner, inner.end());
    }
    if (ImGui::IsItemHovered()) list->AddRect(area.corner, area.end(), IM_COL32(255, 255, 255, 140));
    return thumbnail;
}

bool ThumbnailGrid::is_ready(ViewerState& state, u64 key, ImVec2 size) {
    return state.thumbnailer.find(sized_key(key, size)) != nullptr;
}

void ThumbnailGrid::prepare(u64 key, ImVec2 size, std::function<Genome()> make) {
    const int width = width_step * width_steps(size);
    orders_.push_back({sized_key(key, size), width,
                       static_cast<int>(static_cast<float>(width) * size.y / size.x), std::move(make)});
}

void ThumbnailGrid::finish(ViewerState& state) {
    last_textures_ = std::exchange(textures_, {});
    // A dialog is drawn last and lies on top, so its pictures come first.
    state.thumbnail_orders.insert(state.thumbnail_orders.begin(), orders_.begin(), orders_.end());
    orders_.clear();
}

}  // namespace flambeau::viewer
