#pragma once

#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {

/// Puts the panels in their places, and passes their changes to the document.
class Workspace {
public:
    void draw(ViewerState& state);

private:
    void draw_inspector(ViewerState& state, Genome& genome, const Area& area);

    Panel library_ = make_library_panel();
    Panel viewport_ = make_viewport();
    std::array<Panel, 5> tabs_{make_xform_panel(), make_color_panel(), draw_picture_panel, draw_xaos_panel,
                               make_mutation_panel()};
    Panel status_ = make_status_bar();
    Panel export_ = make_export_dialog();
    Panel files_ = make_file_dialog();
};

}  // namespace flambeau::viewer
