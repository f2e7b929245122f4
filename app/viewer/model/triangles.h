// An affine is shown as a triangle: its origin, and the tips of its axes. These are the edits of one.
#pragma once

#include <array>

#include "base/portable.h"
#include "genome/affine.h"

namespace flambeau::viewer {

using Point = Vec2<double>;

enum class Corner : u8 { origin, x, y };

inline constexpr std::array all_corners{Corner::origin, Corner::x, Corner::y};

Point corner_of(const Affine& affine, Corner corner);

/// Moving the origin moves the whole triangle. If `is_rigid`, moving a tip turns and scales the other axis
/// too.
void move_corner(Affine& affine, Corner corner, Point to, bool is_rigid);

/// The place that stays where it is when a triangle is turned, scaled or flipped.
struct Pivot {
    enum class Kind : u8 { origin, middle, point };

    Kind kind = Kind::origin;
    Point point{};

    Point of(const Affine& triangle) const;
};

/// The turn goes from x towards y.
Affine turn_by(double degrees);

/// Applies `change` to the triangle as though the pivot were the plane's origin.
Affine transformed(const Affine& triangle, const Affine& change, const Pivot& pivot);

/// What the mouse holds of a triangle. An axis turns it, and the third side scales it.
enum class Grip : u8 { origin, x, y, axis, third_side };

struct TriangleDrag {
    Grip grip = Grip::origin;
    Affine held;  ///< The triangle that the mouse holds, as it was before the drag.
    Point from{}, to{};
    Pivot pivot;
    bool is_rigid = false;
    double grid = 0, degrees = 0;  ///< Places and turns snap to multiples of these, unless they are zero.

    Affine moved_held() const;

    /// Returns another selected triangle, which follows every drag but that of a single axis.
    Affine moved_other(const Affine& triangle) const;
};

/// The ways in which an affine is six numbers: two each for X, Y and O.
enum class AffineForm : u8 {
    axes,     ///< These are its coefficients.
    corners,  ///< X and Y count from the plane's origin.
    polar,    ///< Each is a length and an angle in degrees.
};

std::array<double, 6> affine_numbers(const Affine& affine, AffineForm form);
void set_affine_number(Affine& affine, AffineForm form, std::size_t index, double value);

}  // namespace flambeau::viewer
