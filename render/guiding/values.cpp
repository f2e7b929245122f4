#include "render/guiding/values.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/system.h"

namespace flambeau::guiding {
namespace {

// Value iteration. A region has a value for each row of chances, which is that of a walker before its pick.
class Values {
public:
    Values(const Transitions& transitions, const Cells& cells, const GuideView& tables, u32 instant,
           const PilotWorkers& workers)
        : cells_(cells),
          branches_(transitions.branches),
          xforms_(tables.xforms),
          rows_(tables.rows),
          chances_(tables.chances_after(Life{0}, instant)),
          values_(std::size_t{cells.regions()} * rows_),
          links_(transitions.successors.size()) {
        for (u32 region = 0; region < cells.regions(); ++region) {
            if (cells.is_cell(region) && !cells.points_in(region).empty()) occupied_.push_back({region});
        }
        u32 first = 0;
        for (Occupied& cell : occupied_)
            cell.first_link =
                std::exchange(first, first + cells.points_in(cell.region).size() * branches_.size());
        worths_.resize(occupied_.size() * branches_.size());
        constexpr std::size_t shares = 16;
        parallel_for(
            shares, workers.threads,
            [&](std::size_t share) {
                for (std::size_t i = share * occupied_.size() / shares;
                     i < (share + 1) * occupied_.size() / shares; ++i)
                    link(i, transitions);
            },
            workers.poll);
    }

    /// Carries the values one step further back along the paths. Returns the sum of their roots.
    double sweep() {
        std::vector<double> next(values_.size());
        std::vector<double> by_xform(xforms_);
        for (std::size_t i = 0; i < occupied_.size(); ++i) {
            const Occupied& cell = occupied_[i];
            // A value that fades for ever would end among the slow denormal numbers.
            constexpr double least = 1e-100;
            if (rows_ == 1) {
                double sum = cell.worth;
                for (const Link& link : links_of(cell)) sum += double{link.discounted} * values_[link.value];
                next[cell.region] = sum > least ? sum : 0;
                continue;
            }
            std::ranges::fill(by_xform, 0);
            for_each_term(i, [&](u32 branch, double term) { by_xform[branches_[branch].xform()] += term; });
            for (u32 row = 0; row < rows_; ++row) {
                double sum = 0;
                for (u32 x = 0; x < xforms_; ++x)
                    sum += math::square(double{chances_[row * xforms_ + x]}) * by_xform[x];
                next[std::size_t{cell.region} * rows_ + row] = sum > least ? sum : 0;
            }
        }
        cells_.smooth(next, rows_);
        std::swap(values_, next);
        double roots = 0;
        for (const Occupied& cell : occupied_) roots += std::sqrt(values_[std::size_t{cell.region} * rows_]);
        return roots;
    }

    /// Returns the value of having taken each branch from each cell that has points.
    std::vector<double> by_branch() const {
        std::vector<double> all(cells_.regions() * branches_.size());
        for (std::size_t i = 0; i < occupied_.size(); ++i) {
            double* const own = &all[occupied_[i].region * branches_.size()];
            for_each_term(i, [&](u32 branch, double term) { own[branch] += term; });
        }
        return all;
    }

    /// The multiplications of a sweep.
    double sweep_cost() const {
        return static_cast<double>(links_.size() + occupied_.size() * rows_ * xforms_);
    }

private:
    // A share of a cell's points that a branch takes to one other cell.
    struct Link {
        u32 value;  // The place of that cell's value, for the row that follows the branch.
        u32 branch;
        float share;
        float discounted;  // The share times the branch's chance squared, without xaos.
    };

    struct Occupied {
        u32 region;
        u32 first_link = 0, links = 0;
        double worth = 0;  // The discounted worth of all branches, without xaos.
    };

    std::span<const Link> links_of(const Occupied& cell) const {
        return {&links_[cell.first_link], cell.links};
    }

    template <class Add>
    void for_each_term(std::size_t index, const Add& add) const {
        for (u32 branch = 0; branch < branches_.size(); ++branch)
            add(branch, double{worths_[index * branches_.size() + branch]});
        for (const Link& link : links_of(occupied_[index]))
            add(link.branch, double{link.share} * values_[link.value]);
    }

