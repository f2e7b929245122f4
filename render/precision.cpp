#include "render/precision.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "base/system.h"
#include "genome/layers.h"
#include "render/cpu/pilot.h"
#include "render/scene.h"

namespace flambeau {
namespace {

using cpu::PilotSample;

// The region of the plane in which samples are compared: the histogram, or where few land in that, as much
// more around it as holds enough of them.
class Region {
public:
    Region(const Layout& layout, std::span<const PilotSample> samples)
        : middle_{layout.width() / 2.0, layout.height() / 2.0} {
        std::vector<double> distances;
        for (const PilotSample& sample : samples) {
            if (std::isfinite(sample.exact.x + sample.exact.y)) distances.push_back(distance(sample.exact));
        }
        if (distances.empty()) return;
        const auto enough = distances.begin() + std::min<std::ptrdiff_t>(400, std::ssize(distances) - 1);
        std::ranges::nth_element(distances, enough);
        growth_ = std::max(*enough, 1.0);
    }

    bool has(Vec2<double> at) const {
        return std::abs(at.x - middle_.x) <= growth_ * middle_.x &&
               std::abs(at.y - middle_.y) <= growth_ * middle_.y;
    }

    /// Returns the region's width over the histogram's.
    double growth() const { return growth_; }

    /// Returns the point's cell, which is a sixteenth of a bin wide, times `growth`. Cells are in Morton's
    /// order, so that dropping two bits gives a cell twice as wide.
    u64 cell_of(Vec2<double> at) const {
        const auto spread = [&](double place, double middle) {
            auto bits = static_cast<u64>(std::max((place - middle) / growth_ + middle, 0.0) * 16);
            for (const auto& [shift, mask] : {std::pair{16, 0x0000ffff0000ffffULL},
                                              {8, 0x00ff00ff00ff00ffULL},
                                              {4, 0x0f0f0f0f0f0f0f0fULL},
                                              {2, 0x3333333333333333ULL},
                                              {1, 0x5555555555555555ULL}})
                bits = (bits | bits << shift) & mask;
            return bits;
        };
        return spread(at.x, middle_.x) | spread(at.y, middle_.y) << 1;
    }

    /// Returns the bits to drop for about 32 cells along the longer side.
    int coarse_shift() const { return 2 * std::max(std::ilogb(std::max(middle_.x, middle_.y)) + 1, 4); }

private:
    double distance(Vec2<double> at) const {
        return std::max(std::abs(at.x / middle_.x - 1), std::abs(at.y / middle_.y - 1));
    }

