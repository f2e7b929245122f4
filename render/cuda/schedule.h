// How work is split into blocks and launches. It depends on the job and the card alone, never on timing.
#pragma once

#include "base/cuda/device.h"
#include "render/backend.h"
#include "render/cuda/kernel.h"
#include "render/cuda/tiles.h"

namespace flambeau::cuda {

struct Schedule {
    u64 cohorts_each;  ///< For each instant.
    u32 blocks_per_launch;
    u32 threads;
    u32 slots;
    u32 plane_bytes;     ///< Of the table of walkers.
    u32 longest_launch;  ///< In steps: a few hundredths of a second on a desktop's card.
    Sorting sorting;
    SharedLayout shared;
    bool thins;
    Target target;        ///< Without its pointers and its histogram.
    TilePalette palette;  ///< Without its pointer.
};

Schedule make_schedule(const Scene& scene, const Work& work, const Device& device, const Kernel& kernel);

}  // namespace flambeau::cuda
