// What the CPU and the GPU each do for a `Pipeline`.
#pragma once

#include <functional>
#include <memory>

#include "render/develop/bin_sums.h"
#include "render/plan.h"
#include "render/scene.h"
#include "render/solid/lighting.h"

namespace flambeau {

/// An amount of memory, in bytes.
struct Memory {
    u64 host = 0, card = 0;
};

/// Some of the cohorts into which a back end divides a `Work`. By default it is all of them.
struct Round {
    u64 first = 0, end = no_limit;
    u64 cohorts = 0;  ///< The number that the whole work has.
};

class Backend {
public:
    Backend() = default;
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    virtual ~Backend() = default;

    /// Allocates, seeds and clears. The scene outlives its use, which ends with the next `start`.
    virtual void start(const Scene& scene) = 0;

    /// Empties the histogram. The generators carry on.
    virtual void clear() = 0;

    /// Returns the round that begins with that cohort. Unless the job `may_stop` between rounds, they may be
    /// as long as they like. The sums do not depend on `may_stop`, or on the number of threads.
    virtual Round plan_round(const Work& work, u64 first_cohort, bool may_stop) const = 0;

    /// Seeds the generators for a round, and says how many iterations the histogram holds. What is added
    /// next then depends on nothing else that went before.
    virtual void reseed(u64 seed, const Round& round, u64 iterations) = 0;

    /// Adds the round's samples. `tally` follows the histogram, even if `tick` throws. `tick` is given the
    /// iterations so far.
    virtual void iterate(const Work& work, const Round& round, Tally& tally,
                         const std::function<void(u64)>& tick) = 0;

    /// Returns the size of a first trial of its speed, which takes a few thousandths of a second.
    virtual u64 trial_iterations() const = 0;

    /// Turns the histogram into light, which replaces the light so far or is added to it. `poll` is called
    /// now and then if that takes long, and may throw.
    virtual void resolve(const Density& density, bool add, const std::function<void()>& poll) = 0;

    /// Takes the place of `resolve` for a solid.
    virtual void shade(const solid::Exposure& exposure, bool add, const std::function<void()>& poll) = 0;

    /// Fills the pixels from the light, which early clip overwrites. On CUDA they may be the card's memory.
    virtual void finish(const ToneMap& tone, void* pixels, const std::function<void()>& poll) = 0;

    /// These read and write the bins from `first` on. Only empty ones may be written. Several threads may
    /// read at once.
    virtual void read_sums(u64 first, std::span<BinSums> sums) = 0;
    virtual void write_sums(u64 first, std::span<const BinSums> sums) = 0;

    /// Returns the memory for the scene's buffers, without the picture that the caller holds.
    virtual Memory needs(const Scene& scene) const = 0;

    /// Returns what the process takes before it has any buffers.
    virtual Memory overhead() const = 0;

    /// Returns what the next scene can have. It ends the use of this one.
    virtual Memory free_memory() = 0;

    /// Returns the memory that it holds on a card.
    virtual u64 card_bytes() const { return 0; }

    /// Returns its processor, and the kernel that it has chosen for the scene.
    virtual Plan plan() const = 0;
};

std::unique_ptr<Backend> make_cpu_backend(int threads, InstructionSet instructions);

/// Throws, saying why, if there is no such card to be had.
std::unique_ptr<Backend> make_cuda_backend(int device);

}  // namespace flambeau
