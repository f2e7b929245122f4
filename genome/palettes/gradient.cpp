#include "genome/palettes/gradient.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"

namespace flambeau {

Palette palette_through(std::vector<Stop> stops) {
    if (stops.empty()) throw Error("a palette needs a colour");
    constexpr double last = flam3_palette_size - 1;
    std::ranges::stable_sort(stops, {}, &Stop::position);
    const Stop first = stops.front();
    stops.insert(stops.begin(), {stops.back().position - 1 - 1 / last, stops.back().color});
    stops.push_back({first.position + 1 + 1 / last, first.color});
    Palette palette;
    for (std::size_t i = 0; i < flam3_palette_size; ++i) {
        const double position = static_cast<double>(i) / last;
        const auto to =
            std::ranges::upper_bound(stops.begin() + 1, stops.end() - 1, position, {}, &Stop::position);
        const Stop& from = to[-1];
        const Color c =
            blend(from.color, to->color, (position - from.position) / (to->position - from.position));
        palette.push_back({std::round(c.red), std::round(c.green), std::round(c.blue), std::round(c.alpha)});
    }
    return palette;
}

std::vector<Stop> stops_of(const Palette& palette, std::size_t most) {
    const Palette colors = resampled(palette, flam3_palette_size);
    const auto stop_at = [&](std::size_t i) {
        return Stop{static_cast<double>(i) / static_cast<double>(colors.size() - 1), colors[i]};
    };
    std::vector<Stop> stops{stop_at(0), stop_at(colors.size() - 1)};
    while (stops.size() < most) {
        const Palette so_far = palette_through(stops);
        std::vector<double> errors(colors.size());
        std::ranges::transform(colors, so_far, errors.begin(), distance);
        const auto worst = std::ranges::max_element(errors);
        constexpr double unseen = 4;
        if (*worst < unseen) break;
        stops.push_back(stop_at(static_cast<std::size_t>(worst - errors.begin())));
    }
    std::ranges::sort(stops, {}, &Stop::position);
    return stops;
}

}  // namespace flambeau
