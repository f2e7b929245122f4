#include "app/viewer/model/palette_editor.h"

#include <algorithm>
#include <cmath>

namespace flambeau::viewer {

void PaletteEditor::follow(const Palette& palette) {
    if (palette == result_) return;
    base_ = palette;
    adjust(0, 0);
}

void PaletteEditor::adjust(double rotation, double hue) {
    rotation_ = rotation;
    hue_ = hue;
    result_ = with_hue_turned(base_, hue);
    // Whole levels can be saved in the short form.
    for (Color& c : result_) {
        if (hue != 0) c = {std::round(c.red), std::round(c.green), std::round(c.blue), c.alpha};
    }
    const double entries =
        std::round((rotation - std::floor(rotation)) * static_cast<double>(result_.size()));
    std::ranges::rotate(result_, result_.end() - static_cast<std::ptrdiff_t>(entries));
    stops_ = stops_of(result_, most_stops);
}

void PaletteEditor::set_stops(std::vector<Stop> stops) {
    base_ = result_ = palette_through(stops);
    stops_ = std::move(stops);
    rotation_ = hue_ = 0;
}

}  // namespace flambeau::viewer
