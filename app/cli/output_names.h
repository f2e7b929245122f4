#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/cli/inputs.h"

namespace flambeau::cli {

struct OutputName {
    std::filesystem::path path;
    std::string note;  ///< A note for the user, if a file that is kept has the usual name.
};

/// Returns a different path for each input. `out` is empty, a folder, a pattern such as `out/%05d.png`, or a
/// file name. One that we make up is none of `files`, and replaces nothing but a PNG that we drew.
std::vector<OutputName> output_names(const std::vector<Input>& inputs, const std::string& out,
                                     const jobs::InputFiles& files);

}  // namespace flambeau::cli
