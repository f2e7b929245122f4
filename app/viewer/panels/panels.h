// Each panel has its own file. A panel that keeps state between frames is made by a `make_` function.
#pragma once

#include "app/viewer/viewer_state.h"
#include "app/viewer/widgets.h"

namespace flambeau::viewer {

/// A panel draws itself into the current ImGui window. What it changes in the genome becomes an edit.
using Panel = std::function<void(ViewerState& state, Genome& genome)>;

template <class State>
Panel panel_of() {
    return
        [own = std::make_shared<State>()](ViewerState& state, Genome& genome) { own->draw(state, genome); };
}

void draw_menu_bar(ViewerState& state);
Panel make_library_panel();
Panel make_viewport();
void draw_transport_bar(ViewerState& state, Genome& genome);
Panel make_status_bar();
void draw_messages(ViewerState& state, const Area& over);

/// The genome has the edited layer in front. A flame of one plain layer has no such bar.
void draw_layer_bar(ViewerState& state, Genome& genome);

Panel make_xform_panel();
Panel make_variation_panel();
Panel make_color_panel();
void draw_picture_panel(ViewerState& state, Genome& genome);
void draw_xaos_panel(ViewerState& state, Genome& genome);
Panel make_mutation_panel();

Panel make_file_dialog();
Panel make_export_dialog();
void draw_shortcuts_dialog(ViewerState& state);
void draw_quit_dialog(ViewerState& state);

}  // namespace flambeau::viewer
