// What a pilot has learned of where a view's samples come from. docs/sampling.md has the method.
#pragma once

#include <span>
#include <vector>

#include "render/program/compile.h"
#include "render/program/guided_walker.h"

namespace flambeau {

/// A guide decides only how noisy a picture is, so any guide can be used with any flame.
struct Guide {
    std::vector<u32> cells;  ///< The entries of a `CellTree`. There are none if the sampling is plain.
    std::vector<BoostedBranch>
        boosted;  ///< Each cell's branches, of which only the last has a `later` of zero.
    std::vector<Slicing> slicings;

    /// A step of a primary walker stands for 2^`stride_bits` iterations.
    int stride_bits = 0;

    /// A typical sample counts as 2^-`boost_bits` of a plain one.
    int boost_bits = 0;

    /// Returns a guide that boosts nothing. Its samples have weights, as any guide's do.
    static Guide unboosted();

    bool is_plain() const { return cells.empty(); }
};

/// With more, a typical sample's weight would be lost in rounding.
inline constexpr int most_boost_bits = 60;

/// A guide's tables for one program.
class GuideTables {
public:
    /// The guide must outlive the tables.
    template <class Real>
    GuideTables(const Guide& guide, const Program<Real>& program, std::span<const Genome> instants,
                const Layout& layout);

    /// Returns the view whose pointers are what `place(table)` gives for each table.
    template <class Place>
    GuideView view(const Place& place) const {
        GuideView view = numbers_;
        view.cells = {place(guide_->cells)};
        view.boosted = place(boosted_);
        view.slicings = place(slicings_);
        view.chances = place(chances_);
        view.cameras = place(cameras_);
        return view;
    }

    GuideView view() const {
        return view([](const auto& table) { return table.data(); });
    }

    const Guide& guide() const { return *guide_; }

    /// Makes samples be spread by a float's step, which is so many bins.
    void set_dither(double bins) { numbers_.dither = static_cast<float>(bins); }

private:
    void bound_later_secondaries();

    const Guide* guide_;
    GuideView numbers_{};
    std::vector<BoostedBranch> boosted_;
    std::vector<Slicing> slicings_;
    std::vector<float> chances_;
    std::vector<AffineMap<double>> cameras_;
};

}  // namespace flambeau
