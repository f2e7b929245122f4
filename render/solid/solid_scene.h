// What a back end is told of a solid, worked out from its genome.
#pragma once

#include <span>
#include <vector>

#include "genome/genome.h"
#include "render/solid/shader.h"

namespace flambeau {

/// The part of a light's view that its shadow map covers.
struct ShadowBounds {
    Vec2<double> low{}, high{};
};

/// Returns the camera that looks along the light, without perspective.
Projection view_from(const DistantLight& light);

/// The memory that a back end finds for a solid, on its own processor.
struct SolidMemory {
    HistogramView histogram;
    u32* shadow_cells;  ///< They are cleared with the histogram.
    Light* work;        ///< Its content does not matter.
    const float* weights;
    const solid::Disc* discs;
    Light* light;
};

class SolidScene {
public:
    /// `whole` is the layout of the whole picture, among whose rows of bins the histogram begins with
    /// `first_row`. There are bounds for each light that casts shadows.
    SolidScene(const Genome& frame, const Layout& whole, int first_row, std::span<const ShadowBounds> bounds);

    /// A back end keeps these two tables on its processor.
    const std::vector<float>& weights() const { return weights_; }
    const std::vector<solid::Disc>& discs() const { return discs_; }

    /// These give the number of entries that `SolidMemory` needs.
    u64 shadow_cells() const { return shader_.relief.surface.shadow_cell_count(); }
    u64 work_entries(const Layout& layout) const;

    /// Returns the size of all that it needs beyond the histogram and the light.
    u64 bytes_for(const Layout& layout) const;

    /// Returns how many bins away a sample can change a bin's light.
    int reach() const;

    solid::Shader shader_for(const Layout& layout, const SolidMemory& memory,
                             const solid::Exposure& exposure = {}) const;

private:
    struct Offsets;

    void set_lights(const Solid& settings, std::span<const ShadowBounds> bounds);
    void set_occlusion(const Occlusion& occlusion, double diagonal);
    void set_shadow_taps(const Shadows& shadows, double diagonal);
    void set_defocus(const Genome& frame, double diagonal);
    Offsets offsets_for(const Layout& layout) const;

    solid::Shader shader_{};
    std::vector<float> weights_;
    std::vector<solid::Disc> discs_;
    std::size_t first_shadow_tap_ = 0;  // The taps of occlusion come first, and the discs' weights last.
};

/// Returns what a solid's light takes from the tone, for one of so many passes.
solid::Exposure solid_exposure(const Tone& tone, int passes);

}  // namespace flambeau
