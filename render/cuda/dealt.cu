// The kernel for flames without xaos. Threads keep their xforms (see seating.h), and the walkers are shuffled
// among them through shared memory after each step.
#include "render/cuda/seating.h"
#include "render/cuda/stepper.cuh"

namespace flambeau::cuda {
namespace {

__global__ __launch_bounds__(most_threads, 1) void walk_dealt(const __grid_constant__ Launch<float> launch) {
    u8* const shared = shared_memory();
    Stepper<hands, float, rng::Mwc> stepper(launch, shared);
    stepper.keep_code_in(shared + launch.shared.code);
    auto* const table = reinterpret_cast<Walker<float>*>(shared + launch.shared.walkers);
    auto* const deals = reinterpret_cast<Deal*>(shared + launch.shared.extra);
    const u32 slots = launch.slots;
    const u32 count = hands * slots;
    const Seat seat = find_seat(threadIdx.x, slots, launch.program.xforms + stepper.instant.first_xform,
                                stepper.instant.xform_count);

    // The table has two halves that take turns, so a step needs one barrier.
    u32 from = 0;
    for (u32 i = threadIdx.x; i < count; i += blockDim.x) table[i] = stepper.fetch(i);

    const auto prepare = [&](u32 steps) {
        for (u32 i = threadIdx.x; i < steps; i += blockDim.x) deals[i] = random_deal(slots, stepper.engine);
    };
    const auto play = [&](u32 steps) __attribute__((always_inline)) {
        for (u32 i = 0; i < steps; ++i) {
            const Deal deal = deals[i];
            const u32 to = count - from;
            const bool is_dealt = seat.takes(deal.cut);
            Walker<float> walkers[hands];
            FLAMBEAU_UNROLL
            for (int n = 0; n < hands; ++n) {
                walkers[n] = table[from + n * slots + seat.slot];
                if (!is_dealt) walkers[n].life = {};
            }
            stepper.plot(walkers, [&]() __attribute__((always_inline)) {
                if (!is_dealt) return;
                stepper.step(seat.xform, walkers);
                FLAMBEAU_UNROLL
                for (int n = 0; n < hands; ++n)
                    table[to + n * slots + shuffled(seat.slot, deal.shuffles[n], slots)] = walkers[n];
            });
            from = to;
            __syncthreads();
        }
    };
    stepper.run(prepare, play, [&] {
        bool alive = false;
        for (u32 i = threadIdx.x; i < count; i += blockDim.x)
            alive = alive || !table[from + i].life.is_over();
        return alive;
    });
    copy_together(&stepper.parked(0), table + from, count);
}

}  // namespace

void launch_dealt(const Launch<float>& launch, const Grid& grid) {
    launch_kernel(walk_dealt, launch, grid);
}

}  // namespace flambeau::cuda
