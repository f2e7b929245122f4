// These are the edits that gestures and buttons make to a flame. Points are in the flame's plane.
#pragma once

#include <optional>

#include "genome/genome.h"

namespace flambeau::viewer {

using Point = Vec2<double>;

/// Moves the picture by `shift`.
void pan(Camera& camera, Point shift);

/// Zooms so that `fixed` stays where it is in the picture.
void zoom_about(Camera& camera, Point fixed, double factor);

/// An affine is shown as a triangle: its origin, and the tips of its axes.
enum class Corner : u8 { origin, x, y };

Point corner_of(const Affine& affine, Corner corner);

/// Moving the origin moves the whole triangle. If `is_rigid`, moving a tip turns and scales the other axis
/// too.
void move_corner(Affine& affine, Corner corner, Point to, bool is_rigid);

/// Xforms are numbered as they are listed: the final ones come after the others.
std::size_t xform_count(const Genome& genome);
Xform& xform_at(Genome& genome, std::size_t number);

/// These return the new xform's number. The xforms that symmetry added stay last before the final ones.
std::size_t add_xform(Genome& genome);
std::size_t duplicate_xform(Genome& genome, std::size_t number);
std::size_t add_final_xform(Genome& genome);

void delete_xform(Genome& genome, std::size_t number);

/// Replaces the flame's symmetry. Kind 1 is no symmetry.
void set_symmetry(Genome& genome, int kind);

/// Hides what the other xforms plot.
void solo(Genome& genome, std::size_t number);

/// This also hides the other layers.
void solo(Genome& genome, std::size_t layer, std::size_t number);

/// Returns the layers that have xforms, of which a valid flame has at least one.
std::vector<std::size_t> editable_layers(const Genome& genome);

/// Adds the variation with parameters that show what it does, at the place that a saved file would give it.
/// Nothing changes if the xform has it already.
void add_variation(Xform& xform, const VariationInfo& variation);

/// Returns the variations whose names contain the text. Those that begin with it come first.
std::vector<const VariationInfo*> search_variations(std::string_view text);

void set_xaos(Genome& genome, std::size_t from, std::size_t to, double factor);

}  // namespace flambeau::viewer
