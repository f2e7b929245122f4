// A solid in the card's memory.
#pragma once

#include "base/cuda/runtime.h"
#include "render/solid/solid_scene.h"

namespace flambeau::cuda {

class SolidPlanes {
public:
    /// Allocates. The solid, the histogram and the light must outlive their use.
    void start(const SolidScene& scene, const Layout& layout, const HistogramView& histogram, Light* light);

    /// Returns the surface on the card, or null if there is no solid.
    const solid::Surface* surface() const { return surface_.data(); }

    u64 bytes() const { return shadow_cells_.allocated_bytes() + work_.allocated_bytes(); }

    void clear() const { shadow_cells_.clear(); }

    /// Adds the surface's light, and does not wait for its kernels.
    void shade(const solid::Exposure& exposure);

private:
    const SolidScene* scene_ = nullptr;
    Layout layout_;
    SolidMemory memory_{};
    Buffer<u32> shadow_cells_;
    Buffer<Light> work_;
    Buffer<float> weights_;
    Buffer<solid::Disc> discs_;
    Buffer<solid::Surface> surface_;
    Buffer<solid::Shader> shader_;
};

}  // namespace flambeau::cuda
