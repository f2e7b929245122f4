// What gestures and buttons do to a flame. Points are in the flame's plane.
#pragma once

#include <optional>

#include "genome/genome.h"

namespace flambeau::viewer {

using Point = Vec2<double>;

/// The picture moves by `shift`.
void pan(Camera& camera, Point shift);

/// `fixed` stays where it is in the picture.
void zoom_about(Camera& camera, Point fixed, double factor);

/// An affine is shown as a triangle: its origin, and the tips of its axes.
enum class Corner : u8 { origin, x, y };

Point corner_of(const Affine& affine, Corner corner);

/// The origin carries the triangle. If `is_rigid`, a tip turns and scales the other axis too.
void move_corner(Affine& affine, Corner corner, Point to, bool is_rigid);

/// Xforms are numbered as they are listed: the final ones come after the others.
std::size_t xform_count(const Genome& genome);
Xform& xform_at(Genome& genome, std::size_t number);

/// These return the new xform's number. Symmetry's xforms stay last among the others.
std::size_t add_xform(Genome& genome);
std::size_t duplicate_xform(Genome& genome, std::size_t number);
std::size_t add_final_xform(Genome& genome);

void delete_xform(Genome& genome, std::size_t number);

/// In place of any that it has. 1 is none.
void set_symmetry(Genome& genome, int kind);

/// Hides what the other xforms plot.
void solo(Genome& genome, std::size_t number);

/// With parameters that show what it does, and in the order of a saved file. One that is there stays as it
/// is.
void add_variation(Xform& xform, const VariationInfo& variation);

/// Those whose names hold the text: first those that begin with it.
std::vector<const VariationInfo*> search_variations(std::string_view text);

void set_xaos(Genome& genome, std::size_t from, std::size_t to, double factor);

}  // namespace flambeau::viewer
