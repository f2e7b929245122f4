// What `render` and `merge` print about a still.
#pragma once

#include "app/cli/picture_options.h"
#include "render/jobs/still.h"

namespace flambeau::cli {

/// Returns words such as "12 parts of up to 90 rows, needing 300 MiB on the host".
std::string describe(const jobs::PartSizes& sizes);

/// Warns of what is amiss with a picture that has been written, and sums it up. `place` is its flame's.
void report_picture(const jobs::StillReport& picture, const std::string& place, const std::string& label,
                    const PictureOptions& request, double seconds);

/// Warns if a time limit left a checkpoint that is being merged incomplete.
void report_merged(const jobs::CheckpointStatus& status);

}  // namespace flambeau::cli
