// What a back end is told, worked out from genomes.
#pragma once

#include <limits>
#include <variant>
#include <vector>

#include "render/develop/bilateral.h"
#include "render/develop/density.h"
#include "render/develop/noise_model.h"
#include "render/develop/tone_map.h"
#include "render/program/compile.h"
#include "render/program/walker.h"
#include "render/renderer.h"

namespace flambeau {

inline constexpr u64 no_limit = std::numeric_limits<u64>::max();

struct Scene {
    Layout layout;
    std::variant<Program<float>, Program<double>> program;
    std::size_t instants = 0;
    std::vector<BlurKernel> blur_kernels;
    std::vector<LineBlur> line_blurs;  ///< Of the bilateral filter.
    float bilateral_share = 0;         ///< Of the light. The rest is by the blur kernels, or unfiltered.
    std::vector<float> filter_taps;    ///< Colour's, and then alpha's if it has its own.
    std::vector<float> curves;         ///< Red's, green's and blue's in turn, in levels. Or none.
    Game game;
    NoiseModel noise{};
    double iterations = 0;  ///< That the genome asks for.
    bool is_translucent = false;
    bool hides_hits = false;  ///< Whether `Sample::hidden_hit` must be summed too.
    RenderOptions options;
    u64 pixel_bytes = 8;         ///< To find room for at the start.
    u64 spare_bytes = no_limit;  ///< Beyond `Backend::needs`, for the card's log or the threads' layers.
};

/// A picture's rows of pixels from `first` until `end`.
struct Band {
    int first = 0, end = 0;

    int rows() const { return end - first; }

    /// One of `count` that share the picture evenly.
    static Band of(int index, int count, int height) {
        const auto edge = [&](long long at) { return static_cast<int>(at * height / count); };
        return {edge(index), edge(index + 1)};
    }
};

/// Of the whole picture, however large.
Layout make_layout(const Genome& genome);

/// `frame` gives the size and the filters.
Scene make_scene(const Genome& frame, std::span<const Genome> instants, const RenderOptions& options);

/// For a band alone, as a picture of its own with that gutter. Its bins lie as the whole picture's do.
Scene make_scene(const Genome& frame, std::span<const Genome> instants, const RenderOptions& options,
                 Band band, int gutter);

/// Throws an error that says what the picture needs and what `place` has.
void require_memory(const Layout& layout, u64 needed, u64 available, std::string_view place);

/// Equal lives, as many as flam3 would start, that come nearest to the iterations asked for.
Work make_work(const Scene& scene, double iterations, u32 life = longest_life);

/// The same for one instant.
Work make_work(const Game& game, bool early_clip, double iterations, u32 life = longest_life);

/// For a histogram of that many iterations, which is one of `passes`. Dimmed samples count as fewer.
Density make_density(const Scene& scene, const Genome& genome, double brightness, double iterations,
                     int passes);

/// Of the scene's size. Throws unless the format is one that can be drawn.
Image blank_image(const Scene& scene, PixelFormat format);

ToneMap make_tone_map(const Scene& scene, const Tone& tone, PixelFormat format);

}  // namespace flambeau
