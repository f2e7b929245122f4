#pragma once

#include "render/program/guide.h"

namespace flambeau::guiding {

/// Cuts each xform into branches, along the random number that moves its points most. An xform with a few
/// outcomes, such as `julian`, gets a branch for each.
template <class Real>
std::vector<Slicing> choose_slicings(const Program<Real>& program);

}  // namespace flambeau::guiding
