#include "render/program/shades.h"

#include <algorithm>
#include <cmath>

#include "genome/validate.h"
#include "genome/variations/renderer/painting.h"

namespace flambeau {

Palette stops_of(const Genome& genome) {
    Palette stops = genome.palette;
    const PaletteSpan span = genome.palette_span;
    if (span == PaletteSpan::inner && stops.size() > 2) stops.pop_back();
    if (span == PaletteSpan::bins || stops.size() == 1) stops.push_back(stops.back());
    // With twice the steps, going down finds the nearest.
    if (span >= PaletteSpan::nearest && genome.palette_mode == PaletteMode::step &&
        2 * stops.size() <= max_palette_size) {
        Palette halves(2 * stops.size() - 1);
        for (std::size_t i = 0; i < halves.size(); ++i) halves[i] = stops[(i + 1) / 2];
        return halves;
    }
    return stops;
}

// flam3's bins are integers, so it truncates each sample's colour. A blend is truncated when it is plotted.
std::vector<Shade> shades_of(const Genome& genome, double scale) {
    Palette palette = stops_of(genome);
    for (Color& color : palette) {
        for (double* const level : {&color.red, &color.green, &color.blue})
            *level = scale != 1 ? std::round(scale * *level) : *level;
    }
    std::vector<Shade> shades;
    const bool blends = genome.palette_mode == PaletteMode::linear;
    const u32 halves = genome.palette_span == PaletteSpan::bins ? 0 : 0x00800080U;
    const auto pair = [blends](double low, double high) {
        const auto level = [blends](double channel) {
            return static_cast<u32>(std::clamp(channel + (blends ? 0.5 : 1e-6), 0.0, 255.0));
        };
        return level(low) | level(high) << 16;
    };
    for (std::size_t i = 0; i < palette.size(); ++i) {
        const Color& from = palette[i];
        const Color& to = palette[std::min(blends ? i + 1 : i, palette.size() - 1)];
        const u32 red_green = pair(from.red, from.green);
        const u32 blue_alpha = pair(from.blue, from.alpha);
        shades.push_back({red_green << 8 | halves, blue_alpha << 8 | halves,
                          pair(to.red, to.green) - red_green, pair(to.blue, to.alpha) - blue_alpha});
    }
    shades.emplace_back();
    return shades;
}

std::vector<Shade> color_cube_shades() {
    using variations::ColorCube;
    std::vector<Shade> shades;
    for (u32 red = 0; red <= ColorCube::top; red += ColorCube::spacing) {
        for (u32 green = 0; green <= ColorCube::top; green += ColorCube::spacing)
            shades.push_back({(red | green << 16) << 8, 255U << 24, 0, 256});
    }
    shades.push_back(shades.back());
    shades.emplace_back();
    return shades;
}

}  // namespace flambeau
