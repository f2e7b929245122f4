// An edge-preserving filter for the histogram's sums, after cuburn's: blurs along several lines in turn, each
// of which mixes a bin only with those like it.
#pragma once

#include <cstdlib>
#include <vector>

#include "base/math.h"
#include "render/program/layout.h"

namespace flambeau {

struct Bilateral;

/// A blur along one line. Its penalties are in halvings of a weight.
struct LineBlur {
    Layout layout;
    int half_dx, half_dy;  ///< A step, in half bins.
    int taps;              ///< The number of taps on either side.
    int stride;            ///< The odd number of steps that a tap stands for. It lies on the middle one.
    float step_penalty;    ///< The penalty for each squared step.
    float color_penalty, density_penalty, power, gradient;

    /// The step on which a tap lies, counted from 1.
    FLAMBEAU_INLINE int step_of(int tap) const { return tap * stride - stride / 2; }

    /// The furthest bin that it reads, along an axis with that half step.
    int reach(int half_step) const { return (step_of(taps) + 1) * std::abs(half_step) / 2; }

    /// Fills `Count` bins of a row, from `x` on. The CPU takes several so that the loops over them vectorise.
    template <int Count>
    FLAMBEAU_INLINE void blur(int x, int y, const Light* sums, Light* blurred) const {
        const auto tap = [&](int step) {
            return sums + layout.index(math::clamp(x + step * half_dx / 2, 0, layout.width() - Count),
                                       math::clamp(y + step * half_dy / 2, 0, layout.height() - 1));
        };
        const Light* const middle = tap(0);
        const auto steps_each = static_cast<float>(stride);
        float totals[Count];
        for (int n = 0; n < Count; ++n) totals[n] = middle[n].alpha;
        for (int index = 1; index <= taps; ++index) {
            const Light* const before = tap(-step_of(index));
            const Light* const after = tap(step_of(index));
            for (int n = 0; n < Count; ++n) totals[n] += steps_each * (before[n].alpha + after[n].alpha);
        }
        Light looks[Count];
        Light mixed[Count];
        float weights[Count];
        for (int n = 0; n < Count; ++n) {
            looks[n] = look_of(middle[n]);
            mixed[n] = middle[n];
            weights[n] = 1;
        }
        for (int index = -taps; index <= taps; ++index) {
            if (index == 0) continue;
            const int step = index > 0 ? step_of(index) : -step_of(-index);
            const Light* const other = tap(step);
            const Light* const outer = tap(step > 0 ? step + 1 : step - 1);
            const Light* const inner = tap(step > 0 ? step - 1 : step + 1);
            for (int n = 0; n < Count; ++n) {
                // A bin takes little from those uphill, so light gathers on edges in place of leaving them.
                const float rise = (outer[n].alpha - inner[n].alpha) *
                                   static_cast<float>(2 * taps * stride + 1) / (totals[n] + faintest);
                const float penalty = step_penalty * static_cast<float>(step * step) +
                                      unlikeness(looks[n], look_of(other[n])) +
                                      math::exp2(math::clamp(gradient * rise, -30.0F, 5.0F));
                const float weight = steps_each * math::exp2(-math::min(penalty, 60.0F));
                mixed[n].add(weight, other[n]);
                weights[n] += weight;
            }
        }
        for (int n = 0; n < Count; ++n) {
            Light mean{};
            mean.add(mixed[n].alpha < faintest ? 0 : 1 / weights[n], mixed[n]);
            blurred[layout.index(x + n, y)] = mean;
        }
    }

private:
    // Less is dropped, or the thinnest haze would go on spreading, down into slow denormal numbers.
    static constexpr float faintest = 1e-4F;

    // Returns the mean colour, and hits^power.
    FLAMBEAU_INLINE Light look_of(const Light& sums) const {
        const float alpha = sums.alpha + faintest;
        const float level = math::pow(alpha * (1.0F / 255), power);
        const float scale = 1 / alpha;
        return {scale * sums.red, scale * sums.green, scale * sums.blue, sums.alpha > 0 ? level : 0};
    }

    FLAMBEAU_INLINE float unlikeness(const Light& a, const Light& b) const {
        const float squares =
            math::square(a.red - b.red) + math::square(a.green - b.green) + math::square(a.blue - b.blue);
        // An empty bin has no colour, and counts as fairly unlike any.
        const float mean_square = (math::min(a.alpha, b.alpha) > 0 ? squares : 0.5F) * (1.0F / 3);
        return color_penalty * mean_square + density_penalty * math::abs(a.alpha - b.alpha);
    }
};

std::vector<LineBlur> make_line_blurs(const Bilateral& settings, const Layout& layout);

}  // namespace flambeau
