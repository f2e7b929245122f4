// What the CPU and the GPU each do for a `Renderer`.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "render/bilateral.h"
#include "render/compile.h"
#include "render/density.h"
#include "render/noise_model.h"
#include "render/renderer.h"
#include "render/tone_map.h"
#include "render/walker.h"

namespace flambeau {

struct Scene {
    Layout layout;
    std::variant<Program<float>, Program<double>> program;
    std::size_t instants = 0;
    std::vector<BlurKernel> blur_kernels;
    std::vector<Stroke> strokes;  ///< Of the bilateral filter. A scene has these or blur kernels, never both.
    std::vector<float> filter_taps;
    NoiseModel noise{};
    double iterations = 0;  ///< That the genome asks for.
    bool is_translucent = false;
    bool hides_hits = false;  ///< Whether `Sample::hidden_hit` must be summed too.
    RenderOptions options;
};

class Backend {
public:
    Backend() = default;
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    virtual ~Backend() = default;

    /// Allocates, seeds and clears. The scene outlives its use, which ends with the next `start`.
    virtual void start(const Scene& scene) = 0;

    /// Empties the histogram. The generators carry on.
    virtual void clear() = 0;

    /// `tally` follows the histogram, even if `tick` throws. `tick` is given the iterations done of this
    /// work.
    virtual void iterate(const Work& work, Tally& tally, const std::function<void(u64)>& tick) = 0;

    /// Turns the histogram into light, which replaces the light so far or is added to it. `poll` is called
    /// now and then if that takes long, and may throw.
    virtual void resolve(const Density& density, bool add, const std::function<void()>& poll) = 0;

    /// Fills the pixels from the light, which early clip overwrites. On CUDA they may be the card's memory.
    virtual void finish(const ToneMap& tone, void* pixels, const std::function<void()>& poll) = 0;

    /// That it holds on a card.
    virtual u64 card_bytes() const { return 0; }

    virtual std::string processor() const = 0;

    /// The processor, and any choice that was made for this scene.
    virtual std::string plan() const { return processor(); }
};

/// Throws an error that says what the picture needs and what `place` has.
void require_memory(const Layout& layout, u64 needed, u64 available, std::string_view place);

std::unique_ptr<Backend> make_cpu_backend(int threads, InstructionSet instructions);

/// Throws, saying why, if there is no such card to be had.
std::unique_ptr<Backend> make_cuda_backend(int device);

}  // namespace flambeau
