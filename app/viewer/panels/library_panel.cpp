#include <fmt/format.h>

#include <set>

#include "app/viewer/model/pack_edits.h"
#include "app/viewer/panels/panels.h"
#include "app/viewer/panels/thumbnail_grid.h"
#include "base/encoding.h"

namespace flambeau::viewer {
namespace {

constexpr const char* dragged_flames = "flames";

void select_by_click(ViewerState& state, const Item& item, std::size_t place) {
    state.later([&document = state.document, item, place, adds = ImGui::GetIO().KeyCtrl,
                 extends = ImGui::GetIO().KeyShift] {
        if (extends) {
            const auto [first, last] = std::minmax({place, document.current_place()});
            for (std::size_t i = first; i <= last; ++i)
                document.set_selected(document.items().at(i).entry, true);
        } else if (adds) {
            document.set_selected(item.entry, !document.is_selected(item.entry));
        } else {
            document.select(item);
        }
    });
}

// Lets the last item take the dragged flames, and shows where they would go.
void accept_flames(ViewerState& state, const std::shared_ptr<OpenFile>& file, std::size_t index,
                   const Area& line) {
    if (!file->can_rearrange() || !ImGui::BeginDragDropTarget()) return;
    const ImGuiPayload* const payload =
        ImGui::AcceptDragDropPayload(dragged_flames, ImGuiDragDropFlags_AcceptPeekOnly);
    if (payload != nullptr) ImGui::GetWindowDrawList()->AddRectFilled(line.corner, line.end(), accent);
    if (payload != nullptr && payload->IsDelivery())
        state.later([&state, file, index] { move_flames(state.document, file, index); });
    ImGui::EndDragDropTarget();
}

// A pack with no flames is never the current file, which the File menu closes.
void draw_menu_of_empty_pack(ViewerState& state, const std::shared_ptr<OpenFile>& file) {
    if (!ImGui::BeginPopupContextItem()) return;
    if (ImGui::MenuItem("Close file")) state.later([&state, file] { state.document.close(*file); });
    ImGui::EndPopup();
}

class LibraryPanel {
public:
    void draw(ViewerState& state, Genome& /*genome*/) {
        const Document& document = state.document;
        const std::pair<const Entry*, std::size_t> current(document.current().entry.get(),
                                                           document.current_place());
        const bool scrolls = std::exchange(scrolled_to_, current) != current;
        if (scrolls) folded_.erase(document.current().file.get());
        std::size_t first = 0;
        for (const std::shared_ptr<OpenFile>& file : document.files()) {
            const std::size_t count = file->entries().size();
            if (count == 0 && !file->can_save()) continue;
            ImGui::PushID(file.get());
            if (draw_heading(state, file)) {
                const TileLayout layout(em(7.5F), 9.0F / 16, em(1.7F));
                if (scrolls && file == document.current().file) layout.scroll_to(current.second - first);
                layout.draw(count,
                            [&](std::size_t index) { draw_item(state, first + index, index, layout); });
            }
            ImGui::PopID();
            first += count;
        }
        thumbnails_.finish(state);
        if (std::exchange(opens_menu_, false)) ImGui::OpenPopup("menu");
        if (!ImGui::BeginPopup("menu")) return;
        draw_menu_items(state, "Flame");
        ImGui::Separator();
        for (const char* const action : {"Mutate or cross", "Export...", "Close file"})
            draw_menu_item(state, action);
        ImGui::EndPopup();
    }

private:
    // Returns whether the file's flames are shown.
    bool draw_heading(ViewerState& state, const std::shared_ptr<OpenFile>& file) {
        const ImVec2 at = ImGui::GetCursorScreenPos();
        const ImVec2 size(ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight());
        const bool is_folded = folded_.contains(file.get());
        if (ImGui::Button("##heading", size) && folded_.erase(file.get()) == 0) folded_.insert(file.get());
        finish_control(false, "pack " + file->label(),
                       displayable(file->path().empty() ? file->label() : file->path().string()) +
                           (is_folded ? "\nClick to show its flames." : "\nClick to hide its flames."));
        if (file->entries().empty()) {
            draw_menu_of_empty_pack(state, file);
        } else if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
            open_menu_of(state, file);
        }
        accept_flames(state, file, file->entries().size(), {at + ImVec2(0, size.y), {size.x, em(0.2F)}});
        const std::string count = std::to_string(file->entries().size());
        const ImVec2 padding = ImGui::GetStyle().FramePadding;
        const float count_width = ImGui::CalcTextSize(count.c_str()).x;
        draw_name(at + padding, size.x - count_width - 2.5F * padding.x, file->label(),
                  ImGui::GetColorU32(is_folded ? ImGuiCol_TextDisabled : ImGuiCol_Text));
        draw_label(at + ImVec2(size.x - count_width - padding.x, padding.y), count_width, count,
                   ImGui::GetColorU32(ImGuiCol_TextDisabled));
        return !is_folded;
    }