    Vec2<double> middle_;
    double growth_ = 1;
};

struct Hit {
    u64 cell;
    u32 walker;
    int value;
};

// Calls `action` with the hits of each cell, which must be in order.
template <class Action>
void for_each_cell(std::span<const Hit> hits, int shift, const Action& action) {
    for (auto begin = hits.begin(); begin != hits.end();) {
        const auto end = std::find_if(
            begin, hits.end(), [&](const Hit& hit) { return hit.cell >> shift != begin->cell >> shift; });
        action(std::span(begin, end));
        begin = end;
    }
}

// How much of a cell with so many hits is taken to be lit. Light goes by the logarithm of the hits, so all
// cells with more than a few count alike.
double coverage(std::size_t hits) {
    return static_cast<double>(hits) / static_cast<double>(hits + 8);
}

double gap_between(Vec2<double> a, Vec2<double> b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

// The share of the flame's area in which one step's rounding moves samples by about a bin, and so may leave a
// pattern. A sample that moves much further has met a chaotic map, whose many folds hide each other's
// patterns.
double rounded_share(std::span<const PilotSample> samples, const Region& region) {
    const double tolerance = 1.0 / 16 + region.growth() * 0x1p-12;
    std::vector<Hit> hits;
    for (const PilotSample& sample : samples) {
        if (!region.has(sample.exact)) continue;
        const double gap = gap_between(sample.exact, sample.recent);
        const bool is_rounded = gap > tolerance && gap < 64 * tolerance;
        hits.push_back({region.cell_of(sample.exact) >> region.coarse_shift(), 0, is_rounded ? 1 : 0});
    }
    if (std::ranges::none_of(hits, &Hit::value)) return 0;
    std::ranges::sort(hits, {}, &Hit::cell);
    double area = 0;
    double rounded = 0;
    for_each_cell(hits, 0, [&](std::span<const Hit> cell) {
        area += coverage(cell.size());
        rounded += coverage(cell.size()) * static_cast<double>(std::ranges::count(cell, 1, &Hit::value)) /
                   static_cast<double>(cell.size());
    });
    return rounded / area;
}

// How surely walkers agree on where single has more hits than double and where fewer, in standard deviations.
// Where chaos alone separates the two, each walker's differences are as likely as their opposites, and their
// products sum to nothing. It is zero if the change is too small to see.
double bias_of(std::span<const Hit> hits, u32 walkers, int shift) {
    std::vector<double> products(std::size_t{walkers} * walkers);
    std::vector<int> excess(walkers);
    std::vector<std::pair<u32, double>> differing;
    double area = 0;
    for_each_cell(hits, shift, [&](std::span<const Hit> cell) {
        const double lit = coverage(cell.size());
        area += lit * lit;
        for (const Hit& hit : cell) excess[hit.walker] += hit.value;
        differing.clear();
        for (const Hit& hit : cell) {
            if (const int own = std::exchange(excess[hit.walker], 0); own != 0)
                differing.emplace_back(hit.walker, own * lit / static_cast<double>(cell.size()));
        }
        // Each pair's product is kept in the row of its later walker.
        std::ranges::sort(differing, {}, &std::pair<u32, double>::first);
        for (std::size_t later = 1; later < differing.size(); ++later) {
            const auto [walker, difference] = differing[later];
            for (const auto& [other, its] : std::span(differing).first(later))
                products[walker * walkers + other] += difference * its;
        }
    });
    double sum = 0;
    double variance = 0;
    for (u32 walker = 0; walker < walkers; ++walker) {
        for (const double product : std::span(products).subspan(std::size_t{walker} * walkers, walker)) {
            sum += 2 * product;
            variance += math::square(2 * product);
        }
    }
    // A change in density, as a root mean square over the flame's area.
    constexpr double least_change = 0.04;
    return 4 * sum > math::square(least_change) * area ? sum / std::sqrt(variance) : 0;
}

// Returns the greatest bias at any scale.
double bias_of(std::span<const PilotSample> samples, const Region& region, int threads) {
    std::vector<Hit> hits;
    std::size_t parted = 0;
    for (const PilotSample& sample : samples) {
        const std::size_t before = hits.size();
        for (const auto& [at, sign] : {std::pair{sample.single, 1}, {sample.exact, -1}}) {
            if (region.has(at)) hits.push_back({region.cell_of(at), sample.walker, sign});
        }
        if (hits.size() != before && (hits.size() == before + 1 || hits[before].cell != hits.back().cell))
            ++parted;
    }
    // In most flames the two precisions stay together.
    if (parted * 200 <= hits.size()) return 0;
    std::ranges::sort(hits, {}, &Hit::cell);
    constexpr int bits_a_scale = 4;
    std::vector<double> biases((region.coarse_shift() + 6) / bits_a_scale + 1);
    parallel_for(biases.size(), threads, [&](std::size_t scale) {
        biases[scale] = bias_of(hits, samples.back().walker + 1, bits_a_scale * static_cast<int>(scale));
    });
    return std::accumulate(biases.begin(), biases.end(), 0.0,
                           [](double a, double b) { return std::max(a, b); });
}

// The samples that rounding takes into bins which double leaves dark, beyond what its size explains and what
// it takes out of such bins. They show an edge on a bin's border, beside which single would draw a line.
double spilt_samples(std::span<const PilotSample> samples, const Region& region) {
    if (region.growth() > 1) return 0;
    const auto bin_of = [&](Vec2<double> at) { return region.cell_of(at) >> 8; };
    double expected = 0;
    std::multiset<u64> entered;
    std::multiset<u64> left;
    for (const PilotSample& sample : samples) {
        const double gap = gap_between(sample.exact, sample.single);
        if (!region.has(sample.exact) || !region.has(sample.single) || gap > 1.0 / 256) continue;
        expected += gap;
        if (bin_of(sample.exact) == bin_of(sample.single)) continue;
        entered.insert(bin_of(sample.single));
        left.insert(bin_of(sample.exact));
    }
    if (static_cast<double>(entered.size()) <= 3 * expected) return 0;
    const std::size_t crossed = entered.size();
    for (const PilotSample& sample : samples) {
        if (region.has(sample.exact)) entered.erase(bin_of(sample.exact));
        if (region.has(sample.single)) left.erase(bin_of(sample.single));
    }
    // A line along a border crosses it both ways, and its thin ends may be dark by chance.
    if (3 * entered.size() < crossed) return 0;
    return static_cast<double>(entered.size()) - 2 * static_cast<double>(left.size()) - 3 * expected;
}

// The evidence that single draws another picture.
struct Evidence {
    Evidence(std::span<const PilotSample> samples, const Region& region, int threads)
        : bias(bias_of(samples, region, threads)), spilt(spilt_samples(samples, region)) {}

    bool is_certain() const { return bias > 6 || spilt > 5; }
    bool is_suspect() const { return bias > 2.5 || spilt > 0.5; }

    double bias, spilt;
};

}  // namespace

bool is_deep_zoom(const Genome& genome, bool is_guided) {
    return float_step_in_bins(genome) * (is_guided ? fewest_dithered_steps : fewest_even_steps) > 1;
}

Precision precision_for(const Genome& genome, const RenderOptions& options) {
    if (options.precision != Precision::automatic) return options.precision;
    return is_deep_zoom(genome) ? Precision::float64
                                : precision_by_pilot(genome, genome.iterations(), options.threads, {});
}

Precision precision_by_pilot(const Genome& genome, double iterations, int threads,
                             const std::function<void()>& poll) {
    if (!genome.more_layers.empty()) {
        const std::vector<Genome> layers = drawn_layers(genome);
        const auto needs_double = [&](const Genome& layer) {
            return precision_by_pilot(layer, iterations / static_cast<double>(layers.size()), threads,
                                      poll) == Precision::float64;
        };
        return std::ranges::any_of(layers, needs_double) ? Precision::float64 : Precision::float32;
    }
    // A small job is too noisy to show what a longer pilot would find.
    const double steps = std::clamp<double>(iterations / (8 * cpu::pilot_walkers), 300, longest_life);
    const Layout layout = make_layout(genome);
    // The steps between samples are odd, so that xaos which alternates between xforms shows all of them.
    const auto pilot = [&](u32 walker_sets, u32 steps_a_sample) {
        return cpu::run_pilot(genome, layout, {walker_sets, static_cast<u32>(steps), steps_a_sample},
                              threads_for(threads), poll);
    };
    const std::vector<PilotSample> samples = pilot(1, 7);
    const Region region(layout, samples);
    const Evidence evidence(samples, region, threads_for(threads));
    if (evidence.is_certain()) return Precision::float64;
    constexpr double suspect_share = 0.05;
    if (!evidence.is_suspect() && rounded_share(samples, region) < suspect_share) return Precision::float32;
    // More walkers show a rare fate, and more samples a fine pattern.
    return Evidence(pilot(4, 3), region, threads_for(threads)).is_certain() ? Precision::float64
                                                                            : Precision::float32;
}

}  // namespace flambeau
