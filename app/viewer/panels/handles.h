#pragma once

#include "app/viewer/viewer_state.h"

namespace flambeau::viewer {

/// Converts between a plane and the points of an area of the window.
class ViewMap {
public:
    ViewMap(const Affine& to_window, const Area& shown)
        : area(shown), to_window_(to_window), from_window_(inverse(to_window)) {}

    /// `to_flame` takes the plane to the flame's, which the camera shows in the area.
    ViewMap(const Camera& camera, const Area& shown, const Affine& to_flame = {});

    ImVec2 to_window(Point point) const;
    Point to_plane(ImVec2 point) const {
        return from_window_({static_cast<double>(point.x), static_cast<double>(point.y)});
    }
    Point shift_of(ImVec2 shift) const { return to_plane(shift) - to_plane({0, 0}); }

    Area area;

private:
    Affine to_window_, from_window_;
};

/// The xforms' affines as triangles that can be dragged. The map's plane is that of `Notation::triangle_of`.
class Handles {
public:
    /// Over the picture only the corners can be held, since any other drag pans.
    explicit Handles(bool is_over_picture) : is_over_picture_(is_over_picture) {}

    /// Takes hold of what is under the mouse, if anything, and selects its xform.
    bool grab(ViewerState& state, Genome& genome, const ViewMap& map);
    void drag(const ViewerState& state, Genome& genome, const ViewMap& map);
    void draw(const ViewerState& state, Genome& genome, const ViewMap& map, bool is_dragging) const;

private:
    bool is_over_picture_;
    TriangleDrag drag_;
    std::map<std::size_t, Affine> before_;  // The selected triangles, as they were before the drag.
};

/// Returns the xform's triangle, or nothing if it has none to show.
std::optional<Affine> shown_triangle(const ViewerState& state, Genome& genome, std::size_t number);

}  // namespace flambeau::viewer
