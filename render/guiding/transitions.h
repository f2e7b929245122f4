#pragma once

#include <functional>

#include "render/guiding/cells.h"

namespace flambeau::guiding {

/// Where a branch takes a point.
struct Successor {
    CellKey key;
    float worth;  ///< The worth of the sample that it plots.
};

/// Points that stand for where walkers go, and where each branch takes them.
struct Transitions {
    std::vector<WeightedKey>
        points;  ///< A weight is the share of plain iterations that the point stands for.
    std::vector<Branch> branches;
    std::vector<u32> first_branches;    ///< The place of each xform's first branch.
    std::vector<Successor> successors;  ///< Each point's, by each branch in turn.

    u32 place_of(Branch branch) const { return first_branches[branch.xform()] + branch.slice(); }
    const Successor& successor(u32 point, std::size_t branch) const {
        return successors[point * branches.size() + branch];
    }
};

struct PilotWorkers {
    int threads;
    std::function<void()> poll;  ///< It is called now and then, and may throw.
};

}  // namespace flambeau::guiding
