#pragma once

#include <optional>

#include "genome/genome.h"

namespace flambeau::cli {

/// Returns the iterations that flam3-render makes in a second on that many threads, or nothing if it is not
/// installed or fails.
std::optional<double> flam3_rate(Genome genome, int threads);

}  // namespace flambeau::cli
