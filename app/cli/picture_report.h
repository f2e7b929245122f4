#pragma once

#include "app/cli/picture_options.h"

namespace flambeau::cli {

/// Warns of what is amiss with a picture that has been written, and sums it up. `place` is its flame's.
void report_picture(const jobs::Picture& picture, const std::string& place, const std::string& label,
                    const PictureOptions& request, double seconds);

}  // namespace flambeau::cli
