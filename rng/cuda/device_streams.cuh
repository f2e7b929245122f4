#pragma once

#include <type_traits>

#include "base/cuda/each.cuh"
#include "rng/streams.h"

namespace flambeau::rng {

/// Makes `Streams` that kernels on the current card can use, for as long as this object lives.
class DeviceStreams {
public:
    template <class Engine>
    Streams<Engine> get(u64 seed) {
        if constexpr (std::is_same_v<Engine, Mwc>) {
            if (table_.size() == 0) table_.upload({multiplier_table(), multiplier_count});
            return {seed, table_.data()};
        } else {
            return Streams<Engine>(seed);
        }
    }

    /// Sets `states[i]`, in device memory, to stream i. A kernel that stores its generator back there carries
    /// on in the next launch.
    template <class Engine, class State>
    void seed(State* states, u64 count, u64 seed) {
        cuda::each(count, [states, streams = get<Engine>(seed)] __device__(u64 i) {
            states[i] = State(streams[i]);
        });
    }

private:
    cuda::Buffer<u32> table_;
};

}  // namespace flambeau::rng
