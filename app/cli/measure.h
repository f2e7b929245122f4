// What `flambeau bench` finds out about one flame.
#pragma once

#include <optional>

#include "render/renderer.h"

namespace flambeau::cli {

/// The median timings of some renders.
struct Timing {
    Plan plan;
    Tally tally;

    bool is_specialised() const { return plan.binding == KernelBinding::specialised; }
    double rate() const { return static_cast<double>(tally.iterations) / tally.iterate_seconds; }
};

struct Measurement {
    Timing own;                 ///< The timing as `render` draws with the same options.
    double first_seconds = 0;   ///< The time to start the first picture and get its kernel.
    double encode_seconds = 0;  ///< The time to encode a PNG.
    std::optional<double> prebuilt_rate, specialised_rate;  ///< A card's rates. One is that of `own`.
    std::optional<double> limit_rate, plain_rate, flam3_rate;

    /// The RMS difference between two seeds' pictures, over that of plain plotting.
    std::optional<double> noise_ratio;
};

/// Without `compares`, the rates and the noise of other ways to draw are left out.
Measurement measure(Genome genome, RenderOptions options, int runs, bool compares);

}  // namespace flambeau::cli
