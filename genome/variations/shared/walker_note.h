// A small number that stays with a walker, for a formula that must know what it last did to that same walker.
// A step's `memory` cannot serve, since it passes from one walker to another.
//
// The note is the mantissa of the paint's material, which is so small then that it still means material 0. A
// walker that has another material cannot carry one. A formula that uses a note uses paint.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations::walker_note {

/// A note is below this.
inline constexpr u32 limit = 1U << 23;

inline constexpr float least_material = 0x1p-30F;

FLAMBEAU_INLINE bool is_on(const Paint& paint) {
    return paint.material > 0 && paint.material < least_material;
}

FLAMBEAU_INLINE u32 read(const Paint& paint) {
    return bit_cast<u32>(paint.material) % limit;
}

FLAMBEAU_INLINE void write(Paint& paint, u32 note) {
    if (abs(paint.material) < least_material)
        paint.material = bit_cast<float>(bit_cast<u32>(least_material / 2) | note % limit);
}

}  // namespace flambeau::variations::walker_note
