#pragma once

#include <span>

#include "render/image.h"

namespace flambeau {

/// Returns opaque 8-bit pictures in a grid, each with its index below it.
Image contact_sheet(std::span<const Image> pictures);

}  // namespace flambeau
