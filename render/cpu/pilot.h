// A few walkers that get the same xforms and random numbers in single and in double precision.
#pragma once

#include <functional>
#include <vector>

#include "genome/genome.h"
#include "render/program/layout.h"

namespace flambeau::cpu {

/// In one team.
inline constexpr u32 pilot_walkers = 32;

struct PilotSize {
    u32 teams;
    u32 steps;  ///< Of each walker, after its hidden ones. No more are taken than its life has.
    u32 steps_a_sample;
};

/// One walker's sample at one step, in bins. It is NaN where nothing would be plotted.
struct PilotSample {
    Vec2<double> exact;   ///< In double.
    Vec2<double> single;  ///< In single, from the start of the walker's life.
    Vec2<double> recent;  ///< In single, from where the exact walker was a step before.
    u32 walker;
};

/// The samples do not depend on the processor's instruction set or the threads. `poll` is called now and
/// then, and may throw.
std::vector<PilotSample> run_pilot(const Genome& genome, const Layout& layout, const PilotSize& size,
                                   int threads, const std::function<void()>& poll);

}  // namespace flambeau::cpu
