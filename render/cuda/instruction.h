// A program as the card holds it.
#pragma once

#include "render/program/program.h"

namespace flambeau::cuda {

/// A step. Its constants follow it and the next step follows those, so one address leads to all of them.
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
        u32 variation;  ///< Its `inlined_place`.
        u32 next;       ///< A `Next`.
        u32 bytes;      ///< With the constants.
        Real weight;
    };

    Call call;
    Head head;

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

/// Code is counted and copied in these.
struct alignas(16) CodeWord {
    u64 halves[2];
};

/// Its `first_step` and `step_count` count words of `code`, and an xform's `first_step` is counted from its
/// instant's.
template <class Real>
struct CodeView {
    const Instant<Real>* instants;
    const XformCode<Real>* xforms;
    const CodeWord* code;
    const Alias* aliases;
    const Shade* shades;
    Real* memories = nullptr;
    u32 memories_each = 0;  ///< The values that a item has of those.

    /// Its xforms and code are then that instant's alone.
    FLAMBEAU_INLINE void narrow_to(const Instant<Real>& instant) {
        xforms += instant.first_xform;
        code += instant.first_step;
    }

#if defined(__CUDACC__)
    /// Items do not share them, or an orbit that is kept there would run on for longer than a life.
    __device__ __forceinline__ Real* own_memories(int item) const {
        return memories + u64{(item * gridDim.x + blockIdx.x) * blockDim.x + threadIdx.x} * memories_each;
    }
#endif

    /// Once it is narrowed.
    FLAMBEAU_INLINE const Instruction<Real>* first_step(const XformCode<Real>& xform) const {
        return reinterpret_cast<const Instruction<Real>*>(code + xform.before.first_step);
    }
};

/// For so many steps, which have so many constants between them.
template <class Real>
FLAMBEAU_INLINE constexpr u32 code_words(u64 steps, u64 constants) {
    return static_cast<u32>((steps * sizeof(Instruction<Real>) + constants * sizeof(Real)) /
                            sizeof(CodeWord));
}

}  // namespace flambeau::cuda
