// Chooses the walkers of a guided cohort's next step. A loop for each walker, down the tree of cells or along
// its cell's branches, would end unpredictably. So all walkers take each level or branch together.
#pragma once

#include "render/cpu/branch_stepper.h"
#include "render/cpu/selection.h"

namespace flambeau::cpu {

class Splitter {
public:
    /// A step has at most `capacity` walkers, of which `primaries` are primary.
    Splitter(u32 capacity, u32 primaries, Isa isa, WordSource& source);

    /// Returns the descents from the walkers, which have those origins. They last until the next call.
    template <class Real>
    std::span<const Descent> split(const GuideView& guide, const Picker& picker, u32 instant,
                                   const WalkerArrays<Real>& walkers, std::span<const Descent> origins);

private:
    // The splits of some walkers, as an array for each member.
    struct Splits {
        explicit Splits(std::size_t count)
            : next(count), own(count), walker(count), boost(count), draw(count) {}

        std::vector<u32> next, own, walker;
        std::vector<float> boost, draw;
    };

    template <class Real>
    void find_cells(const CellTree& tree, const WalkerArrays<Real>& walkers, u32 count);

    void begin(const GuideView& guide, const Picker& picker, const Life* lives,
               std::span<const Descent> origins);

    template <class Padded>
    void advance(std::size_t count, Padded padded);

    void gather(const GuideView& guide, u32 instant, const Life* lives, std::span<const u16> places);
    void record(std::size_t count, std::span<const Descent> origins);
    void drop_surplus();

    u32 capacity_, primaries_;
    Isa isa_;
    WordSource& source_;
    std::vector<u32> key_x_, key_y_, words_;
    Splits splits_, spare_;
    std::vector<BoostedBranch> entries_;
    std::vector<float> chances_, boosts_;
    std::vector<u16> own_descents_;  // The place of each primary's descent.
    Selection going_on_, started_, own_;
    std::vector<Descent> descents_;
    std::size_t count_ = 0;  // The descents so far.
};

}  // namespace flambeau::cpu
