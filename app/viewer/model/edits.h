// These are the edits that gestures and buttons make to a flame. Points are in the flame's plane.
#pragma once

#include <span>

#include "app/viewer/model/triangles.h"
#include "genome/layers.h"

namespace flambeau::viewer {

/// Returns a flame of one identity xform, which is drawn by that program's rules.
Genome blank_flame(Dialect dialect);

/// Moves the picture by `shift`.
void pan(Camera& camera, Point shift);

/// Zooms so that `fixed` stays where it is in the picture.
void zoom_about(Camera& camera, Point fixed, double factor);

/// These reach an attribute that the model has no field for, such as an xform's `name`. An empty text stands
/// for none.
std::string attribute_of(const Extras& extras, std::string_view name);
void set_attribute(Extras& extras, std::string_view name, std::string value);

/// Xforms are numbered as they are listed: the final ones come after the others, and then the background's.
std::size_t xform_count(const Genome& genome);
Xform& xform_at(Genome& genome, std::size_t number);
XformList list_of(const Genome& genome, std::size_t number);

/// These return the new xform's number. The xforms that symmetry added stay last before the final ones.
std::size_t insert_xform(Genome& genome, XformList list, Xform xform);
std::size_t add_xform(Genome& genome, XformList list = XformList::regular);
std::size_t duplicate_xform(Genome& genome, std::size_t number);

/// Adds an xform that follows those xforms and no others, and plots in their place.
std::size_t add_linked_xform(Genome& genome, std::span<const std::size_t> sources);

/// An xform that led only to this one takes over its xaos, and its opacity too if it was hidden.
void delete_xform(Genome& genome, std::size_t number);

/// Replaces the flame's symmetry. Kind 1 is no symmetry.
void set_symmetry(Genome& genome, int kind);

/// Hides what the other xforms plot.
void solo(Genome& genome, std::size_t number);

/// This also hides the other layers.
void solo(Genome& genome, std::size_t layer, std::size_t number);

void set_xaos(Genome& genome, std::size_t from, std::size_t to, double factor);

}  // namespace flambeau::viewer
