// A subflame as the card holds it. Its step has its address in the place of a table's.
#pragma once

#include "render/cuda/instruction.h"

namespace flambeau::cuda {

/// The `Head::variation` of a step that has a subflame.
inline constexpr u32 subflame_place = 0xfffffffeU;

template <class Real>
struct SubflameView {
    /// A subflame within this one.
    struct Nested {
        const SubflameView* view;
        u32 first_value;  ///< Where its step's memory begins, among the values of this program's memories.
    };

    CodeView<Real> code;  ///< It has one instant.
    const Nested* nested;
    u32 nested_count;
};

}  // namespace flambeau::cuda
