// No function here calls itself, even through a formula, so the linker can tell how much stack a kernel
// needs. A game takes a step only when each game within it has a sample waiting.
#include "render/cuda/linked.cuh"
#include "render/program/subflame_walker.h"

namespace flambeau::cuda {
namespace {

using variations::memory_size;
using variations::SubflameSample;

// A memory starts as NaN, and so holds a walker that is lost.
template <class Real>
struct KeptWalker {
    Real x, y, z, color, rgb, life, is_hidden, spare;

    __device__ __forceinline__ static KeptWalker& in(Real* memory) {
        static_assert(sizeof(KeptWalker) == 2 * memory_size * sizeof(Real));
        return *reinterpret_cast<KeptWalker*>(memory + 2 * memory_size);
    }

    __device__ __forceinline__ SubflameWalker<Real> load() const {
        SubflameWalker<Real> walker{};
        walker.position = {x, y};
        walker.z = z;
        walker.color = color;
        walker.paint.rgb = variations::value_as_word(rgb);
        walker.life = {variations::value_as_word(life)};
        walker.is_hidden = is_hidden != 0;
        return walker;
    }

    __device__ __forceinline__ void store(const SubflameWalker<Real>& walker) {
        x = walker.position.x;
        y = walker.position.y;
        z = walker.z;
        color = walker.color;
        rgb = variations::word_as_value<Real>(walker.paint.rgb & ~variations::rgb_flags);
        life = variations::word_as_value<Real>(walker.life.bits);
        is_hidden = walker.is_hidden ? 1 : 0;
    }
};

template <class Real>
__device__ __forceinline__ Real* inner_memories(Real* memory) {
    return memory + subflame_memories * memory_size;
}

// Takes one step, and leaves its sample in the memory if it gives one.
template <class Real>
__device__ __forceinline__ void take_subflame_step(const SubflameView<Real>& view, Real* memory,
                                                   rng::Lcg& engine) {
    CodeView<Real> code = view.code;
    // With no values for each item, all of them are given these.
    code.memories = inner_memories(memory);
    code.memories_each = 0;
    const Instant<Real>& instant = *code.instants;
    SubflameWalker<Real> walkers[] = {KeptWalker<Real>::in(memory).load()};
    SubflameWalker<Real>& walker = walkers[0];
    if (walker.is_lost()) walker.restart(engine);
    const u32 picked = Picker::of(instant, code.aliases).pick(walker.life, engine());
    // The final xforms share the picked one's loop, so that the steps' code is here only once.
    for (u32 i = 0; i <= instant.final_count; ++i) {
        const XformCode<Real>& xform = code.xforms[i == 0 ? picked : instant.xform_count + i - 1];
        if (i != 0 && !(Real(rng::uniform<float>(engine)) < xform.chance)) continue;
        transform(xform, LinkedSteps<Real>(code, code.first_step(xform)), walkers, engine);
        if (i != 0) continue;
        const bool shows = walker.count_step(picked, xform, engine());
        KeptWalker<Real>::in(memory).store(walker);
        if (!shows) return;
    }
    walker.sample().leave_in(memory);
}

template <class Real>
__device__ __forceinline__ void play_subflame(const SubflameView<Real>* top, Real* top_memory,
                                              SeedWords seed) {
    auto engine = rng::Lcg::from_state(u64{seed.first} << 32 | seed.second);
    for (int tries = 0;
         tries < variations::most_subflame_tries && !SubflameSample<Real>::waits_in(top_memory); ++tries) {
        const SubflameView<Real>* view = top;
        Real* memory = top_memory;
        // This goes down to a game that lacks a sample, and whose own games all have one.
        for (u32 i = 0; i < view->nested_count;) {
            const auto nested = view->nested[i++];
            Real* const nested_memory = inner_memories(memory) + nested.first_value;
            if (SubflameSample<Real>::waits_in(nested_memory)) continue;
            view = nested.view;
            memory = nested_memory;
            i = 0;
        }
        take_subflame_step(*view, memory, engine);
    }
}

}  // namespace

__device__ void ready_sample(const SubflameView<float>* view, float* memory, SeedWords seed) {
    play_subflame(view, memory, seed);
}

__device__ void ready_sample(const SubflameView<double>* view, double* memory, SeedWords seed) {
    play_subflame(view, memory, seed);
}

}  // namespace flambeau::cuda
