#pragma once

#include "genome/variations/catalog.h"
#include "genome/variations/list.h"

namespace flambeau::cuda {

inline constexpr u32 not_inlined = 0xffffffffU;

/// The variation's place among those that inlined.cuh has. The places have no gaps, so one jump finds any.
FLAMBEAU_HD constexpr u32 inlined_place(variations::Id id) {
    const auto index = static_cast<u32>(id);
    const auto first_of_renderer = static_cast<u32>(variations::first_of_renderer);
    constexpr auto flam3s = static_cast<u32>(flam3_variation_count);
    if (index >= first_of_renderer && id <= variations::Id::Jitter) return index - first_of_renderer + flam3s;
    return index < flam3s ? index : not_inlined;
}

}  // namespace flambeau::cuda
