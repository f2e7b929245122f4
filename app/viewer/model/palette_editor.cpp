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
    detailed_ = result_;
    outline_ = palette_through(stops_);
}

void PaletteEditor::set_stops(std::vector<Stop> stops) {
    if (stops.size() > stops_.size()) {
        std::vector<Stop> unchanged = stops;
        for (Stop& stop : std::span(unchanged).subspan(stops_.size()))
            stop.color =
                result_[static_cast<std::size_t>(stop.position * static_cast<double>(result_.size() - 1))];
        detailed_ = result_;
        outline_ = palette_through(unchanged);
    }
    const Palette outline = palette_through(stops);
    for (std::size_t i = 0; i < result_.size(); ++i) {
        const std::size_t place = i * outline.size() / result_.size();
        for (const auto channel : {&Color::red, &Color::green, &Color::blue, &Color::alpha}) {
            const double change = outline[place].*channel - outline_[place].*channel;
            const double level = detailed_[i].*channel;
            result_[i].*channel = change == 0 ? level : std::clamp(level + change, 0.0, 255.0);
        }
    }
    base_ = result_;
    stops_ = std::move(stops);
    rotation_ = hue_ = 0;
}

}  // namespace flambeau::viewer
