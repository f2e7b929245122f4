#pragma once

#include <optional>
#include <string>

#include "rng/engine_kind.h"

namespace flambeau::cli {

struct StreamRequest {
    rng::EngineKind engine = rng::EngineKind::mwc;
    u64 seed = 0;
    std::optional<std::string> state;  ///< Raw state words with commas, in place of the seed.
    u64 skip = 0;
    u64 subsequence = 0;
    u32 streams = 1;
    std::optional<u64> count;  ///< The outputs of all streams together. By default there is no end.
    bool raw = false;
};

/// Writes a generator's outputs to standard output.
void write_stream(const StreamRequest& request);

}  // namespace flambeau::cli
