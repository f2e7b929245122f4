// What a back end is told, worked out from genomes.
#pragma once

#include "render/backend.h"

namespace flambeau {

/// `frame` gives the size and the filters.
Scene make_scene(const Genome& frame, std::span<const Genome> instants, const RenderOptions& options);

/// Equal lives, as many as flam3 would start, that come nearest to the iterations asked for.
Work make_work(const Scene& scene, double iterations, u32 life = longest_life);

/// For a histogram of that many iterations, which is one of `passes`. Dimmed samples count as fewer.
Density make_density(const Scene& scene, const Genome& genome, double brightness, double iterations,
                     int passes);

ToneMap make_tone_map(const Scene& scene, const Tone& tone, PixelFormat format);

}  // namespace flambeau
