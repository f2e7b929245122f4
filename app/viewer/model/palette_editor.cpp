#include "app/viewer/model/palette_editor.h"

#include <algorithm>

namespace flambeau::viewer {

void PaletteEditor::follow(const Palette& palette) {
    if (palette == now_.result) return;
    remember();
    const auto found = std::ranges::find(remembered_, palette, &Adjusted::result);
    now_ = found != remembered_.end() ? *found : Adjusted{palette, palette, {}};
    stops_ = stops_of(now_.base, most_stops);
    detailed_ = now_.base;
    outline_ = palette_through(stops_);
}

void PaletteEditor::remember() {
    constexpr std::size_t most = 1000;
    std::erase_if(remembered_, [&](const Adjusted& old) { return old.result == now_.result; });
    if (now_.adjustments != PaletteAdjustments{}) remembered_.push_front(now_);
    if (remembered_.size() > most) remembered_.pop_back();
}

void PaletteEditor::adjust(const PaletteAdjustments& adjustments) {
    now_.adjustments = adjustments;
    now_.result = adjusted(now_.base, adjustments);
}

void PaletteEditor::set_stops(std::vector<Stop> stops) {
    Palette& base = now_.base;
    if (stops.size() > stops_.size()) {
        std::vector<Stop> unchanged = stops;
        for (Stop& stop : std::span(unchanged).subspan(stops_.size()))
            stop.color = base[static_cast<std::size_t>(stop.position * static_cast<double>(base.size() - 1))];
        detailed_ = base;
        outline_ = palette_through(unchanged);
    }
    const Palette outline = palette_through(stops);
    for (std::size_t i = 0; i < base.size(); ++i) {
        const std::size_t place = i * outline.size() / base.size();
        for (const auto channel : {&Color::red, &Color::green, &Color::blue, &Color::alpha}) {
            const double change = outline[place].*channel - outline_[place].*channel;
            const double level = detailed_[i].*channel;
            base[i].*channel = change == 0 ? level : std::clamp(level + change, 0.0, 255.0);
        }
    }
    stops_ = std::move(stops);
    adjust(now_.adjustments);
}

}  // namespace flambeau::viewer
