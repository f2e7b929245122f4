#include "render/program/guide.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace flambeau {

Guide Guide::unboosted() {
    return {std::vector<u32>(1U << 2 * CellTree::root_bits, CellTree::is_cell),
            {BoostedBranch::of({}, 1, 0)},
            {}};
}

namespace {

// Returns the chance of each xform of the instant, for each row of its picks in turn.
template <class Real>
std::vector<float> xform_chances(const Program<Real>& program, const Instant<Real>& instant) {
    const u32 count = instant.xform_count;
    const u32 rows = instant.has_xaos != 0 ? count + 1 : 1;
    const u32 height = pick_grain >> instant.column_bits;
    std::vector<float> chances(std::size_t{rows} * count);
    const Alias* alias = &program.aliases[instant.first_alias];
    for (u32 row = 0; row < rows; ++row) {
        const auto add = [&](u32 xform, u32 share) {
            if (share != 0) chances[row * count + xform] += static_cast<float>(share) / pick_grain;
        };
        for (u32 column = 0; column < 1U << instant.column_bits; ++column, ++alias) {
            add(column, alias->threshold);
            add(alias->other, height - alias->threshold);
        }
    }
    return chances;
}

}  // namespace

template <class Real>
GuideTables::GuideTables(const Guide& guide, const Program<Real>& program, std::span<const Genome> instants,
                         const Layout& layout)
    : guide_(&guide), boosted_(guide.boosted), slicings_(guide.slicings) {
    bool has_xaos = false;
    for (const Instant<Real>& instant : program.instants) {
        slicings_.resize(std::max<std::size_t>(slicings_.size(), instant.xform_count));
        has_xaos = has_xaos || instant.has_xaos != 0;
    }
    const auto xforms = static_cast<u32>(slicings_.size());
    numbers_.xforms = xforms;
    numbers_.rows = has_xaos ? xforms + 1 : 1;
    numbers_.unit_weight = std::ldexp(typical_weight, guide.boost_bits + guide.stride_bits);
    for (const Instant<Real>& instant : program.instants) {
        const std::vector<float> own = xform_chances(program, instant);
        const u32 count = instant.xform_count;
        for (u32 row = 0; row < numbers_.rows; ++row) {
            const std::size_t first = row < own.size() / count ? std::size_t{row} * count : 0;
            for (u32 i = 0; i < xforms; ++i)
                chances_.push_back(i < count ? own[first + i] / static_cast<float>(slicings_[i].slices) : 0);
        }
    }
    for (const Genome& genome : instants)
        cameras_.insert(cameras_.end(), program.instants.size() / instants.size(),
                        camera_map(genome.camera, layout));
    bound_later_secondaries();
    // The card reads one ahead.
    boosted_.emplace_back();
}

// A walker of boost b starts a branch of chance p by at most p (wanted - 1) / (b - p), and b - p is at least
// b (1 - p).
void GuideTables::bound_later_secondaries() {
    std::vector<float> odds(numbers_.xforms);
    for (std::size_t i = 0; i < chances_.size(); ++i) {
        float& most = odds[i % odds.size()];
        most = std::max(most, chances_[i] / std::max(1 - chances_[i], 1e-6F));
    }
    float later = 0;
    for (BoostedBranch& entry : std::views::reverse(boosted_)) {
        if (entry.later() == 0) later = 0;
        entry = BoostedBranch::of(entry.branch, entry.boost(), later);
        // Only a cell's last branch may have a bound of zero.
        later += odds[entry.branch.xform()] * (entry.boost() - 1) + 1e-30F;
    }
}

template GuideTables::GuideTables(const Guide&, const Program<float>&, std::span<const Genome>,
                                  const Layout&);
template GuideTables::GuideTables(const Guide&, const Program<double>&, std::span<const Genome>,
                                  const Layout&);

}  // namespace flambeau
