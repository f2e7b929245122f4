#include "genome/palettes/adjustments.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace flambeau {
namespace {

constexpr std::array color_channels{&Color::red, &Color::green, &Color::blue};

// The weights fall in a straight line, and the palette's ends meet.
Palette blurred(const Palette& palette, double radius) {
    const std::size_t size = palette.size();
    const auto reach = static_cast<std::size_t>(std::ceil(radius));
    Palette result = palette;
    for (std::size_t i = 0; i < size; ++i) {
        double total = 0;
        for (std::size_t step = 0; step <= 2 * reach; ++step) {
            const double weight =
                radius + 1 - std::abs(static_cast<double>(step) - static_cast<double>(reach));
            total += weight;
            result[i] = blend(result[i], palette[(i + size + step - reach) % size], weight / total);
        }
    }
    return result;
}

Color recolored(Color color, const PaletteAdjustments& by) {
    Hsv hsv = to_hsv(color);
    hsv.hue += 6 * by.hue;
    hsv.saturation = std::min(hsv.saturation * (1 + by.saturation), 1.0);
    color = from_hsv(hsv, color.alpha);
    const double spread = 1 + (by.contrast > 0 ? 3 : 1) * by.contrast;
    for (const auto channel : color_channels) {
        const double level = std::clamp(127.5 + spread * (color.*channel - 127.5), 0.0, 255.0);
        color.*channel = std::lerp(level, by.brightness > 0 ? 255 : 0, std::abs(by.brightness));
    }
    return color;
}

}  // namespace

Palette adjusted(const Palette& palette, const PaletteAdjustments& adjustments) {
    const std::size_t size = palette.size();
    Palette result(size);
    for (std::size_t i = 0; i < size; ++i)
        result[i] = palette[i * static_cast<std::size_t>(std::max(adjustments.frequency, 1)) % size];
    const double blur = std::clamp(adjustments.blur, 0.0, 1.0);
    if (blur != 0) result = blurred(result, blur * static_cast<double>(size) / 4);
    const bool changes_colors = blur != 0 || adjustments.hue != 0 || adjustments.saturation != 0 ||
                                adjustments.brightness != 0 || adjustments.contrast != 0;
    for (Color& color : result) {
        for (const auto channel : color_channels) {
            if (adjustments.is_inverted) color.*channel = 255 - color.*channel;
        }
        if (!changes_colors) continue;
        const Color c = recolored(color, adjustments);
        color = {std::round(c.red), std::round(c.green), std::round(c.blue), std::round(c.alpha)};
    }
    if (adjustments.is_reversed) std::ranges::reverse(result);
    const double turn = adjustments.rotation - std::floor(adjustments.rotation);
    std::ranges::rotate(result, result.end() - std::lround(turn * static_cast<double>(size)));
    return result;
}

}  // namespace flambeau
