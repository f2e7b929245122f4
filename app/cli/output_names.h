#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/cli/inputs.h"

namespace flambeau::cli {

/// Fills in the first %d or %0Nd, if there is one. Any other percent sign is text, and never reaches printf.
std::optional<std::string> numbered(const std::string& pattern, long long number);

/// A different path for each input. `out` is empty, a folder, a pattern such as `out/%05d.png`, or a file
/// name.
std::vector<std::filesystem::path> output_paths(const std::vector<Input>& inputs, const std::string& out);

}  // namespace flambeau::cli
