// A solid in the machine's memory.
#pragma once

#include "render/cpu/develop.h"
#include "render/cpu/pages.h"
#include "render/solid/solid_scene.h"

namespace flambeau::cpu {

class SolidPlanes {
public:
    /// The scene is a solid's. It, the histogram and the light must outlive this.
    SolidPlanes(const Scene& scene, const HistogramView& histogram, Light* light);

    const solid::Surface& surface() const { return surface_; }

    void clear() const { shadow_cells_.clear(); }

    /// Adds the surface's light.
    void shade(const solid::Exposure& exposure, const Workers& workers) const;

private:
    const Scene& scene_;
    Pages<u32> shadow_cells_;
    Pages<Light> work_;
    SolidMemory memory_;
    solid::Surface surface_;
};

}  // namespace flambeau::cpu
