#include "genome/palette.h"

#include <algorithm>
#include <cmath>

namespace flambeau {

Hsv to_hsv(const Color& color) {
    const double high = std::max({color.red, color.green, color.blue});
    const double range = high - std::min({color.red, color.green, color.blue});
    if (high == 0 || range == 0) return {0, 0, high};
    double hue = 4 + (color.red - color.green) / range;
    if (color.green == high) hue = 2 + (color.blue - color.red) / range;
    if (color.red == high) hue = (color.green - color.blue) / range;
    return {hue < 0 ? hue + 6 : hue, range / high, high};
}

Color from_hsv(const Hsv& hsv, double alpha) {
    const auto channel = [&](double own_hue) {
        const double distance = std::abs(hsv.hue - own_hue - 6 * std::floor((hsv.hue - own_hue) / 6 + 0.5));
        return hsv.value * (1 - hsv.saturation * std::clamp(distance - 1, 0.0, 1.0));
    };
    return {channel(0), channel(2), channel(4), alpha};
}

double hue_nearest(double hue, double other) {
    return std::abs(hue - other) > 3 ? hue + std::copysign(6, other - hue) : hue;
}

double distance(const Color& a, const Color& b) {
    const auto gap = [&](double Color::* channel) {
        return (a.*channel - b.*channel) * (a.*channel - b.*channel);
    };
    return std::sqrt(gap(&Color::red) + gap(&Color::green) + gap(&Color::blue));
}

Color blend(const Color& from, const Color& to, double share) {
    return {std::lerp(from.red, to.red, share), std::lerp(from.green, to.green, share),
            std::lerp(from.blue, to.blue, share), std::lerp(from.alpha, to.alpha, share)};
}

Color blend_hsv(const Color& from, const Color& to, double share) {
    Hsv a = to_hsv(from);
    const Hsv b = to_hsv(to);
    a.hue = hue_nearest(a.hue, b.hue);
    return from_hsv({std::lerp(a.hue, b.hue, share), std::lerp(a.saturation, b.saturation, share),
                     std::lerp(a.value, b.value, share)},
                    std::lerp(from.alpha, to.alpha, share));
}

Palette with_hue_turned(Palette palette, double turns) {
    if (turns == 0) return palette;
    for (Color& color : palette) {
        Hsv hsv = to_hsv(color);
        hsv.hue += 6 * turns;
        color = from_hsv(hsv, color.alpha);
    }
    return palette;
}

Palette resampled(const Palette& palette, std::size_t size) {
    Palette result(size);
    for (std::size_t i = 0; i < size; ++i) result[i] = palette.at(i * palette.size() / size);
    return result;
}

}  // namespace flambeau
