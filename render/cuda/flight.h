// A walker's way through an xform.
#pragma once

#include "render/walker.h"

namespace flambeau::cuda {

/// A hand's random numbers, from words that all hands share. An odd multiple of a uniform word is uniform,
/// and the hands' walkers have nothing else in common.
template <class Real>
class SharedDraws {
public:
    static constexpr int words_each = sizeof(Real) / sizeof(u32);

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

/// What a kernel does not use of it costs nothing, once it is inlined.
template <class Real>
struct Flight {
    Vec3<Real> point;
    variations::Passage<Real> passage;

    template <class SomeWalker>
    FLAMBEAU_INLINE static Flight of(const SomeWalker& walker) {
        Flight flight{with_z(walker.position, Real(0)),
                      {{}, {}, walker.color, false, nullptr, Stage::regular}};
        if constexpr (SomeWalker::is_solid) {
            flight.point.z = walker.z;
            flight.passage.is_hidden = walker.is_hidden;
        }
        return flight;
    }

    /// Before each step.
    FLAMBEAU_INLINE void approach(Stage stage, bool is_entry, Real* memory) {
        passage.stage = stage;
        passage.memory = memory;
        if (is_entry) passage.entry = point;
    }

    template <class Variation>
    FLAMBEAU_INLINE void add(Real weight, const Real* constants, SharedDraws<Real> random) {
        variations::add_formula<Variation>(variations::Input<Real, SharedDraws<Real>>{
            point.x, point.y, point.z, weight, constants, random, passage});
    }

    /// After each step. Without `IsSolid`, z stays zero.
    template <bool IsSolid>
    FLAMBEAU_INLINE void leave(Real z_factor, Next next) {
        if constexpr (IsSolid) passage.sum.z += z_factor != 0 ? z_factor * point.z : 0;
        if (next == Next::add) return;
        point = with_z(passage.sum.xy(), IsSolid ? passage.sum.z : 0);
        passage.sum = {};
    }

    template <bool Paints, class SomeWalker>
    FLAMBEAU_INLINE void land(SomeWalker& walker, Real direct_color) const {
        walker.position = point.xy();
        if constexpr (Paints) walker.color = painted(walker.color, passage.color, direct_color);
        if constexpr (SomeWalker::is_solid) {
            walker.z = point.z;
            walker.is_hidden = passage.is_hidden;
        }
    }
};

/// Runs the variation for each hand.
template <class Variation, int Count, class Real, class Engine>
FLAMBEAU_INLINE void add_variation(Real weight, const Real* constants, Flight<Real> (&flights)[Count],
                                   Engine& engine) {
    constexpr int word_count = Variation::draws * SharedDraws<Real>::words_each;
    u32 words[word_count + 1];
    FLAMBEAU_UNROLL
    for (int i = 0; i != word_count; ++i) words[i] = engine();
    u32 multiplier = 1;
    FLAMBEAU_UNROLL
    for (int n = 0; n < Count; ++n, multiplier *= 0x9e3779b1U)
        flights[n].template add<Variation>(weight, constants, {words, multiplier});
}

/// Moves and recolours the walkers. `Steps` that set the colour say that they `paint`.
template <int Count, class Real, class Steps, class SomeWalker, class Engine>
FLAMBEAU_INLINE void transform(const XformCode<Real>& xform, const Steps& steps, SomeWalker (&walkers)[Count],
                               Engine& engine) {
    const typename XformCode<Real>::Before before = xform.before;
    FLAMBEAU_UNROLL
    for (SomeWalker& walker : walkers) {
        walker.position = before.affine(walker.position);
        if constexpr (Steps::paint) walker.color = xform.after.recolored(walker.color);
    }
    steps.run(walkers, engine);
    const typename XformCode<Real>::After after = xform.after;
    if constexpr (!Steps::paint) {
        FLAMBEAU_UNROLL
        for (SomeWalker& walker : walkers) walker.color = after.recolored(walker.color);
    }
    // For one point, the test would cost what it saves.
    if (Count > 1 && !xform.has_post) return;
    FLAMBEAU_UNROLL
    for (SomeWalker& walker : walkers) walker.position = after.post(walker.position);
}

/// Gives a kernel the `Steps` of any xform.
template <class SomeWalker, class Steps>
struct AnyXform {
    using Walker = SomeWalker;
    static constexpr bool may_have_finals = true;

    template <class Real, class Action>
    FLAMBEAU_INLINE static void with_steps(const ProgramView<Real>& program, const XformCode<Real>& xform,
                                           const Action& action) {
        action(Steps(program, xform));
    }

    template <class... Arguments>
    FLAMBEAU_INLINE static void with_final_steps(const Arguments&... arguments) {
        with_steps(arguments...);
    }
};

}  // namespace flambeau::cuda
