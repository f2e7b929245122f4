// What `--report` says of the controls in each frame, so that tests can find them and check their layout.
#pragma once

#include <map>
#include <set>
#include <string>

#include "app/viewer/gl.h"

namespace flambeau::viewer {

struct Landmarks {
    std::map<std::string, Area> controls;  ///< The visible part of each named control.
    std::set<std::string> clipped;  ///< The labels and the controls that are too wide for their places.
};

Landmarks& landmarks();

/// Names the last control.
void mark(const std::string& name);

/// Names a place that may be no control, or lie out of view.
inline void mark(const std::string& name, const Area& area) {
    landmarks().controls[name] = area;
}

/// Records the words if they are wider than that.
void check_fit(const std::string& words, float width);

}  // namespace flambeau::viewer
