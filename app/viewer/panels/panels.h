// Each panel has its own file. A panel that keeps state between frames is made by a `make_` function.
#pragma once

#include "app/viewer/number_box.h"
#include "app/viewer/panes.h"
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

/// These draw into the menu or the popup that is open.
void draw_menu_items(ViewerState& state, std::string_view menu);
void draw_menu_item(ViewerState& state, std::string_view action);

/// Draws a button for the action, whose tooltip names it and its key.
void action_button(ViewerState& state, const char* label, const char* action, float width);

Panel make_library_panel();
Panel make_viewport();
Panel make_triangle_editor();
void draw_triangle_tools(ViewerState& state);
Panel make_inspector();
void draw_transport_bar(ViewerState& state, Genome& genome);
Panel make_timeline();
Panel make_status_bar();
void draw_messages(ViewerState& state, const Area& over);

/// The genome of these has the edited layer in front.
Panel make_xform_panel();
void draw_variation_panel(ViewerState& state, Xform& xform);
void draw_xaos_panel(ViewerState& state, Genome& genome);
Panel make_color_panel();
Panel make_palette_list();

Panel make_tone_panel();
Panel make_curves_panel();
void draw_layers_panel(ViewerState& state, Genome& genome);
void draw_picture_panel(ViewerState& state, Genome& genome);
Panel make_depth_panel();
Panel make_random_panel();
Panel make_mutation_panel();
void draw_queue_panel(ViewerState& state, Genome& genome);

/// Draws how far a job has got, and the time that is left.
void draw_job_progress(const RenderQueue::Status& status, float width);

/// Draws the choice of the program whose numbers are shown.
void draw_notation_choice(ViewerState& state);

Panel make_variation_picker();
Panel make_rename_dialog();
Panel make_file_dialog();
Panel make_export_dialog();
void draw_shortcuts_dialog(ViewerState& state);
void draw_quit_dialog(ViewerState& state);

}  // namespace flambeau::viewer
