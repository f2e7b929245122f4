#pragma once

#include "render/cuda/launch.h"
#include "render/cuda/shared_memory.cuh"

namespace flambeau::cuda {

/// A block's walkers in shared memory, through which they change threads. A place is the offset of a walker's
/// cell in a plane, in bytes.
template <class Real, class SomeWalker>
class WalkerTable {
public:
    __device__ __forceinline__ WalkerTable(const Launch<Real>& launch, const u8* shared)
        : first_(shared_address(shared + launch.shared.walkers)), plane_bytes_(launch.plane_bytes) {}

    __device__ __forceinline__ SomeWalker load(u32 place) const {
        Cells cells;
        FLAMBEAU_UNROLL
        for (u32 plane = 0; plane < planes; ++plane) cells.all[plane] = shared_at<uint4>(cell(plane, place));
        auto walker = extended<SomeWalker>(bit_cast<Walker<Real>>(cells));
        if constexpr (SomeWalker::is_solid) {
            const Bits bits = shared_at<Bits>(depth(place));
            walker.z = bit_cast<Real>(bits & ~Bits{1});
            walker.is_hidden = (bits & 1) != 0;
        }
        if constexpr (SomeWalker::is_painted)
            walker.paint = bit_cast<variations::Paint>(shared_at<uint4>(cell(planes, place)));
        return walker;
    }

    __device__ __forceinline__ void store_if(bool condition, u32 place, const SomeWalker& walker) const {
        const auto cells = bit_cast<Cells>(Walker<Real>{walker.position, walker.color, walker.life});
        FLAMBEAU_UNROLL
        for (u32 plane = 0; plane < planes; ++plane)
            cuda::store_if(condition, cell(plane, place), cells.all[plane]);
        if constexpr (SomeWalker::is_painted)
            cuda::store_if(condition, cell(planes, place), bit_cast<uint4>(walker.paint));
        // The last bit of z says whether the walker is hidden, which saves a word for each.
        if constexpr (SomeWalker::is_solid)
            cuda::store_if(condition, depth(place),
                           (bit_cast<Bits>(walker.z) & ~Bits{1}) | Bits{walker.is_hidden});
    }

private:
    static constexpr u32 planes = sizeof(Walker<Real>) / cell_bytes;

    struct Cells {
        uint4 all[planes];
    };

    __device__ static u32 bits_like(float value);
    __device__ static u64 bits_like(double value);
    using Bits = decltype(bits_like(Real{}));

    __device__ __forceinline__ u32 cell(u32 plane, u32 place) const {
        return first_ + plane * plane_bytes_ + place;
    }
    __device__ __forceinline__ u32 depth(u32 place) const {
        return cell(planes + (SomeWalker::is_painted ? 1 : 0), place / (cell_bytes / sizeof(Real)));
    }

    u32 first_;
    const u32& plane_bytes_;
};

}  // namespace flambeau::cuda
