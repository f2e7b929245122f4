// Stills that are too long or too large to be drawn in one go.
#pragma once

#include <limits>

#include "render/jobs/checkpoint_index.h"
#include "render/jobs/poster.h"

namespace flambeau::jobs {

struct LongRender {
    static constexpr double endless = std::numeric_limits<double>::infinity();

    std::filesystem::path checkpoint;
    double save_every = 300;  ///< Seconds.
    double time_limit = endless;
    Shard shard{};
};

/// Draws each band straight into the picture, with no checkpoint.
Picture draw_in_bands(const Poster& poster, double time_limit, BandRenderer& renderer,
                      const Progress& progress);

/// Brings the checkpoint, which may exist, up to the genome's quality or as far as the time allows.
/// `announce` is told what is there before anything is added. If `progress` asks to stop, the round is
/// finished and saved, and then `Cancelled` is thrown.
CheckpointIndex fill_checkpoint(const LongRender& job, BandRenderer& renderer,
                                const std::function<void(const CheckpointIndex&)>& announce,
                                const Progress& progress);

}  // namespace flambeau::jobs
