#include <fmt/format.h>

#include "app/viewer/actions.h"
#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

// It stops at a flame that has no file yet, and asks for one.
void save_all(Studio& studio) {
    Document& document = studio.document;
    while (document.unsaved_count() > 0) {
        document.select(
            *std::ranges::find_if(document.items(), [](const Item& item) { return item.entry->is_unsaved; }));
        if (!document.current().file->can_save()) {
            ask_where_to_save(studio, [&studio] { studio.later([&studio] { save_all(studio); }); });
            return;
        }
        document.save();
    }
    perform(studio, "Quit");
}

}  // namespace

void draw_quit_dialog(Studio& studio) {
    if (!begin_dialog("Quit?", studio.asks_to_quit, em(27))) return;
    const std::size_t count = studio.document.unsaved_count();
    if (count > 0)
        text(count == 1 ? "One flame has changes that are not saved."
                        : fmt::format("{} flames have changes that are not saved.", count));
    if (studio.exporter.is_busy()) text("An export is still running.");
    ImGui::Spacing();
    const float width = share_of_row(3);
    if (button("Save and quit", "", count > 0, width)) {
        studio.asks_to_quit = false;
        ImGui::CloseCurrentPopup();
        studio.later([&studio] { save_all(studio); });
    }
    ImGui::SameLine();
    if (button("Quit anyway", "They are lost", true, width)) studio.is_done = true;
    ImGui::SameLine();
    if (button("Cancel", "", true, width)) studio.asks_to_quit = false;
    ImGui::EndPopup();
}

}  // namespace flambeau::viewer
