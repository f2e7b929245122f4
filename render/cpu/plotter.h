// One thread's way into the histogram.
#pragma once

#include <span>
#include <vector>

#include "render/histogram.h"
#include "render/walker.h"

namespace flambeau::cpu {

/// A sample's place in the palette and its xform, in one word.
struct Paint {
    static constexpr u32 xform_bits = 12;

    u32 bits;

    FLAMBEAU_INLINE static Paint of(u32 place, u32 xform) { return {place << xform_bits | xform}; }
    FLAMBEAU_INLINE u32 place() const { return bits >> xform_bits; }
    FLAMBEAU_INLINE u32 xform() const { return bits % (1U << xform_bits); }
};

struct Destination {
    HistogramView sums;
    bool is_shared;  ///< Whether other threads may add to `sums.packed`. They may always add to the rest.
};

/// Samples wait in a queue while their bins are fetched.
class Plotter {
public:
    /// `weights` are the xforms'.
    Plotter(const Destination& destination, const Shade* palette, std::span<const u32> weights,
            bool prefetches);

    /// Leaves out those of `no_bin`, and returns the count of the rest.
    u32 plot(const u32* bins, const Paint* paints, u32 count);

    void flush();

private:
    struct Queued {
        u32 bin;
        Paint paint;
    };

    template <bool IsPlain, bool IsShared>
    void add_first(u32 count) const;

    void add_all_but(u32 kept);

    Destination destination_;
    const Shade* palette_;
    std::span<const u32> weights_;
    bool is_plain_;  // Whether all weights are full, and no hits are hidden.
    u32 ahead_;      // Of the sample that is added, the one whose bin is fetched.
    std::vector<Queued> queue_;
    u32 length_ = 0;
};

}  // namespace flambeau::cpu
