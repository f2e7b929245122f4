#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "base/portable.h"

namespace flambeau {

/// Sixteen hexadecimal digits that tell texts apart and show damage, but do not resist forgery (FNV-1a).
inline std::string digest_of(std::string_view bytes) {
    u64 digest = 0xcbf29ce484222325ULL;
    for (const char byte : bytes) digest = (digest ^ static_cast<u8>(byte)) * 0x100000001b3ULL;
    return fmt::format("{:016x}", digest);
}

}  // namespace flambeau
