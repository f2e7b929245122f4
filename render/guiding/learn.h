// Learns a guide, by closing in on the view in stages. docs/sampling.md has the method.
#pragma once

#include <functional>

#include "render/scene.h"

namespace flambeau::guiding {

/// A guide, and what its pilot forecasts of it.
struct Lesson {
    Guide guide;      ///< It is plain if the pilot found no way into the view.
    double gain = 0;  ///< The plain iterations that are worth one step of a primary, with its secondaries.
};

/// `scene` is the whole picture's, and `instants` are those of its program. The pilot begins with `earlier`,
/// unless that is plain. It gives up on a guide that gains less than `least_gain` for each step of any
/// walker. The result depends on no seed, instruction set or thread count.
Lesson learn_guide(const Scene& scene, std::span<const Genome> instants, const Guide& earlier,
                   double least_gain, const std::function<void()>& poll);

}  // namespace flambeau::guiding
