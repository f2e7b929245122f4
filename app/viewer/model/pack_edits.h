// The edits of the library's packs. Each acts on the document's selected flames, and is one step of undo.
#pragma once

#include "app/viewer/model/document.h"

namespace flambeau::viewer {

/// Throws if the flame uses a file beside it, which it would not find from the other pack.
void check_linked_files(const Item& item, const OpenFile& to);

/// Each copy follows its flame, with the unsaved edits. That of a file that is only read is a new flame.
void duplicate_flames(Document& document);

void delete_flames(Document& document);

/// Renames the current flame in its file, and saves none of its other edits. If it has no file that can be
/// written, this is an edit like any other.
void rename_flame(Document& document, const std::string& name);

/// Puts the flames before the entry that has that index now. Those of a file that is only read are copied.
void move_flames(Document& document, const std::shared_ptr<OpenFile>& to, std::size_t index);

/// Moves the flames a place up or down in the current flame's file.
void shift_flames(Document& document, int direction);

}  // namespace flambeau::viewer
