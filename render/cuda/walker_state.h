// A walker's state within an xform, and the functions that apply an xform to it.
#pragma once

#include "render/cuda/instruction.h"
#include "render/program/walker.h"

namespace flambeau::cuda {

/// The walkers that a thread moves at once. More would leave too few warps for a small job, and doubles have
/// no registers for them.
template <class Real>
inline constexpr int walkers_per_thread = sizeof(Real) == sizeof(float) ? 3 : 1;

/// A value for each item.
template <class T, int Count>
struct PerWalker {
    T values[Count];

    FLAMBEAU_INLINE const T& operator[](int item) const { return values[item]; }
};

/// Returns `make(item)` for each item.
template <int Count, class Make>
FLAMBEAU_INLINE auto per_walker(const Make& make) {
    PerWalker<decltype(make(0)), Count> all{};
    FLAMBEAU_UNROLL
    for (int n = 0; n < Count; ++n) all.values[n] = make(n);
    return all;
}

/// The multiplier of an item's `SharedDraws`. nvcc would leave a loop over the powers in the code.
FLAMBEAU_INLINE constexpr u32 multiplier_of(int item) {
    constexpr u32 base = 0x9e3779b1U;
    static_assert(walkers_per_thread<float> <= 3);
    return (item > 0 ? base : 1) * (item > 1 ? base : 1);
}

/// An item's random numbers, from words that all items share. An odd multiple of a uniform word is uniform,
/// and the items' walkers have nothing else in common.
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

/// A walker's state within an xform. Members that a kernel does not use cost nothing, once it is inlined.
template <class Real>
struct WalkerState {
    Vec3<Real> point;
    variations::StepState<Real> step;

    template <class SomeWalker>
    FLAMBEAU_INLINE static WalkerState of(const SomeWalker& walker) {
        WalkerState state{with_z(walker.position, Real(0)),
                          {{}, {}, walker.color, false, nullptr, Stage::regular}};
        if constexpr (SomeWalker::is_solid) {
            state.point.z = walker.z;
            state.step.is_hidden = walker.is_hidden;
        }
        if constexpr (SomeWalker::is_painted) state.step.paint = walker.paint;
        return state;
    }

    /// Prepares the state for a step. Call it before each one.
    FLAMBEAU_INLINE void begin_step(Stage stage, bool is_entry, Real* memory) {
        step.stage = stage;
        step.memory = memory;
        if (is_entry) step.entry = point;
    }

    template <class Variation>
    FLAMBEAU_INLINE void add(Real weight, const Real* constants, SharedDraws<Real> random) {
        variations::add_formula<Variation>(variations::Input<Real, SharedDraws<Real>>{
            point.x, point.y, point.z, weight, constants, random, step});
    }

    /// Completes a step, and must follow each one. Without `IsSolid`, z stays zero.
    template <bool IsSolid>
    FLAMBEAU_INLINE void end_step(Real z_factor, Next next) {
        if constexpr (IsSolid) step.sum.z += z_factor != 0 ? z_factor * point.z : 0;
        if (next == Next::add) return;
        point = with_z(step.sum.xy(), IsSolid ? step.sum.z : 0);
        step.sum.x = step.sum.y = step.sum.z = 0;
    }

    template <bool Paints, class SomeWalker>
    FLAMBEAU_INLINE void store(SomeWalker& walker, Real direct_color) const {
        walker.position = point.xy();
        if constexpr (Paints) walker.color = painted(walker.color, step.color, direct_color);
        if constexpr (SomeWalker::is_solid) {
            walker.z = point.z;
            walker.is_hidden = step.is_hidden;
        }
        if constexpr (SomeWalker::is_painted) walker.paint = step.paint;
    }
};

/// Tells the engine that a step of an xform begins, if it wants to know.
template <class Engine>
FLAMBEAU_INLINE void begin_step(Engine& engine) {
    if constexpr (requires { engine.begin_step(); }) engine.begin_step();
}

/// Runs the variation for each item.
template <class Variation, int Count, class Real, class Engine>
FLAMBEAU_INLINE void add_variation(Real weight, const Real* constants, WalkerState<Real> (&states)[Count],
                                   Engine& engine) {
    constexpr int word_count = Variation::draws * SharedDraws<Real>::words_each;
    u32 words[word_count + 1];
    FLAMBEAU_UNROLL
    for (int i = 0; i != word_count; ++i) words[i] = engine();
    FLAMBEAU_UNROLL
    for (int n = 0; n < Count; ++n)
        states[n].template add<Variation>(weight, constants, {words, multiplier_of(n)});
}

/// Moves and recolours the walkers. `Steps` that set the colour say that they `paint`.
template <int Count, class Real, class Steps, class SomeWalker, class Engine>
FLAMBEAU_INLINE void transform(const XformCode<Real>& xform, const Steps& steps, SomeWalker (&walkers)[Count],
                               Engine& engine) {
    const auto before = xform.before;
    FLAMBEAU_UNROLL
    for (SomeWalker& walker : walkers) {
        walker.position = before.affine(walker.position);
        if constexpr (Steps::paint) walker.color = xform.after.recolored(walker.color);
    }
    steps.run(xform, walkers, engine);
    const auto after = xform.after;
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
template <class SomeWalker, template <class Real> class Steps, bool Calls>
struct AnyXform {
    using Walker = SomeWalker;
    static constexpr bool may_have_finals = true;
    static constexpr bool calls = Calls;
    static constexpr bool has_one_loop = false;

    template <class Real, class Action>
    FLAMBEAU_INLINE static void with_steps(const CodeView<Real>& program, const XformCode<Real>& xform,
                                           const Action& action) {
        action(Steps<Real>(program, program.first_step(xform)));
    }

    template <class... Arguments>
    FLAMBEAU_INLINE static void with_final_steps(const Arguments&... arguments) {
        with_steps(arguments...);
    }
};

template <bool IsCopied, class T>
struct CopyOrReference {
    using Type = const T;
};

template <class T>
struct CopyOrReference<false, T> {
    using Type = const T&;
};

/// A copy in registers, of what a loop reads from shared memory. Few registers outlast a call, so `Code` that
/// makes calls gets a reference.
template <class Code, class T>
using LoopValue = CopyOrReference<!Code::calls, T>::Type;

}  // namespace flambeau::cuda
