#include "genome/variations/blurs/text.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "genome/variations/shared/font.h"
#include "genome/variations/shared/picture.h"
#include "genome/variations/shared/picture_builder.h"
#include "genome/variations/shared/svg_renderer.h"

namespace flambeau::variations {
namespace {

struct PixelBounds {
    int left, top, right = 0, bottom = 0;
};

// Calls `visit` with the x, the y and the levels of each pixel that has at least that alpha.
template <class Visit>
void visit_covered(const DecodedPicture& picture, u8 least_alpha, const Visit& visit) {
    for (int i = 0; i < picture.width * picture.height; ++i) {
        const auto& [red, green, blue, alpha] = picture.pixels[i];
        if (alpha >= least_alpha)
            visit(i % picture.width, i / picture.width, Vec3<double>{1.0 * red, 1.0 * green, 1.0 * blue});
    }
}

}  // namespace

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

// What the drawing covers is centred, and its longer side becomes a unit.
void Svg::build(TableBuilder& builder) {
    constexpr std::size_t resolution_at = 1;
    constexpr std::size_t pre_antialias_at = 3;
    builder.pass_parameters({resolution_at, pre_antialias_at});
    add_palette(builder);
    const std::vector<float> palette = std::exchange(builder.table, {0});
    const std::string_view document = builder.resource(0);
    if (document.empty()) {
        builder.unsupported.emplace_back("JWildfire's sample drawing");
        return;
    }
    if (document.find("<text") != std::string_view::npos)
        builder.warnings.emplace_back("the SVG has text, whose fonts may be substitutes");
    const DecodedPicture picture = render_svg(document, builder.parameters[resolution_at]);
    const u8 least_alpha = builder.parameters[pre_antialias_at] != 0 ? 1 : 128;
    PixelBounds box{picture.width, picture.height};
    visit_covered(picture, least_alpha, [&](int x, int y, Vec3<double> /*levels*/) {
        box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x), std::max(box.bottom, y)};
    });
    const double side = std::max(box.right - box.left, box.bottom - box.top);
    if (side <= 0) {
        builder.warnings.emplace_back("the SVG is blank, so a black square is drawn");
        return;
    }
    std::vector<float>& table = builder.table;
    u32 last_color = rgb_flags;
    float place = 0;
    visit_covered(picture, least_alpha, [&](int x, int y, Vec3<double> levels) {
        const u32 color = packed_rgb(levels);
        if (std::exchange(last_color, color) != color)
            place = static_cast<float>(nearest_palette_place(palette.data(), levels));
        table.insert(table.end(), {static_cast<float>((x - (box.left + box.right) / 2.0) / side),
                                   static_cast<float>((y - (box.top + box.bottom) / 2.0) / side),
                                   bit_cast<float>(color), place});
    });
    const std::size_t count = table.size() / 4;
    table[0] = static_cast<float>(count);
}

}  // namespace flambeau::variations
