// Genome to pixels.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "genome/animation/timeline.h"
#include "render/image.h"
#include "render/options.h"
#include "render/plan.h"

namespace flambeau {

class Pipeline;

/// The same calls with the same options give the same bytes, for as long as `plan()` is the same.
class Renderer {
public:
    /// Throws if the back end asked for is not there.
    explicit Renderer(const RenderOptions& options = {});
    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    /// Draws the whole picture, at the genome's quality or the options' noise, and with its passes.
    Image render(const Genome& genome, PixelFormat format = {}, const Progress& progress = {});

    /// Draws a frame of an animation, with its motion blur.
    Image render(const Shot& shot, PixelFormat format = {}, const Progress& progress = {});

    /// These apply to the pictures that are started from now on.
    void set_seed(u64 seed);
    void set_kernel(KernelChoice kernel);
    void set_precision(Precision precision);
    void set_guide(std::shared_ptr<const Guide> guide);

    /// Begins an empty picture. All the memory that it needs is found now.
    void start(const Genome& genome);

    /// Begins a picture whose samples are shared evenly among the genomes, as for motion blur. The first
    /// gives the size and the filters.
    void start(std::span<const Genome> instants);

    /// Begins a frame of an animation, which is exposed for its shutter.
    void start(const Shot& shot);

    /// After `Cancelled`, the samples added until then stay, and can be developed.
    void add_samples(double iterations, const Progress& progress = {});

    /// Adds samples from walkers that live a tenth as long, which keeps the CPU busy on a small job. A flame
    /// that settles slowly looks different.
    void add_rough_samples(double iterations);

    /// Returns the picture so far, and leaves the samples as they are.
    Image develop(const Tone& tone, PixelFormat format = {});

    /// Develops the picture for a window: four bytes a pixel, of which the last means nothing. On CUDA,
    /// `pixels` may be the card's memory.
    void develop_for_screen(const Tone& tone, void* pixels, const Progress& progress = {});

    /// Gives the picture that was last developed another tone. Where it can, it repeats only the tone map.
    void retone_for_screen(const Tone& tone, void* pixels);

    const Tally& tally() const;

    /// The back end in use, which is never `automatic`.
    BackendKind backend() const;

    /// Why the automatic choice was not CUDA. It is empty if it was, or if there was no choice.
    const std::string& fallback_reason() const;

    /// The back end, and the card's model or the instruction set.
    std::string processor() const;

    /// The choices that were made for the picture that was last started.
    Plan choices() const;

    /// Returns those choices in words: the processor, the kernel and the precision.
    std::string plan() const { return describe(choices()); }

private:
    std::unique_ptr<Pipeline> pipeline_;
};

/// Why almost nothing of the flame is in its picture, or empty if enough is. Unless the tally `is_final`,
/// more samples are to come, so few in the view say nothing.
std::string explain_emptiness(const Genome& genome, const Tally& tally, bool is_final = true);

/// Says so if the view is finer than even double precision can draw. Otherwise it is empty.
std::string explain_grid(const Genome& genome);

}  // namespace flambeau
