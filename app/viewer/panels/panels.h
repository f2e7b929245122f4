// One file a panel. A panel with a memory of its own is made by a function.
#pragma once

#include "app/viewer/studio.h"
#include "app/viewer/widgets.h"

namespace flambeau::viewer {

/// Draws itself into the current ImGui window. What it changes in the genome becomes an edit.
using Panel = std::function<void(Studio& studio, Genome& genome)>;

template <class State>
Panel panel_of() {
    return
        [state = std::make_shared<State>()](Studio& studio, Genome& genome) { state->draw(studio, genome); };
}

void draw_menu_bar(Studio& studio);
Panel make_library_panel();
Panel make_viewport();
void draw_transport_bar(Studio& studio, Genome& genome);
Panel make_status_bar();
void draw_messages(Studio& studio, const Area& over);

Panel make_xform_panel();
Panel make_variation_panel();
Panel make_color_panel();
void draw_picture_panel(Studio& studio, Genome& genome);
void draw_xaos_panel(Studio& studio, Genome& genome);
Panel make_mutation_panel();

Panel make_file_dialog();
Panel make_export_dialog();
void draw_shortcuts_dialog(Studio& studio);
void draw_quit_dialog(Studio& studio);

}  // namespace flambeau::viewer
