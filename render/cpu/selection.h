// Lists the places at which a vectorised loop has set a flag.
#pragma once

#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <vector>

#include "render/cpu/isa.h"

namespace flambeau::cpu {

class Selection {
public:
    /// The capacity is below 2^16.
    explicit Selection(std::size_t capacity) : flags_(capacity + most_lanes), places_(flags_.size()) {}

    /// Each flag is to be 0 or 1.
    u8* flags() { return flags_.data(); }

    /// Returns the places of those among the first `count` flags that are set. Taking eight at a time spares
    /// both a test and a store that waits for the one before.
    FLAMBEAU_INLINE std::span<const u16> select(std::size_t count) {
        using Eight = u16 __attribute__((vector_size(8 * sizeof(u16))));
        u8* const flags = flags_.data();
        u16* const places = places_.data();
        std::memset(flags + count, 0, 8);
        std::size_t found = 0;
        Eight first{};
        for (std::size_t i = 0; i < count; i += 8, first += 8) {
            u64 bytes = 0;
            std::memcpy(&bytes, flags + i, sizeof bytes);
            static_assert(std::endian::native == std::endian::little);
            const Eight set = first + std::bit_cast<Eight>(set_bits[bytes * 0x0102040810204080ULL >> 56]);
            std::memcpy(places + found, &set, sizeof set);
            found += bytes * 0x0101010101010101ULL >> 56;
        }
        return {places, found};
    }

private:
    // The places of each byte's set bits.
    static constexpr auto set_bits = [] {
        std::array<std::array<u16, 8>, 256> table{};
        for (u32 byte = 0; byte < table.size(); ++byte) {
            for (u32 left = byte, next = 0; left != 0; left &= left - 1)
                table[byte][next++] = static_cast<u16>(std::countr_zero(left));
        }
        return table;
    }();

    std::vector<u8> flags_;
    std::vector<u16> places_;
};

}  // namespace flambeau::cpu
