// The commands that ask for a file or use the clipboard.
#pragma once

#include "app/viewer/viewer_state.h"

namespace flambeau::viewer::commands {

void new_flame(ViewerState& s);
void open(ViewerState& s);
void save(ViewerState& s);
void save_as(ViewerState& s);

/// Asks for a file and saves the current flame in it. Calls `then` only if the flame was saved.
void ask_where_to_save(ViewerState& s, const std::function<void()>& then);

void move_to_file(ViewerState& s);
void import_palettes(ViewerState& s);
void save_palette(ViewerState& s);
void copy_xml(ViewerState& s);
void paste_xml(ViewerState& s);
void quit(ViewerState& s);

/// Returns a name in UTF-8, without an extension, for files that are made from the current flame.
std::string file_stem(const Document& document);

}  // namespace flambeau::viewer::commands
