// Runs an xform on a few points held in registers. CUDA threads use it, and with one point in double it is
// the reference for the faster forms.
#pragma once

#include "genome/variations/list.h"
#include "render/walker.h"

namespace flambeau {

template <class Real, class Engine>
struct Uniform {
    Engine& engine;

    FLAMBEAU_INLINE Real operator()() { return rng::uniform<Real>(engine); }
};

template <int Count, class Real, class Engine>
FLAMBEAU_INLINE void add_step(const Step<Real>& step, const Real* constants, Walker<Real> (&walkers)[Count],
                              Vec2<Real> (&sums)[Count], Engine& engine) {
#if defined(__CUDA_ARCH__)
    constants = static_cast<const Real*>(__builtin_assume_aligned(constants, 16));
    // Hides that the points are the same at each step, or parts of every variation would be hoisted out of
    // the loop.
    FLAMBEAU_UNROLL
    for (Walker<Real>& walker : walkers) {
        if constexpr (sizeof(Real) == sizeof(float)) {
            asm volatile("" : "+f"(walker.position.x), "+f"(walker.position.y));
        } else {
            asm volatile("" : "+d"(walker.position.x), "+d"(walker.position.y));
        }
    }
#endif
    Uniform<Real, Engine> random{engine};
    variations::visit(static_cast<variations::Id>(step.variation), [&](auto variation) {
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            const Vec2<Real> p = walkers[n].position;
            sums[n] = sums[n] + decltype(variation)::apply(variations::Input<Real, Uniform<Real, Engine>>{
                                    p.x, p.y, step.weight, constants, random});
        }
    });
}

/// Changes the walkers' positions and colours.
template <int Count, class Real, class Engine>
FLAMBEAU_INLINE void transform(const ProgramView<Real>& program, const XformCode<Real>& xform,
                               Walker<Real> (&walkers)[Count], Engine& engine) {
    const typename XformCode<Real>::Before before = xform.before;
    FLAMBEAU_UNROLL
    for (Walker<Real>& walker : walkers) walker.position = before.affine(walker.position);
    u32 index = before.first_step;
    for (u32 next = 0; next != static_cast<u32>(Next::stop);) {
        Vec2<Real> sums[Count] = {};
        do {
            const Step<Real> step = program.steps[index++];
            add_step(step, program.constants + step.first_constant, walkers, sums, engine);
            next = step.next;
        } while (next == static_cast<u32>(Next::add));
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) walkers[n].position = sums[n];
    }
    const typename XformCode<Real>::After after = xform.after;
    FLAMBEAU_UNROLL
    for (Walker<Real>& walker : walkers) {
        walker.position = after.post(walker.position);
        walker.color = after.recolored(walker.color);
    }
}

}  // namespace flambeau
