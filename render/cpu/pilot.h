// A few walkers that get the same xforms and random numbers in single and in double precision.
#pragma once

#include <functional>
#include <vector>

#include "genome/genome.h"
#include "render/program/layout.h"

namespace flambeau::cpu {

/// The number of walkers in one set.
inline constexpr u32 pilot_walkers = 32;

struct PilotSize {
    u32 walker_sets;
    u32 steps;  ///< Each walker's steps after its hidden ones, as far as its life allows.
    u32 steps_a_sample;
};

/// One walker's sample at one step, in bins. It is NaN where nothing would be plotted.
struct PilotSample {
    Vec2<double> exact;   ///< The sample in double precision.
    Vec2<double> single;  ///< The sample in single, from the start of the walker's life.
    Vec2<double> recent;  ///< The sample in single, from where the exact walker was a step before.
    u32 walker;
};

/// The samples do not depend on the processor's instruction set or the threads. `poll` is called now and
/// then, and may throw.
std::vector<PilotSample> run_pilot(const Genome& genome, const Layout& layout, const PilotSize& size,
                                   int threads, const std::function<void()>& poll);

}  // namespace flambeau::cpu
