#pragma once

#include "genome/variations/list.h"
#include "render/program/program.h"

namespace flambeau::cpu {

/// Most xforms begin with `linear`, which costs nothing as the start of the sum.
template <class Real>
struct LeadingLinear {
    Real linear;  ///< The weight of the leading `linear`, or zero.
    u32 next;     ///< A `Next`: `add`, or `stop` if there is no other step.
    const Step<Real>* rest;

    FLAMBEAU_INLINE static LeadingLinear of(const Step<Real>* steps) {
        const Step<Real> first = *steps;
        if (first.variation == static_cast<u32>(variations::Id::Linear) &&
            first.next != static_cast<u32>(Next::feed))
            return {first.weight, first.next, steps + 1};
        return {0, static_cast<u32>(Next::add), steps};
    }
};

}  // namespace flambeau::cpu
