// An edge-preserving filter for the histogram's sums, after cuburn's: blurs along several lines in turn, each
// of which mixes a bin only with those like it.
#pragma once

#include <vector>

#include "base/math.h"
#include "render/layout.h"

namespace flambeau {

struct Bilateral;

/// One of those blurs. Its penalties are in halvings of a weight.
struct Stroke {
    Layout layout;
    int half_dx, half_dy;  ///< A step, in half bins.
    int reach;             ///< In steps.
    float step_penalty;    ///< For each squared step.
    float color_penalty, density_penalty, power, gradient;

    FLAMBEAU_INLINE Light at(int x, int y, const Light* sums) const {
        const auto tap = [&](int step) -> const Light& {
            return sums[layout.index(math::clamp(x + step * half_dx / 2, 0, layout.width() - 1),
                                     math::clamp(y + step * half_dy / 2, 0, layout.height() - 1))];
        };
        float total = 0;
        for (int step = -reach; step <= reach; ++step) total += tap(step).alpha;
        if (total == 0) return {};
        const float steepness = gradient * static_cast<float>(2 * reach + 1) / total;

        const Light& middle = tap(0);
        const float level = level_of(middle);
        Light sum = middle;
        float weights = 1;
        for (int side = -1; side <= 1; side += 2) {
            for (int step = 1; step <= reach; ++step) {
                const Light& other = tap(side * step);
                // A bin takes little from those uphill, so light gathers on edges in place of leaving them.
                const float rise = tap(side * (step + 1)).alpha - tap(side * (step - 1)).alpha;
                const float penalty = step_penalty * static_cast<float>(step * step) +
                                      color_penalty * color_distance(middle, other) +
                                      density_penalty * math::abs(level_of(other) - level) +
                                      math::exp2(math::min(steepness * rise, 5.0F));
                const float weight = math::exp2(-math::min(penalty, 60.0F));
                sum.add(weight, other);
                weights += weight;
            }
        }
        Light mean{};
        mean.add(1 / weights, sum);
        // Or the thinnest haze would go on spreading, down into slow denormal numbers.
        return mean.alpha < 1e-4F ? Light{} : mean;
    }

private:
    FLAMBEAU_INLINE float level_of(const Light& sums) const {
        return sums.alpha > 0 ? math::pow(sums.alpha / 255, power) : 0;
    }

    // The mean square. An empty bin has no colour, and counts as fairly unlike any.
    FLAMBEAU_INLINE static float color_distance(const Light& a, const Light& b) {
        if (a.alpha == 0 || b.alpha == 0) return 1.0F / 6;
        const float to_a = 1 / a.alpha;
        const float to_b = 1 / b.alpha;
        return (math::square(to_a * a.red - to_b * b.red) + math::square(to_a * a.green - to_b * b.green) +
                math::square(to_a * a.blue - to_b * b.blue)) /
               3;
    }
};

std::vector<Stroke> make_strokes(const Bilateral& settings, const Layout& layout);

}  // namespace flambeau
