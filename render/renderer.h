// Genome to pixels.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "genome/animation/timeline.h"
#include "render/image.h"
#include "rng/engine_kind.h"

namespace flambeau {

class Backend;

enum class BackendKind : u8 { automatic, cuda, cpu };

/// `automatic` is double where a short pilot shows that single would draw another picture.
enum class Precision : u8 { automatic, float32, float64 };

/// On CUDA, whether NVRTC makes a kernel for the flame's variations. Without NVRTC, each is `prebuilt`.
enum class KernelChoice : u8 {
    automatic,  ///< Where a forecast says that the picture is then finished sooner.
    prebuilt,
    specialised,
    when_ready,  ///< It is made in the background, for later pictures. Their bytes then depend on timing.
};

/// On the CPU. `automatic` is the best that it has, and `baseline` is all that Arm has.
enum class InstructionSet : u8 { automatic, baseline, avx2, avx512 };

/// Any but `usual` is for comparison.
enum class Plotting : u8 {
    usual,
    plain,  ///< Each walker picks its own xforms, and each sample is an atomic addition.
    off,    ///< The picture stays empty.
};

struct RenderOptions {
    BackendKind backend = BackendKind::automatic;
    int device = 0;
    int threads = 0;  ///< Of the CPU back end. Zero is one for each core.
    Precision precision = Precision::automatic;
    u64 seed = 0;
    rng::EngineKind engine = rng::EngineKind::mwc;
    bool early_clip = false;
    bool thinning = true;  ///< Lets the GPU plot a weighted share of the samples where the picture is smooth.
    KernelChoice kernel = KernelChoice::automatic;
    Plotting plotting = Plotting::usual;
    InstructionSet instructions = InstructionSet::automatic;

    /// If not zero, a card calls `Progress` about this often. That costs some speed, and changes no byte.
    double progress_seconds = 0;

    friend bool operator==(const RenderOptions&, const RenderOptions&) = default;
};

/// Since the last `start`.
struct Tally {
    u64 iterations = 0;  ///< As flam3 counts them: no hidden steps and no retries.
    u64 landed = 0;      ///< Plotted inside the histogram. With thinning, an estimate.
    u64 reseeded = 0;    ///< Steps that ended at NaN, or beyond the bound of `Strays`.
    double iterate_seconds = 0;
    double develop_seconds = 0;
    double start_seconds = 0;    ///< To flatten the genomes, find memory and get a kernel.
    double density_seconds = 0;  ///< The part of developing that comes before the spatial filter.
    u64 card_bytes = 0;          ///< The memory that the renderer holds on the card.
};

/// Called now and then with the share that is done. Returning false makes the work throw `Cancelled`.
using Progress = std::function<bool(double)>;

/// The same calls with the same options give the same bytes, for as long as `plan()` is the same.
class Renderer {
public:
    /// Throws if the back end asked for is not there.
    explicit Renderer(const RenderOptions& options = {});
    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    /// The whole job, at the genome's quality and with its passes.
    Image render(const Genome& genome, PixelFormat format = {}, const Progress& progress = {});

    /// The same, for a frame of an animation.
    Image render(const Shot& shot, PixelFormat format = {}, const Progress& progress = {});

    /// For the pictures that are started from now on.
    void set_seed(u64 seed);
    void set_kernel(KernelChoice kernel);
    void set_precision(Precision precision);

    /// Begins an empty picture. All the memory that it needs is found now.
    void start(const Genome& genome);

    /// Begins a picture whose samples are shared evenly among the genomes, as for motion blur. The first
    /// gives the size and the filters.
    void start(std::span<const Genome> instants);

    /// The same for a frame of an animation, which is exposed for its shutter.
    void start(const Shot& shot);

    /// After `Cancelled`, the samples added until then stay, and can be developed.
    void add_samples(double iterations, const Progress& progress = {});

    /// The same with walkers that live a tenth as long, which keeps the CPU busy on a small job. A flame that
    /// settles slowly looks different.
    void add_rough_samples(double iterations);

    /// The picture so far. It leaves the samples as they are.
    Image develop(const Tone& tone, PixelFormat format = {});

    /// The same for a window: four bytes a pixel, of which the last means nothing. On CUDA, `pixels` may be
    /// the card's memory.
    void develop_for_screen(const Tone& tone, void* pixels, const Progress& progress = {});

    /// The picture that was last developed, in another tone. Where it can, it repeats only the tone map.
    void retone_for_screen(const Tone& tone, void* pixels);

    const Tally& tally() const;

    /// `cuda` or `cpu`.
    BackendKind backend() const;

    /// Why the automatic choice was not CUDA. Otherwise empty.
    const std::string& fallback_reason() const;

    /// The back end, and the card's model or the instruction set.
    std::string processor() const;

    /// The processor, and the kernel and precision of the picture that was last started.
    std::string plan() const;

private:
    friend class BandRenderer;
    std::pair<Backend&, const RenderOptions&> lend();

    struct State;
    std::unique_ptr<State> state_;
};

/// Why almost nothing of the flame is in its picture, or empty if enough is.
std::string explain_emptiness(const Genome& genome, const Tally& tally);

}  // namespace flambeau
