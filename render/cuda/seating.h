// Which thread of the dealt kernel runs which xform.
//
// The slots that hold a block's walkers are laid along a line, `pick_grain` units to a slot, and the line is
// divided among the xforms by their shares. At each step one random cut, the same in every slot, decides
// whose the slot is. Most slots lie wholly within one xform's part, so a thread can keep one slot and one
// xform for good; a slot on a border has a thread for each side.
#pragma once

#include "render/cuda/launch.h"

namespace flambeau::cuda {

struct Seat {
    u32 slot = 0;
    u32 xform = 0;  ///< Counted from the instant's first.
    u32 first_cut = 0;
    u32 cuts = 0;            ///< Zero for a thread that only pads a warp.
    u32 threads_needed = 0;  ///< By the whole block.

    FLAMBEAU_INLINE bool takes(u32 cut) const { return cut - first_cut < cuts; }
};

template <class Real>
FLAMBEAU_INLINE Seat find_seat(u32 thread, u32 slots, const XformCode<Real>* xforms, u32 xform_count) {
    Seat seat;
    u32 begin = 0;
    u32 group = 0;
    for (u32 index = 0; index < xform_count; ++index) {
        if (xforms[index].share == 0) continue;
        // Each group starts a warp, so no warp diverges.
        if (xforms[index].group != group) seat.threads_needed = round_up(seat.threads_needed, warp_size);
        group = xforms[index].group;
        const u32 end = begin + xforms[index].share * slots;
        const u32 first_slot = begin / pick_grain;
        const u32 seats = divide_up(end, pick_grain) - first_slot;
        if (thread - seat.threads_needed < seats) {
            seat.slot = first_slot + thread - seat.threads_needed;
            seat.xform = index;
            const u32 origin = seat.slot * pick_grain;
            seat.first_cut = math::max(begin, origin) - origin;
            seat.cuts = math::min(end - origin, pick_grain) - seat.first_cut;
        }
        seat.threads_needed += seats;
        begin = end;
    }
    return seat;
}

/// Slot s goes to (stride * s + shift) mod slots. The shift alone makes each walker's next slot uniform, and
/// so its picks exactly flam3's; the stride parts walkers that were neighbours.
template <class Engine>
FLAMBEAU_INLINE Deal random_deal(u32 slots, Engine& engine) {
    // Rounded up, which keeps `shuffled` exact for up to 1,600 slots.
    const u32 unit = 0xffffffffU / slots + 1;
    Deal deal{};
    for (Deal::Shuffle& shuffle : deal.shuffles) {
        for (u32 divisor = 0; divisor != 1;) {
            // The slots are even in number, so no even stride would do.
            divisor = rng::below(engine, slots) | 1;
            shuffle.stride = divisor * unit;
            for (u32 rest = slots % divisor; rest != 0;) {
                const u32 next = divisor % rest;
                divisor = rest;
                rest = next;
            }
        }
        shuffle.shift = rng::below(engine, slots) * unit;
    }
    deal.cut = engine() >> (32 - pick_bits);
    return deal;
}

FLAMBEAU_INLINE u32 shuffled(u32 slot, Deal::Shuffle shuffle, u32 slots) {
    return multiply_high(slot * shuffle.stride + shuffle.shift, slots);
}

}  // namespace flambeau::cuda
