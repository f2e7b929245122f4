// The kernel for flames without xaos. Threads keep their xforms (see seating.h), and the walkers are shuffled
// among them through shared memory after each step.
#pragma once

#include "render/cuda/barrier.cuh"
#include "render/cuda/seating.h"
#include "render/cuda/stepper.cuh"

namespace flambeau::cuda {

template <class Code>
__device__ __forceinline__ void walk_dealt(const Launch<float>& launch) {
    u8* const shared = shared_memory();
    Stepper<hands, float, rng::Mwc, Code> stepper(launch, shared);
    stepper.keep_code_in(shared + launch.shared.code);
    const u32 table = shared_address(shared + launch.shared.walkers);
    auto* const deals = reinterpret_cast<Deal*>(shared + launch.shared.extra);
    SplitBarrier barrier(reinterpret_cast<u64*>(deals + longest_round));
    const u32 slots = launch.slots;
    const Seat seat = find_seat(threadIdx.x, slots, launch.program.xforms + stepper.instant.first_xform,
                                stepper.instant.xform_count);

    // A slot has two halves that take turns, so a step needs one barrier.
    u32 from = 0;
    const auto walker_at = [table](u32 place, u32 hand) FLAMBEAU_INLINE_LAMBDA -> Walker<float>& {
        return (&shared_at<Walker<float>>(table + place))[hand];
    };
    const auto each_walker = [&](const auto& action) FLAMBEAU_INLINE_LAMBDA {
        for (u32 i = threadIdx.x; i < hands * slots; i += blockDim.x)
            action(i, walker_at(i / hands * slot_bytes + from, i % hands));
    };
    each_walker([&](u32 i, Walker<float>& walker) { walker = stepper.fetch(i); });

    for (u32 i = threadIdx.x; i < longest_round; i += blockDim.x) deals[i].stride = stride_for(i, slots);
    const auto prepare = [&](u32 steps) {
        for (u32 i = threadIdx.x; i < steps; i += blockDim.x)
            deals[i] = random_deal(deals[i].stride, slots, stepper.engine);
    };
    const auto play = [&](u32 first, u32 end) FLAMBEAU_INLINE_LAMBDA {
        XformCode<float> xform = stepper.program.xforms[stepper.instant.first_xform + seat.xform];
        xform.has_post = __any_sync(whole_warp, xform.has_post);
        const auto lane = stepper.plotter.lane(xform.before.weight == full_weight);
        Code::with_steps(stepper.program, xform, [&](const auto& steps) FLAMBEAU_INLINE_LAMBDA {
            _Pragma("unroll 1") for (u32 i = first; i < end; ++i) {
                const u32 to = hands * sizeof(Walker<float>) - from;
                Walker<float> walkers[hands];
                FLAMBEAU_UNROLL
                for (int n = 0; n < hands; ++n) walkers[n] = walker_at(seat.slot * slot_bytes + from, n);
                const Deal deal = deals[i];
                const bool own = seat.takes(deal.cut);
                stepper.step(xform, steps, 0, own, walkers);
                u32 place = shuffled(seat.slot, deal, slots) * slot_bytes + to;
                FLAMBEAU_UNROLL
                for (int n = 0; n < hands; ++n) {
                    store_if(own, table + place + n * sizeof(Walker<float>), bit_cast<uint4>(walkers[n]));
                    place = spread(place, deal, launch.table_bytes);
                }
                barrier.arrive();
                stepper.plot(seat.xform, xform.before.weight, lane, own, walkers);
                from = to;
                barrier.wait();
            }
        });
    };
    stepper.run(prepare, play, [&] {
        bool alive = false;
        each_walker([&](u32 /*i*/, const Walker<float>& walker) { alive = alive || !walker.life.is_over(); });
        return alive;
    });
    each_walker([&](u32 i, const Walker<float>& walker) { stepper.parked(i) = walker; });
}

}  // namespace flambeau::cuda
