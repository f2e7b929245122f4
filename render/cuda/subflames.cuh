// Plays the chaos games of subflames on the card. Each item has its own walker of each, in its memories.
#pragma once

#include "genome/variations/table.h"
#include "render/cuda/seed_words.h"
#include "render/cuda/subflame_view.h"

namespace flambeau::cuda {

/// These play until a sample waits in the step's memory, if none does yet. subflames.cu defines them.
__device__ void ready_sample(const SubflameView<float>* view, float* memory, SeedWords seed);
__device__ void ready_sample(const SubflameView<double>* view, double* memory, SeedWords seed);

/// Readies a sample for each item, in each of an xform's steps that has a subflame.
template <class Real, class Engine>
__device__ __forceinline__ void ready_samples(const CodeView<Real>& program, const Instruction<Real>* step,
                                              int items, Engine& engine) {
    if (program.memories_each == 0) return;
    for (;; step = step->moved_by(step->head.bytes)) {
        if (step->head.variation == subflame_place) {
            const auto* const view =
                reinterpret_cast<const SubflameView<Real>*>(variations::table_at(step->constants()));
            for (int n = 0; n < items; ++n) {
                ready_sample(view, program.own_memories(n) + variations::memory_size * step->call.memory,
                             {engine(), engine()});
            }
        }
        if (step->head.next == static_cast<u32>(Next::stop)) return;
    }
}

}  // namespace flambeau::cuda
