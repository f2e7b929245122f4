#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "base/portable.h"

namespace flambeau {

/// Returns the 64-bit FNV-1a hash as sixteen hexadecimal digits. It tells texts apart and shows damage, but
/// does not resist forgery. Frames and farms store these digests, so the values must never change.
inline std::string digest_of(std::string_view bytes) {
    u64 digest = 0xcbf29ce484222325ULL;
    for (const char byte : bytes) digest = (digest ^ static_cast<u8>(byte)) * 0x100000001b3ULL;
    return fmt::format("{:016x}", digest);
}

}  // namespace flambeau
