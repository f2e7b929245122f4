// The benchmark's figures for its flames, as text.
#pragma once

#include <nlohmann/json.hpp>

namespace flambeau::cli {

using Json = nlohmann::ordered_json;

/// Returns the geometric mean of a figure, or null unless every flame has it.
Json geometric_mean(const Json& flames, const char* key);

void print_flames(const Json& flames, bool is_on_card);

}  // namespace flambeau::cli
