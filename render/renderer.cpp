#include "render/renderer.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "genome/layers.h"
#include "render/noise.h"
#include "render/pilots.h"
#include "render/sampler.h"

namespace flambeau {
namespace {

void start_whole(Pipeline& pipeline, ShotView shot) {
    RenderOptions options = pipeline.options;
    options.noise = 0;
    const Partition whole(shot, options);
    pipeline.start(whole, whole.part(0), whole.whole().gutter, {whole.frame().iterations()});
}

Image draw_whole(Pipeline& pipeline, ShotView shot, PixelFormat format, const Progress& progress) {
    Partition whole(shot, pipeline.options, format);
    std::optional<Genome> frame;
    if (pipeline.options.noise != 0) {
        frame.emplace(whole.frame()).quality =
            quality_for_noise(pipeline, {shot, whole.options(), noise_format}, no_time_limit, progress);
        whole.vary(*frame, pipeline.options.seed);
    }
    Sampler sampler(pipeline, whole.frame(), {});
    Image image;
    pipeline.draw(
        whole, {{whole.frame().iterations()}, std::bind_front(&Sampler::fill, &sampler)},
        [&](Image rows, int /*passes*/) { image = std::move(rows); }, progress);
    return image;
}

}  // namespace

Renderer::Renderer(const RenderOptions& options) : pipeline_(std::make_unique<Pipeline>(options)) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

Image Renderer::render(const Genome& genome, PixelFormat format, const Progress& progress) {
    if (!is_motionless(genome)) return render(still_shot(genome), format, progress);
    return draw_whole(*pipeline_, ShotView::of(genome), format, progress);
}

Image Renderer::render(const Shot& shot, PixelFormat format, const Progress& progress) {
    return draw_whole(*pipeline_, ShotView::of(shot), format, progress);
}

void Renderer::set_seed(u64 seed) {
    pipeline_->options.seed = seed;
}

void Renderer::set_kernel(KernelChoice kernel) {
    pipeline_->options.kernel = kernel;
}

void Renderer::set_precision(Precision precision) {
    pipeline_->options.precision = precision;
}

void Renderer::set_guide(std::shared_ptr<const Guide> guide) {
    pipeline_->options.guide = std::move(guide);
}

void Renderer::start(const Genome& genome) {
    is_motionless(genome) ? start_whole(*pipeline_, ShotView::of(genome)) : start(still_shot(genome));
}

void Renderer::start(std::span<const Genome> instants) {
    start_whole(*pipeline_, {instants.data(), instants});
}

void Renderer::start(const Shot& shot) {
    start_whole(*pipeline_, ShotView::of(shot));
}

void Renderer::add_samples(double iterations, const Progress& progress) {
    pipeline_->require_start();
    pipeline_->add_samples(make_work(pipeline_->scene(), iterations), {}, progress);
}

void Renderer::add_rough_samples(double iterations) {
    pipeline_->require_start();
    pipeline_->add_samples(make_work(pipeline_->scene(), iterations, longest_life / 10), {}, {});
}

Image Renderer::develop(const Tone& tone, PixelFormat format) {
    return pipeline_->develop(tone, format);
}

void Renderer::develop_for_screen(const Tone& tone, void* pixels, const Progress& progress) {
    pipeline_->develop_for_screen(tone, pixels, progress);
}

void Renderer::retone_for_screen(const Tone& tone, void* pixels) {
    pipeline_->retone_for_screen(tone, pixels);
}

const Tally& Renderer::tally() const {
    return pipeline_->tally();
}

BackendKind Renderer::backend() const {
    return pipeline_->options.backend;
}

const std::string& Renderer::fallback_reason() const {
    return pipeline_->fallback_reason();
}

std::string Renderer::processor() const {
    return describe(choices().processor);
}

Plan Renderer::choices() const {
    return pipeline_->plan();
}

std::string explain_emptiness(const Genome& genome, const Tally& tally, bool is_final) {
    const auto share = [&](u64 count) {
        return static_cast<double>(count) / static_cast<double>(std::max<u64>(tally.iterations, 1));
    };
    // A diverging point is reseeded in view, so some samples land however fast it leaves.
    const bool diverges = share(tally.reseeded) > 1e-3 && share(tally.landed) < 0.1;
    const double least = genome.game.opacity == OpacityRule::curved ? 0.19 : 1e-4;
    const bool is_hidden = std::ranges::all_of(drawn_layers(genome), [&](const Genome& layer) {
        return std::ranges::all_of(
            layer.xforms, [&](const Xform& xform) { return xform.weight == 0 || xform.opacity < least; });
    });
    const double pixels = static_cast<double>(genome.camera.size[0]) * genome.camera.size[1];
    const bool is_missed = share(tally.landed) < 1e-3 && static_cast<double>(tally.landed) < pixels;
    std::string cause;
    if (is_hidden) return "no samples landed in the picture: every xform's opacity is too low to show";
    if (diverges) {
        cause = fmt::format("the flame diverges ({:.2g}% of its steps fly off to infinity)",
                            100 * share(tally.reseeded));
    } else if (is_missed && is_final) {
        cause = tally.landed == 0 && !is_view_within_flame(genome)
                    ? "the flame lies outside the view (check center, scale and zoom)"
                    : "the view holds little of the flame (zoom out, or raise the quality)";
    } else {
        return {};
    }
    return fmt::format("{}: only {} of {} samples ({:.2g}%) landed in the picture", cause, tally.landed,
                       tally.iterations, 100 * share(tally.landed));
}

std::string explain_grid(const Genome& genome) {
    const double steps = 0x1p29 / float_step_in_bins(genome);
    if (steps >= fewest_dithered_steps) return {};
    return fmt::format(
        "the zoom is beyond double precision, whose grid shows in the picture: zoom out {:.2g} times or more",
        fewest_dithered_steps / steps);
}

}  // namespace flambeau
