#pragma once

#include <cstddef>
#include <vector>

namespace flambeau {

/// Channels run from 0 to 255, as in files, and may be fractional. Alpha is the density that a sample adds.
struct Color {
    double red = 0, green = 0, blue = 0, alpha = 255;

    friend bool operator==(const Color&, const Color&) = default;
};

using Palette = std::vector<Color>;

inline constexpr std::size_t flam3_palette_size = 256;

/// Hue is in sixths of a turn, saturation from 0 to 1, and value on the scale of the channels.
struct Hsv {
    double hue, saturation, value;
};

Hsv to_hsv(const Color& color);
Color from_hsv(const Hsv& hsv, double alpha);

/// Returns the same hue, within half a turn of `other`.
double hue_nearest(double hue, double other);

/// The distance is in levels of red, green and blue.
double distance(const Color& a, const Color& b);

Color blend(const Color& from, const Color& to, double share);

/// Blends in HSV, the short way round the hue circle.
Color blend_hsv(const Color& from, const Color& to, double share);

Palette with_hue_turned(Palette palette, double turns);

/// Each new entry is the old one at the same share of the way.
Palette resampled(const Palette& palette, std::size_t size);

}  // namespace flambeau
