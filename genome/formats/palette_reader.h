#pragma once

#include <pugixml.hpp>

#include <optional>
#include <vector>

#include "genome/palette.h"

namespace flambeau::formats {

/// Returns `$flam3_palettes`, or else where flam3-palettes.xml is installed.
std::string flam3_palettes_path();

/// One of flam3's numbered palettes, from that file.
Palette numbered_palette(int number, double hue_turns);

/// Reads the `data` of an entry in a library of palettes.
Palette library_palette(std::string_view data);

/// flam3 multiplies a `<color>` by its alpha, and not a hexadecimal one.
Color covered(const Color& color);

/// Gathers a flame's `<color>`, `<colors>` and `<palette>` elements.
class PaletteReader {
public:
    /// `is_literal` takes a `<color>` as it stands, and not `covered`.
    explicit PaletteReader(std::size_t least_size, bool is_literal = false)
        : entries_(least_size), is_literal_(is_literal) {}

    /// Returns false if the element is none of those.
    bool read(pugi::xml_node node);

    /// Blends across the gaps, round the ends as flam3 does. Returns nothing if no colour was given.
    std::optional<Palette> finish() const;

private:
    void read_color(pugi::xml_node node);
    void read_palette(pugi::xml_node node);
    void set_all(const Palette& palette);

    std::vector<std::optional<Color>> entries_;
    bool is_literal_;
};

}  // namespace flambeau::formats
