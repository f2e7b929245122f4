#pragma once

#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {

/// Puts the panels in their places, and passes their changes to the document.
class Workspace {
public:
    void draw(ViewerState& state);

private:
    /// Returns the area that is left for the picture.
    Area draw_panels(ViewerState& state, Genome& genome);
    void draw_triangle_editor(ViewerState& state, Genome& genome, Area& rest);

    Panel library_ = make_library_panel();
    Panel timeline_ = make_timeline();
    Panel inspector_ = make_inspector();
    Panel triangles_ = make_triangle_editor();
    Panel viewport_ = make_viewport();
    Panel status_ = make_status_bar();
    std::array<Panel, 4> dialogs_{make_variation_picker(), make_rename_dialog(), make_export_dialog(),
                                  make_file_dialog()};
    std::pair<const Entry*, std::size_t> edited_;  // The flame and the layer that the selected xforms are of.
};

}  // namespace flambeau::viewer
