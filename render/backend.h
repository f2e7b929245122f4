// What the CPU and the GPU each do for a `Renderer`.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "render/develop/bin_sums.h"
#include "render/scene.h"

namespace flambeau {

/// In bytes.
struct Memory {
    u64 host = 0, card = 0;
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

    /// `tally` follows the histogram, even if `tick` throws. `tick` is given this work's iterations so far.
    virtual void iterate(const Work& work, Tally& tally, const std::function<void(u64)>& tick) = 0;

    /// Turns the histogram into light, which replaces the light so far or is added to it. `poll` is called
    /// now and then if that takes long, and may throw.
    virtual void resolve(const Density& density, bool add, const std::function<void()>& poll) = 0;

    /// Fills the pixels from the light, which early clip overwrites. On CUDA they may be the card's memory.
    virtual void finish(const ToneMap& tone, void* pixels, const std::function<void()>& poll) = 0;

    /// Seeds the generators afresh, for a histogram that holds so many iterations. What is added next then
    /// depends on nothing else that went before.
    virtual void reseed(u64 seed, u64 iterations) = 0;

    /// The bins from `first` on. Only empty ones may be written.
    virtual void read_sums(u64 first, std::span<BinSums> sums) = 0;
    virtual void write_sums(u64 first, std::span<const BinSums> sums) = 0;

    /// The iterations that keep all of the processor busy, and that it does within a few seconds.
    virtual std::pair<u64, u64> round_limits() const = 0;

    /// For the scene's buffers, without the picture that the caller holds.
    virtual Memory needs(const Scene& scene) const = 0;

    /// What the process takes before it has any.
    virtual Memory overhead() const = 0;

    /// What the next scene can have. It ends the use of this one.
    virtual Memory free_memory() = 0;

    /// That it holds on a card.
    virtual u64 card_bytes() const { return 0; }

    virtual std::string processor() const = 0;

    /// The processor, and any choice that was made for this scene.
    virtual std::string plan() const { return processor(); }
};

/// As `Renderer::plan` gives it, once the back end has been started on the scene.
inline std::string plan_of(const Backend& backend, const Scene& scene) {
    const bool is_double = std::holds_alternative<Program<double>>(scene.program);
    return backend.plan() + (is_double ? ", double precision" : ", single precision");
}

std::unique_ptr<Backend> make_cpu_backend(int threads, InstructionSet instructions);

/// Throws, saying why, if there is no such card to be had.
std::unique_ptr<Backend> make_cuda_backend(int device);

}  // namespace flambeau
