// Runs an xform on a few points held in registers. CUDA threads use it, and with one point in double it is
// the reference for the faster forms.
#pragma once

#include "render/opening.h"
#include "render/walker.h"

namespace flambeau {

/// A hand's random numbers, from words that all hands share. An odd multiple of a uniform word is uniform,
/// and the hands' walkers have nothing else in common.
template <class Real>
class SharedDraws {
public:
    FLAMBEAU_INLINE SharedDraws(const u32* words, u32 multiplier) : next_(words), multiplier_(multiplier) {}

    FLAMBEAU_INLINE Real operator()() {
        const auto word = [this] { return *next_++ * multiplier_; };
#if defined(__CUDA_ARCH__)
        // Rounding down spares a shift.
        if constexpr (sizeof(Real) == sizeof(float)) return __uint2float_rz(word()) * 0x1p-32F;
#endif
        return rng::uniform<Real>(word);
    }

private:
    const u32* next_;
    u32 multiplier_;
};

/// A step's constants begin at a multiple of 16 bytes.
template <class Real>
FLAMBEAU_INLINE const Real* aligned(const Real* constants) {
#if defined(__CUDA_ARCH__)
    return static_cast<const Real*>(__builtin_assume_aligned(constants, 16));
#else
    return constants;
#endif
}

template <class Variation, int Count, class Real, class Engine>
FLAMBEAU_INLINE void add_variation(Real weight, const Real* constants, const Walker<Real> (&walkers)[Count],
                                   Vec2<Real> (&sums)[Count], Engine& engine) {
    constexpr int word_count = Variation::draws * sizeof(Real) / sizeof(u32);
    u32 words[word_count + 1];
    FLAMBEAU_UNROLL
    for (int i = 0; i != word_count; ++i) words[i] = engine();
    u32 multiplier = 1;
    FLAMBEAU_UNROLL
    for (int n = 0; n < Count; ++n, multiplier *= 0x9e3779b1U) {
        const Vec2<Real> p = walkers[n].position;
        SharedDraws<Real> random(words, multiplier);
        sums[n] = sums[n] + Variation::apply(variations::Input<Real, SharedDraws<Real>>{p.x, p.y, weight,
                                                                                        constants, random});
    }
}

template <int Count, class Real>
FLAMBEAU_INLINE void take_sums(Walker<Real> (&walkers)[Count], Vec2<Real> (&sums)[Count]) {
    FLAMBEAU_UNROLL
    for (int n = 0; n < Count; ++n) {
        walkers[n].position = sums[n];
        sums[n] = {};
    }
}

/// An xform's variations, looked up as they are run.
template <class Real>
class InterpretedSteps {
public:
    FLAMBEAU_INLINE InterpretedSteps(const ProgramView<Real>& program, const XformCode<Real>& xform)
        : opening_(Opening<Real>::of(program.steps + xform.before.first_step)),
          constants_(program.constants) {}

    template <int Count, class Engine>
    FLAMBEAU_INLINE void run(Walker<Real> (&walkers)[Count], Engine& engine) const {
        Vec2<Real> sums[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) sums[n] = opening_.linear * walkers[n].position;
        const Step<Real>* at = opening_.rest;
        for (u32 next = opening_.next; next != static_cast<u32>(Next::stop);) {
            const Step<Real> step = *at++;
            hide(walkers);
            variations::visit(
                static_cast<variations::Id>(step.variation), [&](auto variation) FLAMBEAU_INLINE_LAMBDA {
                    add_variation<decltype(variation)>(step.weight, aligned(constants_ + step.first_constant),
                                                       walkers, sums, engine);
                });
            next = step.next;
            if (next != static_cast<u32>(Next::feed)) continue;
            take_sums(walkers, sums);
            keep_branch();
        }
        take_sums(walkers, sums);
    }

private:
    // Or the rare case would become a selection in every step.
    FLAMBEAU_INLINE static void keep_branch() {
#if defined(__CUDA_ARCH__)
        __syncwarp(__activemask());
#endif
    }

    // Hides that the points are the same at each step, or parts of every variation would be hoisted out of
    // the loop.
    template <int Count>
    FLAMBEAU_INLINE static void hide([[maybe_unused]] Walker<Real> (&walkers)[Count]) {
#if defined(__CUDA_ARCH__)
        FLAMBEAU_UNROLL
        for (Walker<Real>& walker : walkers) {
            if constexpr (sizeof(Real) == sizeof(float)) {
                asm volatile("" : "+f"(walker.position.x), "+f"(walker.position.y));
            } else {
                asm volatile("" : "+d"(walker.position.x), "+d"(walker.position.y));
            }
        }
#endif
    }

    Opening<Real> opening_;
    const Real* constants_;
};

/// Gives a kernel the steps of any xform.
struct Interpreted {
    static constexpr bool may_have_finals = true;

    template <class Real, class Action>
    FLAMBEAU_INLINE static void with_steps(const ProgramView<Real>& program, const XformCode<Real>& xform,
                                           const Action& action) {
        action(InterpretedSteps<Real>(program, xform));
    }

    template <class... Arguments>
    FLAMBEAU_INLINE static void with_final_steps(const Arguments&... arguments) {
        with_steps(arguments...);
    }
};

/// Changes the walkers' positions and colours.
template <int Count, class Real, class Steps, class Engine>
FLAMBEAU_INLINE void transform(const XformCode<Real>& xform, const Steps& steps,
                               Walker<Real> (&walkers)[Count], Engine& engine) {
    const typename XformCode<Real>::Before before = xform.before;
    FLAMBEAU_UNROLL
    for (Walker<Real>& walker : walkers) walker.position = before.affine(walker.position);
    steps.run(walkers, engine);
    const typename XformCode<Real>::After after = xform.after;
    FLAMBEAU_UNROLL
    for (Walker<Real>& walker : walkers) walker.color = after.recolored(walker.color);
    // For one point, the test would cost what it saves.
    if (Count > 1 && !xform.has_post) return;
    FLAMBEAU_UNROLL
    for (Walker<Real>& walker : walkers) walker.position = after.post(walker.position);
}

template <int Count, class Real, class Engine>
FLAMBEAU_INLINE void transform(const ProgramView<Real>& program, const XformCode<Real>& xform,
                               Walker<Real> (&walkers)[Count], Engine& engine) {
    transform(xform, InterpretedSteps<Real>(program, xform), walkers, engine);
}

}  // namespace flambeau
