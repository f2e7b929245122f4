#include <fmt/format.h>

#include <cmath>

#include "app/viewer/panels/panels.h"
#include "app/viewer/panels/thumbnail_grid.h"
#include "base/encoding.h"

namespace flambeau::viewer {
namespace {

class LibraryPanel {
public:
    void draw(ViewerState& state, Genome& /*genome*/) {
        const Document& document = state.document;
        const std::vector<Item>& items = document.items();
        // The width is the same with or without a scroll bar, so that the thumbnails keep their size.
        const float width = ImGui::GetWindowWidth() - 2 * ImGui::GetStyle().WindowPadding.x -
                            ImGui::GetStyle().ScrollbarSize / 2;
        const ImVec2 size(std::floor(width), std::floor(width * 9 / 16));
        const float height = std::round(size.y + em(1.8F));
        const float top = ImGui::GetCursorPosY();
        if (const Entry* const current = document.current().entry.get();
            std::exchange(scrolled_to_, current) != current) {
            const float y = height * static_cast<float>(document.current_place());
            ImGui::SetScrollY(
                std::clamp(ImGui::GetScrollY(), std::min(y + top + height - ImGui::GetWindowHeight(), y), y));
        }
        const auto first = static_cast<std::size_t>(ImGui::GetScrollY() / height);
        const std::size_t end =
            std::min(items.size(), first + 2 + static_cast<std::size_t>(ImGui::GetWindowHeight() / height));
        for (std::size_t i = first; i < end; ++i) {
            ImGui::PushID(static_cast<int>(i));
            ImGui::SetCursorPosY(top + height * static_cast<float>(i));
            draw_item(state, i, size);
            ImGui::PopID();
        }
        ImGui::SetCursorPosY(top + height * static_cast<float>(items.size()) - em(0.8F));
        ImGui::Dummy({1, 1});
        thumbnails_.finish(state);
    }

private:
    void draw_item(ViewerState& state, std::size_t place, ImVec2 size) {
        const Item& item = state.document.items()[place];
        const bool is_current = item.entry == state.document.current().entry;
        // The old thumbnail stays until the new one is ready, and none is ordered during a drag.
        if (is_current && (item.entry.get() != held_entry_ || state.thumbnailer.find(item.entry->revision))) {
            held_entry_ = item.entry.get();
            held_revision_ = item.entry->revision;
        }
        const auto maker = [&] { return item.file->reader(*item.entry); };
        const bool is_behind =
            is_current && held_revision_ != item.entry->revision && state.thumbnailer.find(held_revision_);
        if (is_behind && !ImGui::IsAnyItemActive()) thumbnails_.prepare(item.entry->revision, size, maker());
        const auto thumbnail =
            thumbnails_.draw(state, is_behind ? held_revision_ : item.entry->revision, size, maker);
        mark(fmt::format("flame {}", place));
        const ImVec2 corner = ImGui::GetItemRectMin();
        std::string name = thumbnail ? thumbnail->genome.name : "";
        if (item.entry->loaded) name = item.entry->loaded->history.current().name;
        name = displayable(name);
        const std::string where = item.entry->index
                                      ? fmt::format("{} [{}]", item.file->label(), *item.entry->index)
                                      : item.file->label();
        if (!thumbnail || thumbnail->error.empty())
            tip(fmt::format("{:.200}{}{}{}", name, name.empty() ? "" : "\n", where,
                            item.entry->is_unsaved ? "\nNot saved" : ""));
        if (ImGui::IsItemClicked()) state.later([&state, item] { state.document.select(item); });
        if (is_current) ImGui::GetWindowDrawList()->AddRect(corner, corner + size, accent, 0, 0, em(0.125F));
        draw_label(corner + ImVec2(0, size.y + em(0.15F)), size.x,
                   (item.entry->is_unsaved ? "• " : "") + (name.empty() ? where : name),
                   is_current ? accent : ImGui::GetColorU32(ImGuiCol_Text, 0.8F));
    }

    ThumbnailGrid thumbnails_;
    const Entry* scrolled_to_ = nullptr;
    const Entry* held_entry_ = nullptr;
    u64 held_revision_ = 0;
};

}  // namespace

Panel make_library_panel() {
    return panel_of<LibraryPanel>();
}

}  // namespace flambeau::viewer
