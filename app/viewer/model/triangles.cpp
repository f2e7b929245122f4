#include "app/viewer/model/triangles.h"

#include <cmath>

namespace flambeau::viewer {
namespace {

constexpr double one_degree = math::pi<double> / 180;

// Takes away the rounding errors of a number that is meant to be short, such as the cosine of 90 degrees.
double without_residue(double value) {
    const double near = std::round(value * 1e9) / 1e9 + 0.0;
    return std::abs(near - value) < 1e-14 ? near : value;
}

Affine without_residue(const Affine& a) {
    return {without_residue(a.xx), without_residue(a.xy), without_residue(a.yx),
            without_residue(a.yy), without_residue(a.ox), without_residue(a.oy)};
}

double snapped(double value, double step) {
    return step > 0 ? without_residue(std::round(value / step) * step) : value;
}

Corner gripped_corner(Grip grip) {
    return all_corners.at(static_cast<std::size_t>(grip));
}

Point corner_target(const TriangleDrag& drag) {
    const Point place = corner_of(drag.held, gripped_corner(drag.grip)) + (drag.to - drag.from);
    return {snapped(place.x, drag.grid), snapped(place.y, drag.grid)};
}

// Returns the complex factor that takes `from` to `to`, about the pivot.
Point ratio_about(Point pivot, Point from, Point to) {
    const Point arm = from - pivot;
    return std::hypot(arm.x, arm.y) > 1e-12 ? variations::quotient(to - pivot, arm) : Point{1, 0};
}

}  // namespace

Point corner_of(const Affine& affine, Corner corner) {
    return affine({corner == Corner::x ? 1.0 : 0.0, corner == Corner::y ? 1.0 : 0.0});
}

void move_corner(Affine& affine, Corner corner, Point to, bool is_rigid) {
    if (corner == Corner::origin) {
        affine.ox = to.x;
        affine.oy = to.y;
        return;
    }
    Point x{affine.xx, affine.xy};
    Point y{affine.yx, affine.yy};
    Point& moved = corner == Corner::x ? x : y;
    Point& other = corner == Corner::x ? y : x;
    const Point axis = to - Point{affine.ox, affine.oy};
    if (is_rigid && std::hypot(moved.x, moved.y) > 1e-12)
        other = variations::product(other, variations::quotient(axis, moved));
    moved = axis;
    affine = {x.x, x.y, y.x, y.y, affine.ox, affine.oy};
}

Point Pivot::of(const Affine& triangle) const {
    if (kind == Kind::point) return point;
    return triangle(kind == Kind::origin ? Point{0, 0} : Point{1.0 / 3, 1.0 / 3});
}

Affine turn_by(double degrees) {
    const Point turn = variations::from_polar(1.0, degrees * one_degree);
    return {turn.x, turn.y, -turn.y, turn.x};
}

Affine transformed(const Affine& triangle, const Affine& change, const Pivot& pivot) {
    const Point fixed = pivot.of(triangle);
    const Affine centred = composed({.ox = -fixed.x, .oy = -fixed.y}, triangle);
    return without_residue(composed({.ox = fixed.x, .oy = fixed.y}, composed(change, centred)));
}

Affine TriangleDrag::moved_held() const {
    if (grip == Grip::axis || grip == Grip::third_side) return moved_other(held);
    Affine triangle = held;
    move_corner(triangle, gripped_corner(grip), corner_target(*this), is_rigid);
    return without_residue(triangle);
}

Affine TriangleDrag::moved_other(const Affine& triangle) const {
    if (grip == Grip::origin) {
        const Point shift = corner_target(*this) - corner_of(held, Corner::origin);
        return transformed(triangle, {.ox = shift.x, .oy = shift.y}, {});
    }
    if (grip == Grip::x || grip == Grip::y) {
        const Point ratio = ratio_about(corner_of(held, Corner::origin),
                                        corner_of(held, gripped_corner(grip)), corner_target(*this));
        return is_rigid ? transformed(triangle, {ratio.x, ratio.y, -ratio.y, ratio.x}, {}) : triangle;
    }
    const Point ratio = ratio_about(pivot.of(held), from, to);
    if (grip == Grip::axis)
        return transformed(triangle, turn_by(snapped(std::atan2(ratio.y, ratio.x) / one_degree, degrees)),
                           pivot);
    const double factor = snapped(ratio.x, grid);
    return transformed(triangle, {factor, 0, 0, factor}, pivot);
}

std::array<double, 6> affine_numbers(const Affine& affine, AffineForm form) {
    std::array numbers{affine.xx, affine.xy, affine.yx, affine.yy, affine.ox, affine.oy};
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
        Point pair{numbers[i], numbers[i + 1]};
        if (form == AffineForm::corners && i < 4) pair = pair + corner_of(affine, Corner::origin);
        if (form == AffineForm::polar)
            pair = {std::hypot(pair.x, pair.y), std::atan2(pair.y, pair.x) / one_degree};
        numbers[i] = pair.x;
        numbers[i + 1] = pair.y;
    }
    return numbers;
}

void set_affine_number(Affine& affine, AffineForm form, std::size_t index, double value) {
    std::array<double, 6> given = affine_numbers(affine, form);
    given.at(index) = value;
    std::array<double, 6> axes = affine_numbers(affine, AffineForm::axes);
    if (form == AffineForm::polar) {
        const std::size_t first = index - index % 2;
        const Point pair = variations::from_polar(given[first], given[first + 1] * one_degree);
        axes[first] = without_residue(pair.x);
        axes[first + 1] = without_residue(pair.y);
    } else {
        axes[index] = value;
        // The other corners stay where they are.
        for (std::size_t i = index % 2; form == AffineForm::corners && i < 4; i += 2)
            axes[i] = without_residue(given[i] - given[4 + index % 2]);
    }
    affine = {axes[0], axes[1], axes[2], axes[3], axes[4], axes[5]};
}

}  // namespace flambeau::viewer
