#pragma once

#include <chrono>
#include <memory>

#include "genome/genome.h"

#if FLAMBEAU_CUDA
#include "base/cuda/runtime.h"
#endif

namespace flambeau::viewer {

using Clock = std::chrono::steady_clock;

inline double seconds_since(Clock::time_point then) {
    return std::chrono::duration<double>(Clock::now() - then).count();
}

/// A picture of four bytes a pixel, in the memory of the processor that drew them.
struct Pixels {
    std::vector<u8> on_host;
#if FLAMBEAU_CUDA
    cuda::Buffer<u8> on_card;
#endif
    int card = -1;  ///< The card's number, or -1 for the host.

    void* resize(std::size_t count, int on) {
        card = on;
#if FLAMBEAU_CUDA
        if (card >= 0) {
            on_card.resize(4 * count);
            return on_card.data();
        }
#endif
        on_host.resize(4 * count);
        return on_host.data();
    }
};

/// A picture on its way to the window.
struct Preview {
    std::shared_ptr<Pixels> pixels;
    Camera camera;  ///< The camera, with the picture's size.
    double quality = 0;
    bool is_draft = false;     ///< Whether it is smaller or plainer than what was asked for.
    bool is_finished = false;  ///< Whether no better picture will follow.
    u64 request = 0;           ///< The serial of the latest request that it shows.
    Clock::time_point asked_at, ready_at;
    bool is_guided = false;
    std::string warning;  ///< Why there is little to see, or a grid, if so.
};

}  // namespace flambeau::viewer
