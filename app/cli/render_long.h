// What `render` does with a checkpoint, a shard, or a limit on time or memory.
#pragma once

#include "app/cli/inputs.h"
#include "app/cli/long_options.h"
#include "app/cli/picture_options.h"

namespace flambeau::cli {

/// False, having done nothing, if the picture needs none of this and is to be drawn in one go.
bool render_long(const Drawable& flame, const std::filesystem::path& path, const std::string& label,
                 const PictureOptions& request, const LongOptions& options, Renderer& renderer);

}  // namespace flambeau::cli
