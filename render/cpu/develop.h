// The stages after iteration. Each thread owns whole rows of the output and fills them in a fixed order.
#pragma once

#include "render/backend.h"
#include "render/cpu/isa.h"
#include "render/develop/histogram.h"

namespace flambeau::cpu {

struct Workers {
    Isa isa;
    int threads;
    std::function<void()> poll;  ///< It is called between groups of rows, and may throw.
};

/// Adds the histogram's light to `light`.
void add_light(const HistogramView& histogram, const Density& whole, const Scene& scene, Light* light,
               const Workers& workers);

void write_pixels(Light* light, const ToneMap& tone, const std::vector<float>& taps, void* pixels,
                  const Workers& workers);

}  // namespace flambeau::cpu
