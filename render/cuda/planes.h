#pragma once

#include "base/cuda/runtime.h"
#include "render/backend.h"

namespace flambeau::cuda {

/// Everything on the card whose size follows the picture's.
struct Planes {
    Buffer<u64> packed, extra;
    Buffer<Bin> wide;
    Buffer<Light> light, sources, spare;
    Buffer<short> choices;
    Buffer<u8> pixels;

    static u64 bytes_for(const Scene& scene);

    bool can_hold(const Scene& scene) const;
    void resize_for(const Scene& scene);

    /// These two implement `Backend::read_sums` and `Backend::write_sums`.
    void read_sums(u64 first, std::span<BinSums> sums) const;
    void write_sums(u64 first, std::span<const BinSums> sums) const;
};

}  // namespace flambeau::cuda
