#include "genome/variations/blurs/text.h"

#include <algorithm>
#include <cmath>

#include "genome/variations/shared/font.h"
#include "genome/variations/table_builder.h"

namespace flambeau::variations {

// JWildfire centres the text on a canvas with a margin of an em, and squeezes that canvas into a unit square.
void Text::build(TableBuilder& builder) {
    constexpr std::size_t font_size_at = 0;
    constexpr std::size_t baseline_at = 6;
    builder.pass_parameters({font_size_at, baseline_at});
    const int size = to_int(std::clamp(builder.parameters[font_size_at], 0.0, max_font_size + 1.0));
    const int baseline = to_int(builder.parameters[baseline_at]);
    const DrawnText text = draw_text(builder.resource(0), builder.resource(1), size);
    builder.warnings = text.warnings;

    const int width = text.width + 2 * size;
    const int height = std::max(0, to_int(text.line_height + 0.5) + baseline) + 2 * size;
    const int drop = size + baseline + to_int(text.ascent + 0.95);
    std::vector<float>& table = builder.table;
    table.reserve(1 + 2 * text.pixels.size());
    table.push_back(0);
    for (const DrawnText::Pixel pixel : text.pixels) {
        const int x = pixel.x + size;
        const int y = pixel.y + drop;
        if (x < 0 || x >= width || y < 0 || y >= height) continue;
        table.push_back(static_cast<float>(1.0 * x / width - 0.5));
        table.push_back(static_cast<float>(1.0 * y / height - 0.5));
    }
    const std::size_t count = table.size() / 2;
    if (count > 1) {
        table[0] = static_cast<float>(count);
    } else {
        builder.warnings.emplace_back("the text is blank, so a square is drawn, which is black in JWildfire");
    }
}

}  // namespace flambeau::variations
