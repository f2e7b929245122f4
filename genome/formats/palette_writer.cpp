#include "genome/formats/palette_writer.h"

#include <array>
#include <cmath>

#include "genome/formats/attribute_writer.h"
#include "genome/formats/palette_reader.h"

namespace flambeau::formats {
namespace {

bool fits_in_bytes(const Color& c) {
    return std::ranges::all_of(std::array{c.red, c.green, c.blue, c.alpha}, [](double channel) {
        return channel >= 0 && channel <= 255 && channel == std::floor(channel);
    });
}

void write_hex_palette(pugi::xml_node node, const Palette& palette) {
    const bool opaque = std::ranges::all_of(palette, [](const Color& c) { return c.alpha == 255; });
    std::string text;
    for (std::size_t i = 0; i < palette.size(); ++i) {
        const Color& c = palette[i];
        if (i % 8 == 0) text += "\n    ";
        for (const double channel : {c.red, c.green, c.blue})
            text += fmt::format("{:02X}", static_cast<int>(channel));
        if (!opaque) text += fmt::format("{:02X}", static_cast<int>(c.alpha));
    }
    add_attribute(node, "count", palette.size());
    add_attribute(node, "format", opaque ? "RGB" : "RGBA");
    node.text() = (text + "\n  ").c_str();
}

// This is as near to the inverse of `covered` as there is one.
Color uncovered(const Color& c) {
    const double cover = c.alpha / 255;
    const Color result{c.red / cover, c.green / cover, c.blue / cover, c.alpha};
    return std::isfinite(result.red + result.green + result.blue) ? result : c;
}

}  // namespace

bool write_palette(pugi::xml_node parent, const Palette& palette, bool is_literal) {
    if (std::ranges::all_of(palette, fits_in_bytes)) {
        write_hex_palette(parent.append_child("palette"), palette);
        return true;
    }
    bool is_exact = true;
    for (std::size_t i = 0; i < palette.size(); ++i) {
        const Color c = is_literal ? palette[i] : uncovered(palette[i]);
        is_exact = is_exact && (is_literal || covered(c) == palette[i]);
        const pugi::xml_node node = parent.append_child("color");
        add_attribute(node, "index", i);
        if (c.alpha == 255) {
            add_attribute(node, "rgb", std::array{c.red, c.green, c.blue});
        } else {
            add_attribute(node, "rgba", std::array{c.red, c.green, c.blue, c.alpha});
        }
    }
    return is_exact;
}

}  // namespace flambeau::formats
