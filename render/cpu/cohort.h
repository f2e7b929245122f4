#pragma once

#include "render/backend.h"
#include "render/cpu/isa.h"
#include "render/cpu/plotter.h"
#include "render/cpu/word_source.h"

namespace flambeau::cpu {

/// Plots the cohort's samples, and returns their counts.
Tally run_cohort(const Scene& scene, const Work& work, const Cohort& cohort, Isa isa, WordSource& source,
                 const Destination& destination);

}  // namespace flambeau::cpu
