#include <fmt/format.h>

#include "app/viewer/actions.h"
#include "app/viewer/commands/file_commands.h"
#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

// Saves every flame and quits. At a flame that has no file yet, it asks for one and goes on after the answer.
void save_all(ViewerState& state) {
    Document& document = state.document;
    while (document.unsaved_count() > 0) {
        document.select(
            *std::ranges::find_if(document.items(), [](const Item& item) { return item.entry->is_unsaved; }));
        if (!document.current().file->can_save()) {
            commands::ask_where_to_save(state, [&state] { state.later([&state] { save_all(state); }); });
            return;
        }
        document.save();
    }
    perform(state, "Quit");
}

}  // namespace

void draw_quit_dialog(ViewerState& state) {
    if (!begin_dialog("Quit?", state.asks_to_quit, em(27))) return;
    const std::size_t count = state.document.unsaved_count();
    if (count > 0)
        text(count == 1 ? "One flame has changes that are not saved."
                        : fmt::format("{} flames have changes that are not saved.", count));
    if (state.queue.is_busy())
        paragraph("The render queue is not finished. It goes on when the viewer next starts.");
    ImGui::Spacing();
    const float width = share_of_row(3);
    if (button("Save and quit", "", count > 0, width)) {
        state.asks_to_quit = false;
        ImGui::CloseCurrentPopup();
        state.later([&state] { save_all(state); });
    }
    ImGui::SameLine();
    if (button("Quit anyway", "Changes that are not saved are lost", true, width)) state.is_done = true;
    ImGui::SameLine();
    if (button("Cancel", "", true, width)) state.asks_to_quit = false;
    ImGui::EndPopup();
}

}  // namespace flambeau::viewer
