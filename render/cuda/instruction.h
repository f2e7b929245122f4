// A program as the card holds it.
#pragma once

#include "render/program/program.h"

namespace flambeau::cuda {

/// One step of an xform. Its constants follow it, and then the next step, so one address leads to them all.
template <class Real>
struct alignas(16) Instruction {
    /// The kernel that calls formulas loads this half at once.
    struct alignas(16) Call {
        u64 formula;  ///< The address of a function of formula.cuh. Zero for `linear`, which needs none.
        Real z_factor;
        bool takes_state;  ///< Whether the function is a `StateFormula`.
        bool keeps_entry;  ///< Whether a later step asks for the point that this one is given.
        u8 memory;
        Stage stage;
    };

    /// The kernel with inlined formulas needs only this half.
    struct alignas(16) Head {
        u32 variation;  ///< The variation's `inlined_place`.
        u32 next;       ///< What follows the step, as a `Next`.
        u32 bytes;      ///< The size of the instruction with its constants.
        Real weight;
    };

    Call call;
    Head head;

    /// Whether it is a `Modulate` step, which has a state and no formula to call.
    FLAMBEAU_INLINE bool is_modulation() const { return call.takes_state && call.formula == 0; }

    FLAMBEAU_INLINE const Real* constants() const {
        const void* const first = this + 1;
#if defined(__CUDA_ARCH__)
        return static_cast<const Real*>(__builtin_assume_aligned(first, 16));
#else
        return static_cast<const Real*>(first);
#endif
    }

    FLAMBEAU_INLINE const Instruction* moved_by(u32 bytes) const {
        return reinterpret_cast<const Instruction*>(reinterpret_cast<const u8*>(this) + bytes);
    }
};

/// The unit in which code is counted and copied.
struct alignas(16) CodeWord {
    u64 halves[2];
};

/// A program's arrays on the card. An instant's `first_step` and `step_count` count words of `code`, and an
/// xform's `first_step` is counted from its instant's.
template <class Real>
struct CodeView {
    const Instant<Real>* instants;
    const XformCode<Real>* xforms;
    const CodeWord* code;
    const Alias* aliases;
    const Shade* shades;
    Real* memories = nullptr;
    u32 memories_each = 0;  ///< The number of values in `memories` for each item.

    /// Makes `xforms` and `code` start at those of the instant.
    FLAMBEAU_INLINE void narrow_to(const Instant<Real>& instant) {
        xforms += instant.first_xform;
        code += instant.first_step;
    }

#if defined(__CUDACC__)
    /// Returns the item's memories. If items shared them, an orbit kept there would last longer than a life.
    __device__ __forceinline__ Real* own_memories(int item) const {
        return memories + u64{(item * gridDim.x + blockIdx.x) * blockDim.x + threadIdx.x} * memories_each;
    }
#endif

    /// Returns the xform's first instruction. `narrow_to` must have been called.
    FLAMBEAU_INLINE const Instruction<Real>* first_step(const XformCode<Real>& xform) const {
        return reinterpret_cast<const Instruction<Real>*>(code + xform.before.first_step);
    }
};

/// Returns the number of `CodeWord`s that hold so many steps and constants.
template <class Real>
FLAMBEAU_INLINE constexpr u32 code_words(u64 steps, u64 constants) {
    return static_cast<u32>((steps * sizeof(Instruction<Real>) + constants * sizeof(Real)) /
                            sizeof(CodeWord));
}

}  // namespace flambeau::cuda
