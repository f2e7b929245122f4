// Xforms whose variations are known to the compiler. specialise.cpp writes a flame's list of them for NVRTC.
#pragma once

#include "render/cuda/walker_state.h"
#include "render/program/modulation.h"

namespace flambeau::variations {
struct Modulate;
}  // namespace flambeau::variations

namespace flambeau::cuda {

/// A step of an xform.
template <class Variation, int Constants, Next Then, Stage At, bool IsEntry>
struct Known {};

template <class Variation>
inline constexpr bool is_modulation = false;

template <>
inline constexpr bool is_modulation<variations::Modulate> = true;

template <class Real, class... Steps>
struct KnownSteps {
    static constexpr bool paint = false;

    __device__ __forceinline__ KnownSteps(const CodeView<Real>& /*program*/,
                                          const Instruction<Real>* /*first*/) {}

    template <bool IsSolid, int Count, class Engine>
    __device__ __forceinline__ void add(WalkerState<Real> (& /*states*/)[Count], Engine& /*engine*/) const {}
};

/// A step's numbers are kept in registers, unless they are many.
template <class Real, class Variation, int Constants, Next Then, Stage At, bool IsEntry, class... Rest>
struct KnownSteps<Real, Known<Variation, Constants, Then, At, IsEntry>, Rest...> {
    static constexpr bool paint =
        (Variation::uses & variations::uses_color) != 0 || KnownSteps<Real, Rest...>::paint;
    static constexpr int copied_constants = Constants <= 20 ? Constants : 0;

    __device__ __forceinline__ KnownSteps(const CodeView<Real>& program, const Instruction<Real>* first)
        : step(first),
          weight(first->head.weight),
          z_factor(first->call.z_factor),
          memories(per_walker<walkers_per_thread<Real>>(
              [&](int n) FLAMBEAU_INLINE_LAMBDA { return program.own_memories(n); })),
          rest(program, first->moved_by(sizeof(CodeWord) *
                                        code_words<Real>(1, round_up(Constants, constant_multiple)))) {
        FLAMBEAU_UNROLL
        for (int i = 0; i < copied_constants; ++i) constants[i] = first->constants()[i];
    }

    template <bool IsSolid, int Count, class Engine>
    __device__ __forceinline__ void add(WalkerState<Real> (&states)[Count], Engine& engine) const {
        if constexpr (is_modulation<Variation>) {
            rest.add_modulated(constants, states, engine);
        } else {
            FLAMBEAU_UNROLL
            for (int n = 0; n < Count; ++n) begin_step(states[n], n);
            add_variation<Variation>(weight, own_constants(), states, engine);
            FLAMBEAU_UNROLL
            for (int n = 0; n < Count; ++n) states[n].template end_step<IsSolid>(z_factor, Then);
            rest.template add<IsSolid>(states, engine);
        }
    }

    template <int Count, class Engine>
    __device__ __forceinline__ void add_modulated(const Real* modulation, WalkerState<Real> (&states)[Count],
                                                  Engine& engine) const {
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            const Modulation<Real> changes(modulation, states[n].step.scratch.field);
            Real changed[Constants + 1];
            FLAMBEAU_UNROLL
            for (int i = 0; i != Constants; ++i) changed[i] = changes.constant(i, own_constants()[i]);
            WalkerState<Real> one[] = {states[n]};
            begin_step(one[0], n);
            add_variation<Variation>(changes.weight(weight), changed, one, engine);
            one[0].template end_step<true>(changes.z_factor(z_factor), Then);
            states[n] = one[0];
        }
        rest.template add<true>(states, engine);
    }

    __device__ __forceinline__ void begin_step(WalkerState<Real>& state, int item) const {
        state.begin_step(At, IsEntry, memories[item] + variations::memory_size * step->call.memory);
    }

    __device__ __forceinline__ const Real* own_constants() const {
        return copied_constants != 0 ? constants : step->constants();
    }

    template <int Count, class SomeWalker, class Engine>
    __device__ __forceinline__ void run(const XformCode<Real>& xform, SomeWalker (&walkers)[Count],
                                        Engine& engine) const {
        WalkerState<Real> states[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) states[n] = WalkerState<Real>::of(walkers[n]);
        add<SomeWalker::is_solid>(states, engine);
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) states[n].template store<paint>(walkers[n], xform.direct_color);
    }

    const Instruction<Real>* step;
    Real weight, z_factor;
    PerWalker<Real*, walkers_per_thread<Real>> memories;
    Real constants[copied_constants + 1];
    KnownSteps<Real, Rest...> rest;
};

/// The `Known` steps of one kind of xform.
template <class... Steps>
struct Shape {
    template <class Real>
    using StepsFor = KnownSteps<Real, Steps...>;
};

/// Each of a program's shapes, in order.
template <class... Shapes>
struct ShapeList {
    static constexpr u32 size = sizeof...(Shapes);

    template <class Real, class Action>
    __device__ __forceinline__ static void visit(const CodeView<Real>& program, const XformCode<Real>& xform,
                                                 const Action& action) {
        u32 shape = 0;
        // The last shape needs no test.
        (((++shape == size || xform.shape + 1 == shape) &&
          (action(typename Shapes::template StepsFor<Real>(program, program.first_step(xform))), true)) ||
         ...);
    }
};

template <class SomeWalker, class Regular, class Final>
struct Specialised {
    using Walker = SomeWalker;
    static constexpr bool may_have_finals = Final::size != 0;
    static constexpr bool calls = false;
    // A loop for each shape holds the final xforms too, and several of those outgrow the instruction cache.
    static constexpr bool has_one_loop = may_have_finals && Regular::size > 2;

    template <class... Arguments>
    __device__ __forceinline__ static void with_steps(const Arguments&... arguments) {
        Regular::visit(arguments...);
    }

    template <class... Arguments>
    __device__ __forceinline__ static void with_final_steps(const Arguments&... arguments) {
        Final::visit(arguments...);
    }
};

}  // namespace flambeau::cuda
