#pragma once

#include "render/cuda/launch.h"
#include "render/scene.h"

namespace flambeau::cuda {

/// What a scene asks of a kernel, at the worst of its instants.
struct Demands {
    explicit Demands(const Scene& scene);

    u32 xforms = 0, groups = 0, colors = 0;
    u32 xform_bytes = 0, step_bytes = 0;
    u32 cost = 0;         ///< The cost of an iteration, in variations.
    u32 shape_steps = 0;  ///< The steps that NVRTC would have to compile.
    bool is_double = false;
    bool has_one_palette = true;
    bool is_overweight = false;
    bool has_xaos = false;
    bool is_solid = false;
    bool is_painted = false;
    bool is_inlined = true;  ///< Whether each variation has an `inlined_place`.

    u32 code_bytes() const { return xform_bytes + step_bytes; }
    u32 thread_walkers() const { return is_double ? walkers_per_thread<double> : walkers_per_thread<float>; }

    /// The most threads that the dealt kernel can need beyond one for each slot.
    u32 spare_threads() const { return (warp_size - 1) * (groups - 1) + xforms - 1; }
};

/// More code than this stays out of shared memory, which the buckets need more.
inline constexpr u32 most_code_bytes = 16U << 10;

}  // namespace flambeau::cuda
