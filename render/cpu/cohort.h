#pragma once

#include "render/backend.h"
#include "render/cpu/isa.h"
#include "render/cpu/plotter.h"
#include "render/cpu/word_source.h"

namespace flambeau::cpu {

/// Plots the cohort's samples, and returns their counts.
Tally run_cohort(const Scene& scene, const Work& work, const Cohort& cohort, Isa isa, WordSource& source,
                 const Destination& destination);

/// The points that a few walkers would plot, before the camera.
struct Survey {
    std::vector<Vec2<double>> points;
    u64 bad_steps = 0;
};

/// Walks the first instant as `run_cohort` would. The points are the same on every processor.
Survey survey(const Program<double>& program, const Work& work, WordSource& source);

}  // namespace flambeau::cpu
