#pragma once

#include <array>
#include <string_view>

#include "base/portable.h"

namespace flambeau {

/// Whose meaning a file's attributes have.
enum class Dialect : u8 {
    automatic,  ///< Only readers take it. It means the dialect of the program that wrote the file.
    flam3,
    apophysis,
    fractorium,
    jwildfire,
};

constexpr auto names_of(Dialect /*tag*/) {
    return std::to_array<std::string_view>({"auto", "flam3", "apophysis", "fractorium", "jwildfire"});
}

constexpr std::string_view name_of(Dialect dialect) {
    return names_of(dialect).at(static_cast<std::size_t>(dialect));
}

}  // namespace flambeau
