// Xforms whose variations are known to the compiler. specialise.cpp writes a flame's list of them for NVRTC.
#pragma once

#include "render/cuda/flight.h"

namespace flambeau::cuda {

/// A step of an xform.
template <class Variation, int Constants, Next Then, Stage At, bool IsEntry>
struct Known {};

template <class Real, class... Steps>
struct KnownSteps {
    static constexpr bool paint = false;

    __device__ __forceinline__ KnownSteps(const ProgramView<Real>& /*program*/, u32 /*index*/) {}

    template <bool IsSolid, int Count, class Engine>
    __device__ __forceinline__ void add(Flight<Real> (& /*flights*/)[Count], Engine& /*engine*/) const {}
};

/// The steps' numbers are kept in registers, unless they are many.
template <class Real, class Variation, int Constants, Next Then, Stage At, bool IsEntry, class... Rest>
struct KnownSteps<Real, Known<Variation, Constants, Then, At, IsEntry>, Rest...> {
    static constexpr bool paint =
        (Variation::uses & variations::uses_color) != 0 || KnownSteps<Real, Rest...>::paint;
    static constexpr int kept = Constants <= 20 ? Constants : 0;

    __device__ __forceinline__ KnownSteps(const ProgramView<Real>& program, u32 index)
        : weight(program.steps[index].weight),
          detail(program.details[index]),
          memories(program.memories),
          table(aligned(program.constants + program.steps[index].first_constant)),
          rest(program, index + 1) {
        FLAMBEAU_UNROLL
        for (int i = 0; i < kept; ++i) constants[i] = table[i];
    }

    template <bool IsSolid, int Count, class Engine>
    __device__ __forceinline__ void add(Flight<Real> (&flights)[Count], Engine& engine) const {
        FLAMBEAU_UNROLL
        for (Flight<Real>& flight : flights)
            flight.approach(At, IsEntry, memories + variations::memory_size * detail.memory);
        add_variation<Variation>(weight, kept != 0 ? constants : table, flights, engine);
        FLAMBEAU_UNROLL
        for (Flight<Real>& flight : flights) flight.template leave<IsSolid>(detail.z_factor, Then);
        rest.template add<IsSolid>(flights, engine);
    }

    template <int Count, class SomeWalker, class Engine>
    __device__ __forceinline__ void run(SomeWalker (&walkers)[Count], Engine& engine) const {
        Flight<Real> flights[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) flights[n] = Flight<Real>::of(walkers[n]);
        add<SomeWalker::is_solid>(flights, engine);
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) flights[n].template land<paint>(walkers[n], detail.direct_color);
    }

    Real weight;
    StepDetail<Real> detail;
    Real* memories;
    const Real* table;
    Real constants[kept + 1];
    KnownSteps<Real, Rest...> rest;
};

/// The `KnownSteps` of each of a program's shapes, in order.
template <class... Shapes>
struct ShapeList {
    static constexpr bool is_empty = sizeof...(Shapes) == 0;

    template <class Real, class Action>
    __device__ __forceinline__ static void visit(const ProgramView<Real>& program,
                                                 const XformCode<Real>& xform, const Action& action) {
        u32 shape = 0;
        // The last needs no test.
        (((++shape == sizeof...(Shapes) || xform.shape + 1 == shape) &&
          (action(Shapes(program, xform.before.first_step)), true)) ||
         ...);
    }
};

template <class SomeWalker, class Regular, class Final>
struct Specialised {
    using Walker = SomeWalker;
    static constexpr bool may_have_finals = !Final::is_empty;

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
