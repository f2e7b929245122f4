// What `flambeau bench` finds out about one flame.
#pragma once

#include <optional>

#include "render/renderer.h"

namespace flambeau::cli {

/// Medians over some renders.
struct Timing {
    Plan plan;
    Tally tally;

    bool is_specialised() const { return plan.binding == KernelBinding::specialised; }
    double rate() const { return static_cast<double>(tally.iterations) / tally.iterate_seconds; }
};

struct Measurement {
    Timing own;                 ///< As `render` draws it with the same options.
    double first_seconds = 0;   ///< To start the first picture, which includes getting its kernel.
    double encode_seconds = 0;  ///< To PNG.
    std::optional<double> prebuilt_rate, specialised_rate;  ///< On a card. One is that of `own`.
    std::optional<double> limit_rate, plain_rate, flam3_rate;

    /// The RMS difference between two seeds' pictures, over that of plain plotting.
    std::optional<double> noise_ratio;
};

/// Without `compares`, the rates and the noise of other ways to draw are left out.
Measurement measure(const Genome& genome, RenderOptions options, int runs, bool compares);

}  // namespace flambeau::cli
