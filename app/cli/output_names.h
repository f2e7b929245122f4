#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/cli/inputs.h"

namespace flambeau::cli {

/// A different path for each input. `out` is empty, a folder, a pattern such as `out/%05d.png`, or a file
/// name.
std::vector<std::filesystem::path> output_paths(const std::vector<Input>& inputs, const std::string& out);

}  // namespace flambeau::cli
