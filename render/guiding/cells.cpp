#include "render/guiding/cells.h"

#include <algorithm>
#include <numeric>

namespace flambeau::guiding {

Cells::Cells(std::span<const WeightedKey> points) : order_(points.size()) {
    constexpr u32 most_points = 6;
    std::iota(order_.begin(), order_.end(), 0);
    regions_.push_back({0, static_cast<u32>(points.size())});
    std::vector<u32> depths{0};
    std::vector<u32> upper(points.size());
    for (u32 index = 0; index < regions_.size(); ++index) {
        const u32 first = regions_[index].first;
        const u32 count = regions_[index].count;
        const u32 depth = depths[index];
        if (count <= most_points || depth == 64) continue;
        // Even depths halve x, and odd ones y.
        const u32 CellKey::* const axis = depth % 2 == 0 ? &CellKey::x : &CellKey::y;
        u32 below = 0;
        u32 above = 0;
        for (u32 i = first; i < first + count; ++i) {
            const u32 point = order_[first + below] = upper[above] = order_[i];
            const u32 bit = points[point].key.*axis >> (31 - depth / 2) & 1;
            above += bit;
            below += 1 - bit;
        }
        std::copy_n(upper.begin(), above, order_.begin() + first + below);
        regions_[index].halves = regions();
        regions_.insert(regions_.end(), {{first, below}, {first + below, above}});
        depths.insert(depths.end(), 2, depth + 1);
    }
    for (u32 index = regions(); index-- > 0;) {
        Region& region = regions_[index];
        if (region.halves != 0) {
            region.weight = weight_of(region.halves) + weight_of(region.halves + 1);
        } else {
            for (const u32 point : points_in(index)) region.weight += double{points[point].weight};
        }
    }
    tree_.resize(1U << 2 * CellTree::root_bits);
    fill_tree(0, {0, CellTree::root_bits, 0, 0, 0});
}

// NOLINTNEXTLINE(misc-no-recursion): a key's bits limit the depth.
void Cells::fill_tree(u32 region, Place place) {
    const auto [node, side_bits, depth, x, y] = place;
    const u32 width = 1U << (side_bits - (depth + 1) / 2);
    const u32 height = 1U << (side_bits - depth / 2);
    const u32 corner = node + (y << side_bits) + x;
    if (is_cell(region)) {
        for (u32 row = 0; row < height; ++row)
            std::fill_n(&tree_[corner + (row << side_bits)], width, CellTree::is_cell + region);
    } else if (depth == 2 * side_bits) {
        const auto inner = tree_[corner] = static_cast<u32>(tree_.size());
        tree_.resize(inner + (1U << 2 * CellTree::node_bits));
        fill_tree(region, {inner, CellTree::node_bits, 0, 0, 0});
    } else {
        ++place.depth;
        fill_tree(regions_[region].halves, place);
        place.x += depth % 2 == 0 ? width / 2 : 0;
        place.y += depth % 2 == 0 ? 0 : height / 2;
        fill_tree(regions_[region].halves + 1, place);
    }
}

// Calls `action(whole, lower, upper, shares)` for each larger region, after its halves. The first three are
// where its numbers and theirs begin, and the last is the halves' shares of its weight.
template <class Action>
void Cells::for_each_whole(std::size_t width, const Action& action) const {
    for (u32 index = regions(); index-- > 0;) {
        const u32 lower = regions_[index].halves;
        if (lower == 0) continue;
        action(index * width, lower * width, (lower + 1) * width,
               std::pair{weight_of(lower) / weight_of(index), weight_of(lower + 1) / weight_of(index)});
    }
}

void Cells::smooth(std::span<double> means, std::size_t width) const {
    for_each_whole(width, [&](std::size_t whole, std::size_t lower, std::size_t upper, auto shares) {
        for (std::size_t i = 0; i < width; ++i)
            means[whole + i] = shares.first * means[lower + i] + shares.second * means[upper + i];
    });
    // The estimate of the region around a half counts as so many of its points.
    constexpr double prior_points = 0.5;
    for (u32 index = 0; index < regions(); ++index) {
        if (is_cell(index)) continue;
        for (const u32 half : {regions_[index].halves, regions_[index].halves + 1}) {
            const double prior = prior_points / (prior_points + regions_[half].count);
            for (std::size_t i = 0; i < width; ++i)
                means[half * width + i] =
                    (1 - prior) * means[half * width + i] + prior * means[index * width + i];
        }
    }
}

// A region's sum is shared between its halves as in a Polya tree: by what its cells show, as far as enough of
// them matter, and otherwise by the halves' weights.
void Cells::pool(std::span<double> means, std::size_t width) const {
    // The sum of the squares of the cells' shares of a region's sum. Its inverse counts those that matter.
    std::vector<double> concentrations(means.size(), 1);
    for_each_whole(width, [&](std::size_t whole, std::size_t lower, std::size_t upper, auto shares) {
        for (std::size_t i = 0; i < width; ++i) {
            means[whole + i] = shares.first * means[lower + i] + shares.second * means[upper + i];
            const double share = shares.first * means[lower + i] / (means[whole + i] + 1e-300);
            concentrations[whole + i] = math::square(share) * concentrations[lower + i] +
                                        math::square(1 - share) * concentrations[upper + i];
        }
    });
    constexpr double prior_cells = 10;
    const std::vector<double> observed(means.begin(), means.end());
    for (u32 index = 0; index < regions(); ++index) {
        if (is_cell(index)) continue;
        for (std::size_t i = 0, whole = index * width; i < width; ++i, ++whole) {
            const double evidence = observed[whole] > 0 ? 1 / (1 + prior_cells * concentrations[whole]) : 0;
            const double factor = evidence / (observed[whole] + 1e-300);
            for (const u32 half : {regions_[index].halves, regions_[index].halves + 1})
                means[half * width + i] = means[whole] * (1 - evidence + factor * observed[half * width + i]);
        }
    }
}

}  // namespace flambeau::guiding
