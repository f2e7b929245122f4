// The stages after iteration. Each thread owns whole rows of the output and fills them in a fixed order.
#pragma once

#include "render/backend.h"
#include "render/cpu/histogram.h"
#include "render/cpu/isa.h"

namespace flambeau::cpu {

/// Adds the histogram's light to `light`.
void add_light(const Histogram& histogram, const Density& density, const std::vector<BlurKernel>& kernels,
               Light* light, Isa isa, int threads);

void write_pixels(Light* light, const ToneMap& tone, const std::vector<float>& taps, Image& image, Isa isa,
                  int threads);

}  // namespace flambeau::cpu