    void link(std::size_t index, const Transitions& transitions) {
        Occupied& cell = occupied_[index];
        const CellTree tree{cells_.tree().data()};
        Link* const links = &links_[cell.first_link];
        const double scale = 1 / cells_.weight_of(cell.region);
        for (u32 branch = 0; branch < branches_.size(); ++branch) {
            const u32 xform = branches_[branch].xform();
            const float discount = math::square(chances_[xform]);
            float& worth = worths_[index * branches_.size() + branch];
            const u32 first = cell.links;
            for (const u32 point : cells_.points_in(cell.region)) {
                const Successor& successor = transitions.successor(point, branch);
                const auto share = static_cast<float>(scale * double{transitions.points[point].weight});
                worth += share * successor.worth;
                const u32 value = tree.cell_of(successor.key) * rows_ + (rows_ > 1 ? xform + 1 : 0);
                if (cell.links == first || links[cell.links - 1].value != value)
                    links[cell.links++] = {value, branch, 0, 0};
                links[cell.links - 1].share += share;
                links[cell.links - 1].discounted += share * discount;
            }
            cell.worth += double{discount} * double{worth};
        }
    }

    const Cells& cells_;
    std::span<const Branch> branches_;
    u32 xforms_, rows_;
    const float* chances_;
    std::vector<double> values_;
    std::vector<Link> links_;
    std::vector<Occupied> occupied_;
    std::vector<float> worths_;  // The mean worth of each branch from each occupied cell.
};

// Whether the branch scatters neighbours nearly as widely as strangers, as a blur does.
bool scatters(const Transitions& transitions, const Cells& cells, std::size_t branch) {
    const std::span<const u32> order = cells.points_in(0);
    if (order.size() < 2) return false;
    const auto gap = [&](std::size_t one, std::size_t other) {
        const CellKey a = transitions.successor(order[one], branch).key;
        const CellKey b = transitions.successor(order[other], branch).key;
        return std::abs(1.0 * a.x - b.x) + std::abs(1.0 * a.y - b.y);
    };
    constexpr std::size_t pairs = 256;
    double neighbours = 0;
    double strangers = 0;
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        const std::size_t at = pair * (order.size() - 1) / pairs;
        neighbours += gap(at, at + 1);
        strangers += gap(at, (at + order.size() / 2) % order.size());
    }
    return neighbours > 0.3 * strangers;
}

}  // namespace

std::vector<double> branch_values(const Transitions& transitions, const Cells& cells, const GuideView& tables,
                                  u32 instant, const PilotWorkers& workers) {
    Values values(transitions, cells, tables, instant, workers);
    // The first steps back hold most of the sum, so a few more are taken before it is trusted.
    constexpr int fewest_sweeps = 12;
    const auto most_sweeps =
        static_cast<int>(std::clamp<double>(2e8 / values.sweep_cost(), fewest_sweeps, 64));
    double before = 0;
    for (int sweeps = 1; sweeps <= most_sweeps; ++sweeps) {
        const double sum = values.sweep();
        if (sum <= 1.0001 * std::exchange(before, sum) && sweeps >= fewest_sweeps) break;
        if (workers.poll) workers.poll();
    }
    std::vector<double> all = values.by_branch();
    const std::size_t branches = transitions.branches.size();
    std::vector<std::size_t> scattering;
    for (std::size_t branch = 0; branch < branches; ++branch) {
        if (scatters(transitions, cells, branch)) scattering.push_back(branch);
    }
    const auto for_each_scattering = [&](const auto& action) {
        for (std::size_t region = 0, at = 0; region < cells.regions(); ++region) {
            for (const std::size_t branch : scattering) action(all[region * branches + branch], at++);
        }
    };
    std::vector<double> pooled(cells.regions() * scattering.size());
    for_each_scattering([&](double value, std::size_t at) { pooled[at] = value; });
    cells.smooth(all, branches);
    cells.pool(pooled, scattering.size());
    for_each_scattering([&](double& value, std::size_t at) { value = pooled[at]; });
    return all;
}

}  // namespace flambeau::guiding