    // The menu opens only once the flame is selected, or its commands would act on another.
    void open_menu_for(ViewerState& state, const Item& item) {
        state.later([this, &document = state.document, item] {
            if (!document.is_selected(item.entry)) document.select(item);
            opens_menu_ = true;
        });
    }

    void open_menu_of(ViewerState& state, const std::shared_ptr<OpenFile>& file) {
        state.later([this, &document = state.document, file] {
            if (file->entries().empty()) return;
            document.select(file == document.current().file ? document.current()
                                                            : Item{file, file->entries().front()});
            for (const std::shared_ptr<Entry>& entry : file->entries()) document.set_selected(entry, true);
            opens_menu_ = true;
        });
    }

    std::shared_ptr<const Thumbnail> draw_thumbnail(ViewerState& state, const Item& item, ImVec2 size) {
        const u64 revision = item.entry->revision;
        const bool is_current = item.entry == state.document.current().entry;
        // The old thumbnail stays until the new one is ready, and none is ordered during a drag.
        if (is_current &&
            (item.entry.get() != held_entry_ || ThumbnailGrid::is_ready(state, revision, size))) {
            held_entry_ = item.entry.get();
            held_revision_ = revision;
        }
        const auto maker = [&] { return item.file->reader(*item.entry); };
        const bool is_behind =
            is_current && held_revision_ != revision && ThumbnailGrid::is_ready(state, held_revision_, size);
        if (is_behind && !ImGui::IsAnyItemActive()) thumbnails_.prepare(revision, size, maker());
        return thumbnails_.draw(state, is_behind ? held_revision_ : revision, size, maker);
    }

    void follow_mouse(ViewerState& state, const Item& item, std::size_t place, std::size_t index,
                      const TileLayout& layout) {
        const Area area{ImGui::GetItemRectMin(), layout.picture};
        if (is_item_tapped()) select_by_click(state, item, place);
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
            open_menu_for(state, item);
        }
        if (ImGui::BeginDragDropSource()) {
            if (state.document.is_selected(item.entry)) {
                ImGui::SetDragDropPayload(dragged_flames, nullptr, 0);
            } else {
                state.later([&state, item] { state.document.select(item); });
            }
            const std::size_t count = state.document.selection().size();
            text(count == 1 ? "One flame" : fmt::format("{} flames", count));
            ImGui::EndDragDropSource();
            return;
        }
        float ImVec2::* const axis = layout.columns == 1 ? &ImVec2::y : &ImVec2::x;
        const bool is_after = ImGui::GetMousePos().*axis > area.middle().*axis;
        Area line = area;
        line.size.*axis = em(0.2F);
        line.corner.*axis += is_after ? area.size.*axis : -(line.size.*axis);
        accept_flames(state, item.file, index + (is_after ? 1 : 0), line);
    }

    void draw_item(ViewerState& state, std::size_t place, std::size_t index, const TileLayout& layout) {
        const Item& item = state.document.items()[place];
        const ImVec2 size = layout.picture;
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const std::shared_ptr<const Thumbnail> thumbnail = draw_thumbnail(state, item, size);
        mark(fmt::format("flame {}", place));
        std::string name = thumbnail ? thumbnail->genome.name : "";
        if (item.entry->loaded) name = item.entry->loaded->history.current().name;
        const std::string where = item.entry->index ? fmt::format("Flame {}", *item.entry->index) : "No name";
        if (!thumbnail || thumbnail->error.empty())
            tip(fmt::format("{:.200}\n{}", displayable(name),
                            item.entry->is_unsaved ? "Not saved" : where + " of its file"));
        follow_mouse(state, item, place, index, layout);

        ImDrawList* const list = ImGui::GetWindowDrawList();
        const bool is_current = item.entry == state.document.current().entry;
        if (state.document.is_selected(item.entry)) {
            list->AddRect(corner, corner + size, is_current ? accent : IM_COL32_WHITE, 0, 0, em(0.125F));
            // The name is lit while keys such as Delete act on the flame.
            if (state.focus == Focus::library)
                list->AddRectFilled(corner + ImVec2(0, size.y + 1), corner + size + ImVec2(0, em(1.3F)),
                                    ImGui::GetColorU32(ImGuiCol_Header));
        }
        draw_name(corner + ImVec2(em(0.1F), size.y + em(0.15F)), size.x - em(0.2F),
                  (item.entry->is_unsaved ? "• " : "") + (name.empty() ? where : name),
                  is_current ? accent : ImGui::GetColorU32(ImGuiCol_Text, 0.8F));
    }

    ThumbnailGrid thumbnails_;
    std::set<const OpenFile*> folded_;
    bool opens_menu_ = false;
    std::pair<const Entry*, std::size_t> scrolled_to_;
    const Entry* held_entry_ = nullptr;
    u64 held_revision_ = 0;
};

}  // namespace

Panel make_library_panel() {
    return panel_of<LibraryPanel>();
}

}  // namespace flambeau::viewer
