#include "app/viewer/model/export_settings.h"

#include <algorithm>
#include <cmath>

namespace flambeau::viewer {
namespace {

struct Measure {
    ExportSettings::Sides sides;
    LengthUnit unit = LengthUnit::pixels;
};

Measure measure_of(const ExportSettings& settings, ExportSettings::Pixels flame,
                   ExportSettings::Pixels window) {
    using enum LengthUnit;
    const auto paper = [&](double shorter, double longer, LengthUnit unit) {
        return flame[0] >= flame[1] ? Measure{{longer, shorter}, unit} : Measure{{shorter, longer}, unit};
    };
    const double width = settings.sides[0];
    const std::array<Measure, preset_names.size()> all{
        {{{1.0 * flame[0], 1.0 * flame[1]}},
         {{1.0 * window[0], 1.0 * window[1]}},
         {{1280, 720}},
         {{1920, 1080}},
         {{3840, 2160}},
         {{7680, 4320}},
         paper(21, 29.7, centimetres),
         paper(29.7, 42, centimetres),
         paper(42, 59.4, centimetres),
         paper(8.5, 11, inches),
         {{width, settings.keeps_shape ? width * flame[1] / flame[0] : settings.sides[1]}, settings.unit},
         {{2560, 1440}},
         {{1080, 1080}},
         {{1080, 1920}}}};
    return all.at(static_cast<std::size_t>(settings.preset));
}

ExportSettings::Sides converted(Measure measure, LengthUnit to, double dpi) {
    const std::array pixels_in{1.0, dpi / 2.54, dpi};
    const double factor =
        pixels_in.at(static_cast<std::size_t>(measure.unit)) / pixels_in.at(static_cast<std::size_t>(to));
    for (double& side : measure.sides)
        side = to == LengthUnit::pixels ? std::round(side * factor) : side * factor;
    return measure.sides;
}

}  // namespace

void ExportSettings::set_preset(SizePreset chosen) {
    preset = chosen;
    if (unit == LengthUnit::pixels) set_unit(measure_of(*this, {1, 1}, {1, 1}).unit);
}

void ExportSettings::set_unit(LengthUnit chosen) {
    sides = converted({sides, unit}, chosen, dpi);
    unit = chosen;
}

ExportSettings::Sides ExportSettings::sides_for(Pixels flame, Pixels window) const {
    return converted(measure_of(*this, flame, window), unit, dpi);
}

ExportSettings::Pixels ExportSettings::pixels_for(Pixels flame, Pixels window) const {
    const Sides exact = converted(measure_of(*this, flame, window), LengthUnit::pixels, dpi);
    // A side that is too long is refused with the flame, and here only has to fit its type.
    const auto whole = [](double side) { return static_cast<int>(std::clamp(side, 1.0, 1e9)); };
    return {whole(exact[0]), whole(exact[1])};
}

}  // namespace flambeau::viewer
