// Templates that make another program's form of a variation from its definition.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

/// `Base` of the point with x and y exchanged, which exchanges its angle and its bearing.
template <class Base>
struct Transposed : Base {
    FLAMBEAU_FORMULA {
        return Base::apply(
            Input<Real, Random>{in.y, in.x, in.z, in.weight, in.constants, in.random, in.state});
    }
};

/// `Base` of the point times a number of quarters of pi.
template <class Base, int Quarters>
struct Rescaled : Base {
    FLAMBEAU_FORMULA {
        constexpr Real scale = Quarters * pi<Real> / 4;
        return Base::apply(Input<Real, Random>{scale * in.x, scale * in.y, in.z, in.weight, in.constants,
                                               in.random, in.state});
    }
};

/// `Base`, mirrored in the x axis.
template <class Base>
struct Conjugate : Base {
    FLAMBEAU_FORMULA {
        const Vec2<Real> z = Base::apply(in);
        return {z.x, -z.y};
    }
};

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
