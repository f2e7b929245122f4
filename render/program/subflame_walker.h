// The rules of a subflame's chaos game for one point. Its life has no end.
#pragma once

#include "genome/variations/shared/subflame_sample.h"
#include "render/program/walker.h"

namespace flambeau {

/// A subflame's step has two memories for its sample, and then two in which a card keeps the inner walker.
/// Those of the inner program follow.
inline constexpr u32 subflame_memories = 4;
static_assert(subflame_memories * variations::most_subflames == most_memories);

/// The steps that JWildfire hides.
inline constexpr u32 subflame_fuse = 42;

/// Its life counts only the steps that are still to be hidden.
template <class Real>
struct SubflameWalker : PaintedWalker<Real> {
    /// It takes the same words in either precision.
    template <class Engine>
    FLAMBEAU_INLINE void restart(Engine& engine) {
        const auto draw = [&]() FLAMBEAU_INLINE_LAMBDA { return Real(rng::uniform<float>(engine)); };
        *this = {};
        this->position = {draw() - Real(0.5), draw() - Real(0.5)};
        this->color = draw();
        this->life = {subflame_fuse * Life::one_step};
    }

    /// Whether a coordinate has overflowed or is NaN, so that it must restart before its next step.
    FLAMBEAU_INLINE bool is_lost() const {
        constexpr auto bound = Real(sizeof(Real) == sizeof(float) ? 3.4e38 : 1.7e308);
        return is_bad(this->position, bound) || is_bad<Real>({this->z, 0}, bound);
    }

    /// Counts a step by the xform at that place, and tells whether it gives a sample.
    FLAMBEAU_INLINE bool count_step(u32 place, const XformCode<Real>& xform, u32 word) {
        const bool is_fusing = this->life.steps_left() != 0;
        this->life = is_fusing ? this->life.after(place) : Life{place + 1};
        return !is_fusing && word >> 16 < xform.before.weight;
    }

    FLAMBEAU_INLINE variations::SubflameSample<Real> sample() const {
        return {with_z(this->position, this->z), this->color, this->paint.rgb, this->is_hidden};
    }
};

}  // namespace flambeau
