#pragma once

#include "app/viewer/viewer_state.h"

namespace flambeau::viewer::commands {

/// What the export dialog asks for besides the `ExportSettings`.
struct Export {
    enum class Subject : u8 { still, selection, file, film };

    Subject subject = Subject::still;
    bool is_transparent = false;
    bool keeps_to_range = true;  ///< Whether an animation has only the frames of a loop range.
    int instants = 100;
};

inline constexpr auto video_extensions = std::to_array<std::string_view>({".mp4", ".webm", ".mov", ".gif"});

/// Asks for a path. The stills or the animation then join the queue.
void ask_where_to_export(ViewerState& s, const Export& what);

}  // namespace flambeau::viewer::commands
