// The commands that change the current flame, or what is selected in it or in the library.
#pragma once

#include "app/viewer/viewer_state.h"

namespace flambeau::viewer::commands {

void undo(ViewerState& s);
void redo(ViewerState& s);
void make_random(ViewerState& s);
void fit(ViewerState& s);
void delete_flames(ViewerState& s);
void select_file(ViewerState& s);

void add_xform(ViewerState& s, XformList list);
void add_linked_xform(ViewerState& s);
void duplicate_xforms(ViewerState& s);
void delete_xforms(ViewerState& s);
void copy_xforms(ViewerState& s);
void paste_xforms(ViewerState& s);
void copy_affine(ViewerState& s);
void paste_affine(ViewerState& s);
void select_all_xforms(ViewerState& s);
void step_xform(ViewerState& s, int direction);
void pick_variation(ViewerState& s);

}  // namespace flambeau::viewer::commands
