// A job that knows what it will draw next can have its kernel made meanwhile.
#pragma once

#include "genome/genome.h"
#include "render/options.h"

namespace flambeau::cuda {

/// Whether the genomes' xforms have the same variations, so that one kernel serves both.
bool share_a_kernel(const Genome& a, const Genome& b);

/// Makes the genome's kernel ready for any renderer with these options, if it can. Any thread may call it.
void prepare_kernel(const Genome& genome, const RenderOptions& options);

}  // namespace flambeau::cuda
