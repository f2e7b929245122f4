// Cells that halve the plane again and again, until each has only a few of the pilot's points.
#pragma once

#include <span>
#include <vector>

#include "render/program/guided_walker.h"

namespace flambeau::guiding {

struct WeightedKey {
    CellKey key;
    float weight;
};

class Cells {
public:
    explicit Cells(std::span<const WeightedKey> points);

    /// Cells are numbered together with the larger regions that hold them, each of which comes before its
    /// halves.
    u32 regions() const { return static_cast<u32>(regions_.size()); }
    bool is_cell(u32 region) const { return regions_[region].halves == 0; }

    /// Returns the indices of the region's points.
    std::span<const u32> points_in(u32 region) const {
        return std::span(order_).subspan(regions_[region].first, regions_[region].count);
    }

    double weight_of(u32 region) const { return regions_[region].weight; }

    /// The entries of a `CellTree` that gives a cell's number among the regions.
    const std::vector<u32>& tree() const { return tree_; }

    /// Takes `width` means for each cell that has points, and leaves estimates for every region. A few points
    /// may miss a small part of a cell that matters, so its estimate leans on those of the regions around it.
    void smooth(std::span<double> means, std::size_t width) const;

    /// Does the same for means that are mostly chance, and so need far more points.
    void pool(std::span<double> means, std::size_t width) const;

private:
    struct Region {
        u32 first, count;
        u32 halves = 0;  // The first half's number. The second follows it.
        double weight = 0;
    };

    struct Place {
        u32 node, side_bits, depth, x, y;
    };

    void fill_tree(u32 region, Place place);

    template <class Action>
    void for_each_whole(std::size_t width, const Action& action) const;

    std::vector<Region> regions_;
    std::vector<u32> order_, tree_;
};

}  // namespace flambeau::guiding
