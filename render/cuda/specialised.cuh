// Xforms whose variations are known to the compiler. specialise.cpp writes a flame's list of them for NVRTC.
#pragma once

#include "render/interpreter.h"

namespace flambeau::cuda {

/// A step of an xform, with its numbers in registers.
template <class Variation, int Constants, Next Then>
struct Known {};

template <class Real, class... Steps>
struct KnownSteps {
    __device__ __forceinline__ KnownSteps(const ProgramView<Real>& /*program*/, u32 /*index*/) {}

    template <int Count, class Engine>
    __device__ __forceinline__ void add(Walker<Real> (& /*walkers*/)[Count], Vec2<Real> (& /*sums*/)[Count],
                                        Engine& /*engine*/) const {}
};

template <class Real, class Variation, int Constants, Next Then, class... Rest>
struct KnownSteps<Real, Known<Variation, Constants, Then>, Rest...> {
    __device__ __forceinline__ KnownSteps(const ProgramView<Real>& program, u32 index)
        : weight(program.steps[index].weight), rest(program, index + 1) {
        const Real* const from = aligned(program.constants + program.steps[index].first_constant);
        FLAMBEAU_UNROLL
        for (int i = 0; i < Constants; ++i) constants[i] = from[i];
    }

    template <int Count, class Engine>
    __device__ __forceinline__ void add(Walker<Real> (&walkers)[Count], Vec2<Real> (&sums)[Count],
                                        Engine& engine) const {
        add_variation<Variation>(weight, constants, walkers, sums, engine);
        if constexpr (Then != Next::add) take_sums(walkers, sums);
        rest.add(walkers, sums, engine);
    }

    template <int Count, class Engine>
    __device__ __forceinline__ void run(Walker<Real> (&walkers)[Count], Engine& engine) const {
        Vec2<Real> sums[Count] = {};
        add(walkers, sums, engine);
    }

    Real weight;
    Real constants[Constants + 1];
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

template <class Regular, class Final>
struct Specialised {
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
