// What a back end is told, worked out from genomes.
#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "render/develop/bilateral.h"
#include "render/develop/density.h"
#include "render/develop/noise_model.h"
#include "render/develop/tone_map.h"
#include "render/image.h"
#include "render/options.h"
#include "render/program/guide.h"

namespace flambeau {

class SolidScene;

/// The sampling that one process will do for a picture, by which a kernel is chosen.
struct SampleBudget {
    double iterations = 0;  ///< The sum over all parts. It is zero if saved samples are only developed.
    double seconds = no_time_limit;
};

struct Scene {
    Layout layout;
    std::variant<Program<float>, Program<double>> program;
    std::size_t instants = 0;
    std::vector<BlurKernel> blur_kernels;
    std::vector<LineBlur> line_blurs;  ///< The bilateral filter applies these in turn.
    float bilateral_share = 0;         ///< The rest of the light goes through the blur kernels, if any.
    std::vector<float> filter_taps;    ///< See `filter_taps` in spatial_filter.h.
    bool has_round_filter = false;
    KernelChooser chooser;      ///< It is for a brightness of 1.
    std::vector<float> curves;  ///< The curves of red, green and blue in turn, in levels, if any.
    std::vector<float> mixer;   ///< The channel mixer's curves, if it is on.
    int post_blur_radius = 0;
    int first_row = 0, picture_height = 0;  ///< Where the part lies in the whole picture.
    /// See `Background::backdrop`. The pipeline paints it, for a flame that has one.
    std::vector<float> backdrop;
    bool needs_backdrop = false;
    Game game;
    NoiseModel noise{};
    SampleBudget budget;
    bool is_translucent = false;  ///< Whether the palette is translucent, so that hidden hits are summed too.
    RenderOptions options;
    u64 pixel_bytes = 8;               ///< Room for pixels of this size is found at the start.
    u64 spare_bytes = no_limit;        ///< The card's log or the threads' histograms may take this much more.
    std::optional<GuideTables> guide;  ///< The tables of the options' guide, unless the sampling is plain.
    std::shared_ptr<const SolidScene> solid;  ///< A partition gives this to a solid's scene.

    bool has_extra_sums() const { return is_translucent || guide || solid; }

    /// The host and a card each hold a copy.
    u64 backdrop_bytes() const { return needs_backdrop ? 3 * sizeof(float) * layout.pixels() : 0; }

    /// The iterations that one step of a walker stands for.
    u64 stride() const { return guide ? u64{1} << guide->guide().stride_bits : 1; }
};

/// A picture's rows of pixels from `first` until `end`.
struct Part {
    int first = 0, end = 0;

    int rows() const { return end - first; }

    /// Returns one of `count` parts that share the picture evenly.
    static Part of(int index, int count, int height) {
        const auto edge = [&](long long at) { return static_cast<int>(at * height / count); };
        return {edge(index), edge(index + 1)};
    }
};

/// Tells whether the flame has a background picture or background xforms.
bool has_backdrop(const Genome& genome);

/// Returns the layout of the whole picture, however large it is.
Layout make_layout(const Genome& genome);

/// Returns how many bins wide a step of a float is, in the view. A double's is 2^-29 times that.
double float_step_in_bins(const Genome& genome);

/// Where a bin has fewer of a float's steps than this, bins get unequal numbers of them, and a grid shows.
inline constexpr double fewest_even_steps = 32;

/// Guided samples are dithered, which hides the grid. With fewer steps than this, rounding moves the picture.
inline constexpr double fewest_dithered_steps = 8;

/// `frame` gives the size and the filters. The program is in single precision unless the options say double.
Scene make_scene(const Genome& frame, std::span<const Genome> instants, const RenderOptions& options);

/// Makes the scene of one part, as a picture of its own with that gutter. Its bins lie as the whole picture's
/// do.
Scene make_scene(const Genome& frame, std::span<const Genome> instants, const RenderOptions& options,
                 Part part, int gutter);

/// Throws an error that says what the picture needs and what `place` has.
void require_memory(const Layout& layout, u64 needed, u64 available, std::string_view place);

/// Returns equal lives, as many as flam3 would start, that come nearest to the iterations asked for.
Work make_work(const Scene& scene, double iterations, u32 life = longest_life);

/// Returns such lives for a single instant.
Work make_work(const Game& game, bool early_clip, double iterations, u32 life = longest_life);

inline double iterations_of(const Scene& scene, const Work& work) {
    return static_cast<double>(work.lives * work.span * scene.instants * scene.stride());
}

/// Returns the scale for a histogram of that many iterations, which is one of `passes`. Dimmed samples count
/// as fewer.
Density make_density(const Scene& scene, const Genome& genome, double brightness, double iterations,
                     int passes);

/// Returns an image of the scene's size. Throws unless the format is one that can be drawn.
Image blank_image(const Scene& scene, PixelFormat format);

ToneMap make_tone_map(const Scene& scene, const Tone& tone, PixelFormat format);

}  // namespace flambeau
