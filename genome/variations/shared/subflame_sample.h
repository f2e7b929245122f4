// How the samples of an inner chaos game reach the variation that `uses_subflame`. A back end plays the game,
// and leaves its next sample in the step's memory.
#pragma once

#include "genome/variations/shared/paint.h"

namespace flambeau::variations {

/// The most subflames in a layer, with those within others, and the most levels of them.
inline constexpr int most_subflames = 16;
inline constexpr int most_subflame_levels = 3;

/// The most steps that a game takes for one sample, which is hidden if none of them shows.
inline constexpr int most_subflame_tries = 1000;

/// The places in the step's memory. Two are left for the variation's own use.
enum class SubflameSlot : u8 { x, y, z, color, rgb, flags, own_x, own_y };

/// Keeps a word of 30 bits at most in a memory, whose values are only ever copied.
template <class Real>
FLAMBEAU_INLINE Real word_as_value(u32 word) {
    if constexpr (sizeof(Real) == sizeof(u32)) {
        return bit_cast<Real>(word);
    } else {
        return Real(word);
    }
}

template <class Real>
FLAMBEAU_INLINE u32 value_as_word(Real value) {
    if constexpr (sizeof(Real) == sizeof(u32)) {
        return bit_cast<u32>(value);
    } else {
        return static_cast<u32>(to_int(value));
    }
}

template <class Real>
struct SubflameSample {
    Vec3<Real> point{};
    Real color = 0;
    u32 rgb = 0;  ///< A `Paint::rgb`, which says too whether a variation has set the colour.
    bool is_hidden = true;

    /// Whether the memory has a sample that has not been taken.
    FLAMBEAU_INLINE static bool waits_in(const Real* memory) { return memory[at(SubflameSlot::flags)] > 0; }

    /// The memory's values are `pitch` apart.
    FLAMBEAU_INLINE void leave_in(Real* memory, u64 pitch = 1) const {
        memory[pitch * at(SubflameSlot::x)] = point.x;
        memory[pitch * at(SubflameSlot::y)] = point.y;
        memory[pitch * at(SubflameSlot::z)] = point.z;
        memory[pitch * at(SubflameSlot::color)] = color;
        memory[pitch * at(SubflameSlot::rgb)] = word_as_value<Real>(rgb & ~rgb_flags);
        memory[pitch * at(SubflameSlot::flags)] =
            Real(waiting | (is_hidden ? hidden : 0) | ((rgb & rgb_is_set) != 0 ? has_own_rgb : 0));
    }

    /// Returns a hidden sample at the origin if none waits.
    FLAMBEAU_INLINE static SubflameSample taken_from(Real* memory) {
        if (!waits_in(memory)) return {};
        const int flags = to_int(memory[at(SubflameSlot::flags)]);
        memory[at(SubflameSlot::flags)] = 0;
        return {{memory[at(SubflameSlot::x)], memory[at(SubflameSlot::y)], memory[at(SubflameSlot::z)]},
                memory[at(SubflameSlot::color)],
                value_as_word(memory[at(SubflameSlot::rgb)]) | ((flags & has_own_rgb) != 0 ? rgb_is_set : 0),
                (flags & hidden) != 0};
    }

    FLAMBEAU_INLINE static constexpr u32 at(SubflameSlot slot) { return static_cast<u32>(slot); }

    static constexpr int waiting = 1;
    static constexpr int hidden = 2;
    static constexpr int has_own_rgb = 4;
};

}  // namespace flambeau::variations
