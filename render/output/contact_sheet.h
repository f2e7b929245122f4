#pragma once

#include <span>

#include "render/image.h"

namespace flambeau {

/// Returns opaque 8-bit pictures in a grid, each with its index below it.
Image contact_sheet(std::span<const Image> pictures);

/// This labels each picture with its entry of `numbers`.
Image contact_sheet(std::span<const Image> pictures, std::span<const std::size_t> numbers);

}  // namespace flambeau
