#pragma once

#include <string_view>

namespace flambeau::formats {

/// What a file is that holds no flame that we read, such as "compressed: unpack it first". It is
/// empty if its start does not tell.
std::string_view describe_other_format(std::string_view bytes);

}  // namespace flambeau::formats
