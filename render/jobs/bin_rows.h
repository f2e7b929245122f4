// A row of histogram bins as a checkpoint stores it. See docs/files.md.
#pragma once

#include <string>
#include <string_view>

#include "render/develop/bin_sums.h"

namespace flambeau::jobs {

std::string pack_row(std::span<const BinSums> row);

/// Adds packed bins to the row. Returns false if the bytes are not a row of that length.
bool add_packed_row(std::string_view bytes, std::span<BinSums> row);

}  // namespace flambeau::jobs
