// The rules of guided sampling for one walker. docs/sampling.md has the method.
//
// A primary walker plays the plain chaos game. Where the guide asks for it, any walker also starts secondary
// ones, so that a path is taken `boost` times as often as the plain game takes it. Every sample on that path
// then counts 1 / `boost`, whoever plots it. The picture's mean is therefore the same for any guide.
#pragma once

#include "render/program/walker.h"

namespace flambeau {

/// The weight of a typical sample. It leaves whole numbers for the lighter samples of dim areas.
inline constexpr float typical_weight = 256;

/// An xform, and one of the equal slices into which the range of one of its random numbers is cut. A slice of
/// `julia` is one of its roots.
struct Branch {
    static constexpr u32 primary_bit = 1U << 24;

    u32 bits = 0;

    FLAMBEAU_INLINE static Branch of(u32 xform, u32 slice) { return {xform | slice << 16}; }
    FLAMBEAU_INLINE u32 xform() const { return bits & 0xffffU; }
    FLAMBEAU_INLINE u8 slice() const { return static_cast<u8>(bits >> 16); }

    /// Whether the walker that takes it is the primary one.
    FLAMBEAU_INLINE bool is_primary() const { return (bits & primary_bit) != 0; }
    FLAMBEAU_INLINE Branch as_primary() const { return {bits | primary_bit}; }
};

/// How an xform is cut into branches.
struct alignas(4) Slicing {
    u16 step = 0;  ///< The step whose first random number is sliced, counted from the xform's first.
    u16 slices = 1;

    /// Returns a uniform word of the slice, given one of the whole range.
    FLAMBEAU_INLINE u32 word_in(u32 slice, u32 word) const {
        const u32 width = 0xffffffffU / slices;
        return slice * width + multiply_high(word, width);
    }
};

/// A branch that is boosted in some cell. Its numbers are the upper halves of floats.
struct alignas(8) BoostedBranch {
    u32 halves;
    Branch branch;

    /// Both numbers are rounded up.
    FLAMBEAU_INLINE static BoostedBranch of(Branch branch, float boost, float later) {
        const auto half = [](float value) { return (bit_cast<u32>(value) + 0xffffU) >> 16; };
        return {half(boost) << 16 | half(later), branch};
    }

    FLAMBEAU_INLINE float boost() const { return bit_cast<float>(halves & 0xffff0000U); }

    /// A bound on the cell's later secondaries, for a walker of boost 1. It is zero in the last branch alone.
    FLAMBEAU_INLINE float later() const { return bit_cast<float>(halves << 16); }
};

/// A point of the plane, squashed into a square of 2^32 steps a side.
struct CellKey {
    u32 x, y;

    template <class Real>
    FLAMBEAU_INLINE static CellKey of(Vec2<Real> point) {
        const auto squashed = [](Real value) {
            // A point that has stalled may be NaN.
            const Real share = math::abs(value) < Real(1e38) ? value / (1 + math::abs(value)) : 1;
            // A little less than 2^31 keeps a quotient that was rounded up from overflowing.
            return static_cast<u32>(static_cast<int>(share * Real(0x1.ffffp30))) ^ 0x80000000U;
        };
        return {squashed(point.x), squashed(point.y)};
    }
};

/// Divides the plane into cells. The root has 256 x 256 entries and any other node 4 x 4. An entry is the
/// place of a node, or a cell's number with `is_cell` added.
struct CellTree {
    static constexpr u32 root_bits = 8;
    static constexpr u32 node_bits = 2;
    static constexpr u32 is_cell = 0x80000000U;

    const u32* entries;

    /// Returns a key's place in a node of so many bits a side, and drops those bits from the key.
    template <u32 Bits>
    FLAMBEAU_INLINE static u32 take_place(CellKey& key) {
        const u32 place = key.y >> (32 - Bits) << Bits | key.x >> (32 - Bits);
        key = {key.x << Bits, key.y << Bits};
        return place;
    }

    FLAMBEAU_INLINE u32 cell_of(CellKey key) const {
        u32 entry = entries[take_place<root_bits>(key)];
        while (entry < is_cell) entry = entries[entry + take_place<node_bits>(key)];
        return entry - is_cell;
    }
};

/// What a walker carries in a guided render.
struct Boost {
    float boost = 1;

    /// A factor for its samples' weights. It is above 1 if other secondaries were dropped for want of room.
    float scale = 1;
};

/// A guide as the back ends run it. A cell's number is the place of its first boosted branch.
struct GuideView {
    CellTree cells;
    const BoostedBranch* boosted;
    const Slicing* slicings;  ///< Each xform has one.
    const float* chances;     ///< The chance of each of an xform's branches, by instant, row and xform.
    const AffineMap<double>* cameras;  ///< Each instant has one.
    u32 xforms, rows;                  ///< Without xaos there is one row.
    float unit_weight;                 ///< The weight of a sample that is not boosted.
    float dither;                      ///< A float's step in bins, if its grid would show. Otherwise zero.

    FLAMBEAU_INLINE const float* chances_after(Life life, u32 instant) const {
        return chances + (u64{instant} * rows + (rows > 1 ? life.xaos_row() : 0)) * xforms;
    }

    /// Returns a primary walker's next branch.
    FLAMBEAU_INLINE Branch pick(const Picker& picker, Life life, u32 xform_word, u32 slice_word) const {
        const u32 xform = picker.pick(life, xform_word);
        return Branch::of(xform, multiply_high(slice_word, slicings[xform].slices)).as_primary();
    }
};

/// What comes of one boosted branch for one walker.
struct SplitOutcome {
    Branch branch;
    float boost;      ///< The boost of any walker that takes the branch from here.
    bool is_started;  ///< Whether a secondary takes it.
    bool is_own;      ///< Whether the walker is the primary, and takes it itself.
    bool is_last;     ///< Whether the cell's later branches can be skipped.
};

/// A walker's way through the boosted branches of its cell. One draw serves them all, as in systematic
/// resampling.
struct Split {
    u32 next;  ///< The place of the next boosted branch.
    float boost;
    float draw;  ///< It begins as a uniform number.
    Branch own;  ///< A primary's next branch, until that has been met. Otherwise it is empty.

    /// Takes the branch that is at `next`, with its chance.
    FLAMBEAU_INLINE SplitOutcome advance(BoostedBranch entry, float chance) {
        ++next;
        // Two walkers from one point on one branch would plot the same samples, so the most that a boost can
        // do is make the branch certain.
        const float wanted = math::min(entry.boost(), boost / chance);
        // Of the `boost` walkers here, the primary takes the branch by its chance. The rest make up `wanted`.
        draw -= chance * (wanted - 1) / math::max(boost - chance, 1e-20F);
        const bool is_drawn = draw < 0;
        draw += is_drawn ? 1.0F : 0.0F;
        const bool is_own = own.bits == entry.branch.as_primary().bits;
        const float later = entry.later();
        const bool may_start = draw * boost < later;
        const bool goes_on =
            (static_cast<int>(may_start) | static_cast<int>(both(own.is_primary(), later != 0))) != 0;
        own.bits = is_own ? 0 : own.bits;
        return {entry.branch, wanted, both(is_drawn, !is_own), is_own, !goes_on};
    }
};

}  // namespace flambeau
