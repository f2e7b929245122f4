// Adds one thread's samples to the histogram.
#pragma once

#include <span>
#include <vector>

#include "render/develop/histogram.h"
#include "render/program/walker.h"

namespace flambeau::solid {
struct Surface;
}  // namespace flambeau::solid

namespace flambeau::cpu {

/// A sample's place in the palette and its xform, in one word.
struct SampleColor {
    static constexpr u32 xform_bits = 12;

    u32 bits;

    FLAMBEAU_INLINE static SampleColor of(u32 place, u32 xform) { return {place << xform_bits | xform}; }
    FLAMBEAU_INLINE u32 place() const { return bits >> xform_bits; }
    FLAMBEAU_INLINE u32 xform() const { return bits % (1U << xform_bits); }
};

struct Destination {
    HistogramView sums;
    bool is_shared;  ///< Whether other threads may add to `sums.packed`. They may always add to the rest.
    const solid::Surface* surface = nullptr;  ///< If there is one, the samples go to it and are not summed.
};

/// A step's samples.
struct Samples {
    std::vector<u32> bins;
    std::vector<SampleColor> colors;
    u32 count = 0;
    u32 landed = 0;  ///< The number of samples in the histogram. The others have `no_color`.
};

/// Adds samples to the histogram. It fetches each step's bins while it adds those of the step before.
class Plotter {
public:
    /// `palette` ends with its empty shade, and `weights` are the xforms'. A step has at most `capacity`
    /// samples.
    Plotter(const Destination& destination, std::span<const Shade> palette, std::span<const u32> weights,
            u32 capacity);

    /// Returns the colour of a sample that missed. Its bin may be any, and adding it there costs less than a
    /// branch.
    SampleColor no_color() const { return SampleColor::of(256 * static_cast<u32>(palette_.size() - 1), 0); }

    /// Returns the samples that are to be filled in before `plot`.
    Samples& next() { return next_; }

    /// Without `waits`, the samples are added at once and nothing is fetched ahead.
    void plot(bool waits);

    void flush();

private:
    // How a sample's colour is found. Each is more general, and slower, than the one before.
    enum class Coloring : u8 {
        stepped,  // All weights are full, no hits are hidden, and the palette's entries are not blended.
        blended,  // All weights are full, and no hits are hidden.
        weighted,
    };

    // A `Shade` with its four channels in one word, for which one multiplication blends them all.
    struct WideShade {
        u64 levels, slope;
    };

    template <Coloring How, bool IsShared>
    void add_waiting() const;

    template <Coloring How>
    void add_waiting() const;

    void drop_misses();

    Destination destination_;
    std::span<const Shade> palette_;
    std::span<const u32> weights_;
    Coloring coloring_ = Coloring::stepped;
    std::vector<WideShade> wide_shades_;
    std::vector<u64> digits_;  // The packed digits of each entry, unblended.
    Samples waiting_, next_;
};

}  // namespace flambeau::cpu
