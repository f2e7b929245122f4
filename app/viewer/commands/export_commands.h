#pragma once

#include "app/viewer/viewer_state.h"

namespace flambeau::viewer::commands {

/// What the export dialog asks for besides the `ExportSettings`.
struct Export {
    enum class Subject : u8 { still, selection, file, film };

    Subject subject = Subject::still;
    bool is_transparent = false;
    bool is_deep_film = false;
    int instants = 100;
};

/// Asks for a path. Stills then join the queue, and an animation begins at once.
void ask_where_to_export(ViewerState& s, const Export& what);

}  // namespace flambeau::viewer::commands
