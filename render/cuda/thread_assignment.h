// Which thread of the dealt kernel runs which xform.
//
// The slots that hold a block's walkers are laid along a line, `pick_grain` units to a slot, and the line is
// divided among the xforms by their shares. At each step one random cut, the same in every slot, decides
// whose the slot is. Most slots lie wholly within one xform's share, so a thread can keep one slot and one
// xform for good; a slot on a border has a thread for each side.
#pragma once

#include "render/cuda/launch.h"
#include "rng/engine.h"

namespace flambeau::cuda {

struct ThreadAssignment {
    u32 slot = 0;
    u32 xform = 0;  ///< The xform's index within the instant.
    u32 first_cut = 0;
    u32 cuts = 0;            ///< The number of cuts that it takes, or zero if it only pads a warp.
    u32 threads_needed = 0;  ///< The threads that the whole block needs.

    FLAMBEAU_INLINE bool takes(u32 cut) const { return cut - first_cut < cuts; }
};

template <class Real>
FLAMBEAU_INLINE ThreadAssignment assignment_of(u32 thread, u32 slots, const XformCode<Real>* xforms,
                                               u32 xform_count) {
    ThreadAssignment assignment;
    u32 begin = 0;
    u32 group = 0;
    for (u32 index = 0; index < xform_count; ++index) {
        if (xforms[index].share == 0) continue;
        // Each group starts a warp, so no warp diverges.
        if (xforms[index].group != group)
            assignment.threads_needed = round_up(assignment.threads_needed, warp_size);
        group = xforms[index].group;
        const u32 end = begin + xforms[index].share * slots;
        const u32 first_slot = begin / pick_grain;
        const u32 threads = divide_up(end, pick_grain) - first_slot;
        // A thread that only pads a warp runs the xform before it, on nothing.
        if (thread >= assignment.threads_needed) assignment.xform = index;
        if (thread - assignment.threads_needed < threads) {
            assignment.slot = first_slot + thread - assignment.threads_needed;
            const u32 origin = assignment.slot * pick_grain;
            assignment.first_cut = math::max(begin, origin) - origin;
            assignment.cuts = math::min(end - origin, pick_grain) - assignment.first_cut;
        }
        assignment.threads_needed += threads;
        begin = end;
    }
    return assignment;
}

/// Returns 1 / `slots` in units of 2^-32. It is rounded up, which keeps `shuffled` exact for up to 1,600
/// slots.
FLAMBEAU_INLINE u32 one_slot(u32 slots) {
    return 0xffffffffU / slots + 1;
}

/// Returns the stride for that step of every segment. Finding one is slow, so the strides are not drawn anew.
FLAMBEAU_INLINE u32 stride_for(u32 step, u32 slots) {
    // The slots are even in number, so no even stride would do.
    for (u32 stride = static_cast<u32>(rng::derive_seed(slots, step)) % slots | 1;;
         stride = (stride + 2) % slots) {
        u32 divisor = stride;
        for (u32 rest = slots % divisor; rest != 0;) {
            const u32 next = divisor % rest;
            divisor = rest;
            rest = next;
        }
        if (divisor == 1) return stride * one_slot(slots);
    }
}

/// Slot s goes to (stride * s + shift) mod slots. The shift alone makes each walker's next slot uniform, and
/// so its picks exactly flam3's. The stride separates walkers that were neighbours, and the spread those that
/// shared a thread.
template <class Real, class Engine>
FLAMBEAU_INLINE Deal random_deal(u32 stride, u32 slots, Engine& engine) {
    return {stride, rng::below(engine, slots) * one_slot(slots), rng::below(engine, slots) * slot_bytes<Real>,
            engine() >> (32 - pick_bits)};
}

/// Returns the slot to which the deal sends the first item of `slot`.
FLAMBEAU_INLINE u32 shuffled(u32 slot, const Deal& deal, u32 slots) {
    return multiply_high(slot * deal.stride + deal.shift, slots);
}

/// Returns the place to which the deal sends the next item, in bytes of the table's first plane.
FLAMBEAU_INLINE u32 spread(u32 place, const Deal& deal, u32 plane_bytes) {
    return math::min(place + deal.spread, place + deal.spread - plane_bytes);
}

}  // namespace flambeau::cuda
