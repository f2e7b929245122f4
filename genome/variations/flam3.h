// The definitions of flam3's variations.
#pragma once

#include "genome/variations/angular.h"
#include "genome/variations/blur.h"
#include "genome/variations/complex.h"
#include "genome/variations/conformal.h"
#include "genome/variations/julia.h"
#include "genome/variations/list.h"
#include "genome/variations/radial.h"
#include "genome/variations/tiling.h"
#include "genome/variations/waves.h"

namespace flambeau::variations {

/// Calls `action` with an object of the variation's type.
template <class Action>
FLAMBEAU_INLINE void visit_flam3(Id id, const Action& action) {
    switch (id) {
#define FLAMBEAU_CASE(Name, family) \
    case Id::Name: action(variations::Name{}); break;
        FLAMBEAU_FLAM3_VARIATIONS(FLAMBEAU_CASE)
#undef FLAMBEAU_CASE
        default: __builtin_unreachable();
    }
}

}  // namespace flambeau::variations
