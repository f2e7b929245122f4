// The stages after iteration. All pointers are to device memory, and no function waits for its kernels.
#pragma once

#include <span>

#include "render/cuda/launch.h"
#include "render/develop/bilateral.h"
#include "render/develop/density.h"
#include "render/develop/tone_map.h"

namespace flambeau::cuda {

/// Working space for density estimation, with a source and a choice of kernel for every bin.
struct BlurSpace {
    const BlurKernel* kernels;
    int widest_reach;
    Light* sources;
    short* choices;
};

struct AnyHistogram {
    HistogramView sums;
    bool is_weighted;  ///< Whether it is a guided render's.
};

/// Adds the histogram's light to `light`.
void add_light(const AnyHistogram& histogram, const Density& density, const BlurSpace& blur, Light* light);

/// Adds the histogram's light through the bilateral filter, which works in `sums` and `spare`.
void add_bilateral_light(const AnyHistogram& histogram, const Density& density,
                         std::span<const LineBlur> line_blurs, Light* sums, Light* spare, Light* light);

void write_pixels(Light* light, const ToneMap& tone, const float* taps, void* pixels);

}  // namespace flambeau::cuda
