#pragma once

#include <pugixml.hpp>

#include <optional>
#include <vector>

#include "genome/palette.h"

namespace flambeau::formats {

/// One of flam3's numbered palettes, from `$flam3_palettes` or the installed flam3-palettes.xml.
Palette numbered_palette(int number, double hue_turns);

/// Gathers a flame's `<color>`, `<colors>` and `<palette>` elements.
class PaletteReader {
public:
    explicit PaletteReader(std::size_t least_size) : entries_(least_size) {}

    /// False if the element is none of those.
    bool read(pugi::xml_node node);

    /// With gaps blended round the ends as flam3 does. Nothing if no colour was given.
    std::optional<Palette> finish() const;

private:
    void read_color(pugi::xml_node node);
    void read_palette(pugi::xml_node node);
    void set_all(const Palette& palette);

    std::vector<std::optional<Color>> entries_;
};

}  // namespace flambeau::formats
