// The iteration kernels that are built ahead of time. Each takes a `Launch`.
#pragma once

#include "render/cuda/kernel.h"

namespace flambeau::cuda {

const void* inlined_dealt_kernel();
const void* inlined_sorted_kernel();

template <class Real>
const void* linked_kernel(const Kernel& kernel);

/// Moves a walker for each block by a program's first xform, as the given item of a linked kernel would. It
/// takes a `CodeView`, the `SolidWalker`s, the `SeedWords` of each and the item. Only the kernels that are
/// linked with the formulas can call them, so their tests need this one.
template <class Real>
const void* linked_probe();

}  // namespace flambeau::cuda
