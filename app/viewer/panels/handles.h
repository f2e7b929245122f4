#pragma once

#include "app/viewer/model/edits.h"
#include "app/viewer/viewer_state.h"

namespace flambeau::viewer {

/// Converts between the flame's plane and the window's points.
class ViewMap {
public:
    ViewMap(const Camera& camera, const Area& area);

    ImVec2 to_window(Point point) const;
    Point to_flame(ImVec2 point) const {
        return from_window_({static_cast<double>(point.x), static_cast<double>(point.y)});
    }
    Point shift_of(ImVec2 shift) const { return to_flame(shift) - to_flame({0, 0}); }

private:
    Affine to_window_, from_window_;
};

/// The xforms' affines as triangles over the picture.
class Handles {
public:
    /// Takes hold of the corner under the mouse, if any, and selects its xform.
    bool grab(ViewerState& state, Genome& genome);
    void drag(const ViewerState& state, Genome& genome) const;
    void draw(const ViewerState& state, Genome& genome, bool is_dragging) const;

private:
    Corner corner_ = Corner::origin;
    Point grab_offset_{};  // The vector from the mouse to the corner.
};

}  // namespace flambeau::viewer
