// A text file's name and content, and the places of the flames in it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace flambeau::formats {

inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20;
inline constexpr std::size_t max_flame_bytes = std::size_t{32} << 20;
inline constexpr std::size_t max_flame_items = 500'000;  ///< It counts elements and attributes.
inline constexpr std::size_t max_flames = 1'000'000;
inline constexpr std::size_t max_depth = 256;

/// An error whose message begins with its file and line.
class PlacedError : public Error {
public:
    PlacedError(std::string_view file, std::size_t line, std::string_view cause);
};

struct FlameSpan {
    std::size_t begin, end;
    std::size_t line;     ///< The line on which the flame begins.
    std::string problem;  ///< The message, if it cannot be read.
};

/// Finds the flame elements, whatever surrounds them or is wrong with their neighbours, and checks the limits
/// before any tree is built. It builds none itself.
std::vector<FlameSpan> find_flames(std::string_view text, std::string_view file);

/// Throws an error that names the file's format, or else gives that cause.
[[noreturn]] void refuse_other_format(std::string_view bytes, std::string_view file,
                                      std::string_view otherwise);

/// The number of line ends, of any system's kind.
std::size_t count_lines(std::string_view text);

}  // namespace flambeau::formats
