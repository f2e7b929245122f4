#include "render/develop/bilateral.h"

#include <cmath>
#include <numbers>

#include "genome/genome.h"

namespace flambeau {

std::vector<LineBlur> make_line_blurs(const Bilateral& settings, const Layout& layout) {
    // Each direction is followed by the one across it, so that no direction gets ahead.
    constexpr int half_steps[][2] = {{2, 0}, {0, 2}, {2, 2}, {-2, 2}, {2, 1}, {-1, 2}, {2, -1}, {1, 2}};
    const auto single = [](double value) { return static_cast<float>(std::min(value, 1e9)); };
    std::vector<LineBlur> line_blurs;
    for (const auto& [dx, dy] : half_steps) {
        const double deviation = settings.radius * layout.supersample / (std::hypot(dx, dy) / 2);
        // A wide blur has no more taps than a narrow one. The other lines fill the gaps between them.
        constexpr int most_taps = 16;
        const auto steps = static_cast<int>(std::ceil(3 * deviation));
        const int stride = divide_up(steps, most_taps) / 2 * 2 + 1;
        line_blurs.push_back({.layout = layout,
                              .half_dx = dx,
                              .half_dy = dy,
                              .taps = divide_up(steps, stride),
                              .stride = stride,
                              .step_penalty = single(std::numbers::log2e / (2 * deviation * deviation)),
                              .color_penalty = single(1 / settings.color),
                              .density_penalty = single(0.5 / settings.density),
                              .power = single(settings.power),
                              .gradient = single(settings.gradient)});
    }
    return line_blurs;
}

}  // namespace flambeau
