// How work is split into blocks and launches. It depends on the job and the card alone, never on timing.
#pragma once

#include "base/cuda/device.h"
#include "render/backend.h"
#include "render/cuda/kernel.h"
#include "render/cuda/tiles.h"

namespace flambeau::cuda {

struct Schedule {
    u64 cohorts_each;  ///< The cohorts for each instant.
    u32 blocks_per_launch;
    u32 threads;
    u32 slots;
    u32 plane_bytes;     ///< The size of one plane of the table of walkers.
    u32 longest_launch;  ///< The most steps in a launch: a few hundredths of a second on a desktop's card.
    Sorting sorting;
    SharedLayout shared;
    bool thins;
    Target target;        ///< The target, whose pointers and histogram the back end sets.
    TilePalette palette;  ///< The palette, whose pointer the back end sets.
};

Schedule make_schedule(const Scene& scene, const Work& work, const Device& device, const Kernel& kernel);

}  // namespace flambeau::cuda
