// How work is split into blocks and launches. It depends on the job and the card alone, never on timing.
#pragma once

#include "base/cuda/device.h"
#include "render/backend.h"
#include "render/cuda/launch.h"

namespace flambeau::cuda {

struct Schedule {
    Kernel kernel;
    u64 cohorts_each;  ///< For each instant.
    u32 blocks_per_launch;
    u32 threads;
    u32 slots;
    SharedLayout shared;
    ThinningMap thinning;  ///< Without its `factors`.
    bool thins;
};

Kernel choose_kernel(const Scene& scene);

Schedule make_schedule(const Scene& scene, const Work& work, const Device& device);

}  // namespace flambeau::cuda
