#include "render/shadow_pilot.h"

#include <algorithm>

#include "render/cpu/cohort.h"

namespace flambeau {
namespace {

// JWildfire's maps cover so many points, with 3% to spare on each side.
constexpr u32 shadow_pilot_walkers = 64;
constexpr u32 shadow_pilot_steps = 640;

ShadowBounds bounds_seen_by(const DistantLight& light, Genome genome) {
    genome.solid.is_on = false;
    genome.camera.projection = view_from(light);
    genome.filter.jitter_share = 0;
    Work work = make_work(genome.game, false, shadow_pilot_steps);
    work.lives = shadow_pilot_walkers;
    const auto source = cpu::make_word_source(rng::EngineKind::mwc, 0, 0);
    const std::vector<Vec2<double>> points =
        cpu::survey(compile<double>({&genome, 1}, {}), work, *source).points;
    if (points.empty()) return {};
    const auto [left, right] = std::ranges::minmax(points, {}, &Vec2<double>::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Vec2<double>::y);
    const Vec2<double> low{left.x, top.y};
    const Vec2<double> high{right.x, bottom.y};
    return {low - 0.03 * (high - low), high + 0.03 * (high - low)};
}

}  // namespace

std::vector<ShadowBounds> find_shadow_bounds(const Genome& genome) {
    std::vector<ShadowBounds> bounds;
    for (int i = 0; i < genome.solid.light_count; ++i) {
        if (genome.solid.casts_shadows(i))
            bounds.push_back(bounds_seen_by(genome.solid.lights.at(i), genome));
    }
    return bounds;
}

}  // namespace flambeau
