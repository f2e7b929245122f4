// Other programs' forms of a variation, made from its definition.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

/// `Base`'s x and y alone, for a program in which z passes through it as through any flat formula.
template <class Base>
struct Flat : Base {
    static constexpr bool is_solid = false;

    FLAMBEAU_FORMULA { return Base::apply(in).xy(); }
};

/// A flat formula that weights z whether or not the flame preserves it.
template <class Base>
struct KeepingDepth : Base {
    static constexpr bool weights_z = false;

    FLAMBEAU_SOLID_FORMULA { return with_z(Base::apply(in), in.weight * in.z); }
};

/// `Base`, whose x and y take the place of the sum so far.
template <class Base>
struct Overwriting : Base {
    static constexpr u32 uses = Base::uses | uses_sum;

    template <class Real, class Random>
    FLAMBEAU_INLINE static auto apply(const Input<Real, Random>& in) {
        const auto result = Base::apply(in);
        in.state.sum.x = in.state.sum.y = 0;
        return result;
    }
};

}  // namespace flambeau::variations
