// Finds a font through fontconfig and draws a line of text with FreeType, on the host.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace flambeau::variations {

inline constexpr std::size_t max_text_characters = 1000;
inline constexpr int max_font_size = 4000;
inline constexpr std::size_t max_text_pixels = 8'000'000;

/// A line of text in black and white. Sizes are in pixels.
struct DrawnText {
    struct Pixel {
        int x, y;  ///< They count to the right and down from the start of the baseline.
    };

    std::vector<Pixel> pixels;  ///< Those that the glyphs cover.
    int width = 0;              ///< The sum of the glyphs' advances.
    double ascent = 0, line_height = 0;
    std::vector<std::string> warnings;
};

/// Sets the text as Java does: glyph after glyph at whole pixels, without kerning. `font` is a family or a
/// font's full name, and `size` is an em. A substitute for the font and a character that it lacks are warned
/// of. Throws if there is no font at all, or past a limit.
DrawnText draw_text(std::string_view text, std::string_view font, int size);

}  // namespace flambeau::variations
