// The seeded generators that JWildfire's variations build their shapes from. A seed in a flame names a shape,
// so the sequences must be the same. These are for builders, on the host.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

namespace flambeau::variations {

/// The 48-bit linear congruential generator that the specification of java.util.Random gives.
class JavaRandom {
public:
    explicit JavaRandom(std::int64_t seed) : state_((static_cast<std::uint64_t>(seed) ^ multiplier) & mask) {}

    std::int32_t next_int() { return next_bits(32); }

    /// Returns a whole number in [0, bound), or 0 if there is none.
    std::int32_t next_int(std::int32_t bound) {
        if (bound <= 0) return 0;
        if ((bound & (bound - 1)) == 0)
            return static_cast<std::int32_t>((std::int64_t{bound} * next_bits(31)) >> 31);
        // A draw from the last, incomplete run of `bound` values would favour the small results.
        for (;;) {
            const std::int32_t bits = next_bits(31);
            const std::int32_t value = bits % bound;
            if (bits - value <= INT32_MAX - (bound - 1)) return value;
        }
    }

    bool next_bool() { return next_bits(1) != 0; }
    float next_float() { return static_cast<float>(next_bits(24)) * 0x1p-24F; }

    double next_double() {
        const std::int64_t high = next_bits(26);
        return static_cast<double>((high << 27) + next_bits(27)) * 0x1p-53;
    }

    /// Returns a standard normal number by the polar method, which makes two at a time.
    double next_gaussian() {
        if (const std::optional<double> spare = std::exchange(spare_gaussian_, std::nullopt)) return *spare;
        for (;;) {
            const double x = 2 * next_double() - 1;
            const double y = 2 * next_double() - 1;
            const double square = x * x + y * y;
            if (square >= 1 || square == 0) continue;
            const double scale = std::sqrt(-2 * std::log(square) / square);
            spare_gaussian_ = y * scale;
            return x * scale;
        }
    }

private:
    static constexpr std::uint64_t multiplier = 0x5DEECE66D, mask = (std::uint64_t{1} << 48) - 1;

    std::int32_t next_bits(int count) {
        state_ = (state_ * multiplier + 11) & mask;
        return static_cast<std::int32_t>(state_ >> (48 - count));
    }

    std::uint64_t state_;
    std::optional<double> spare_gaussian_;
};

/// Marsaglia's pair of 16-bit multiply-with-carry generators, with JWildfire's seeding and signed carries.
/// Only the low 16 bits of a seed count, and a seed of 0 gives only zeros.
class MarsagliaRandom {
public:
    MarsagliaRandom() = default;
    explicit MarsagliaRandom(std::int64_t seed)
        : low_(static_cast<std::int32_t>(static_cast<std::uint64_t>(seed) << 16)), high_(low_ >> 16) {}

    /// Returns a number from 0 to 1. It is 1, or just over, for three words in 2^32.
    double next_double() {
        high_ = step(high_, 36969);
        low_ = step(low_, 18000);
        const std::uint32_t word =
            (static_cast<std::uint32_t>(high_) << 16) + static_cast<std::uint32_t>(low_);
        return std::abs(static_cast<std::int32_t>(word) * (1.0 / INT32_MAX));
    }

    /// Returns a whole number in [0, bound).
    std::int32_t next_int(std::int32_t bound) {
        const double scaled = next_double() * bound;
        return scaled < bound ? static_cast<std::int32_t>(scaled) : bound - 1;
    }

private:
    static std::int32_t step(std::int32_t word, std::int64_t multiplier) {
        return static_cast<std::int32_t>(multiplier * (word & 0xffff) + (word >> 16));
    }

    std::int32_t low_ = 12244355, high_ = 34384;
};

}  // namespace flambeau::variations
