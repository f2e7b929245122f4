#include "render/scene.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "genome/validate.h"
#include "render/blur_kernels.h"
#include "render/spatial_filter.h"

namespace flambeau {
namespace {

Layout make_layout(const Genome& genome, int filter_width) {
    const int supersample = genome.supersample;
    const int blur_reach =
        static_cast<int>(
            std::ceil(genome.bilateral.radius > 0 ? 3 * genome.bilateral.radius : genome.estimator.radius)) *
        supersample;
    const int gutter =
        std::max((filter_width - supersample) / 2, blur_reach > 0 ? blur_reach + supersample - 1 : 0);
    return {genome.camera.size[0], genome.camera.size[1], supersample, gutter, filter_width};
}

// Even near the origin points come from sums of numbers near 1, and keep only those numbers' steps.
bool needs_double(const Genome& genome) {
    const Camera& camera = genome.camera;
    const double magnitude = std::max({std::abs(camera.center[0]), std::abs(camera.center[1]), 1.0});
    constexpr double fewest_steps_in_a_bin = 32;
    return magnitude * 0x1p-23 * camera.pixels_per_unit() * genome.supersample * fewest_steps_in_a_bin > 1;
}

bool is_translucent(const Genome& genome) {
    return std::ranges::any_of(genome.palette, [](const Color& color) { return color.alpha < 255; });
}

NoiseModel make_noise_model(const Scene& scene, const Genome& genome) {
    const Density density = make_density(scene, genome, genome.tone.brightness, 1, 1);
    float squares = 0;
    for (const float tap : scene.filter_taps) squares += tap * tap;
    const double blur_unit = scene.blur_kernels.empty() ? 0 : genome.supersample;
    return {.gain = density.gain,
            .exposure = static_cast<float>(std::min(255 * density.exposure, 1e25)),
            .inverse_gamma = static_cast<float>(1 / genome.tone.gamma),
            .filter_area = 1 / (squares * squares),
            .bins_in_pixel = static_cast<float>(genome.supersample * genome.supersample),
            .widest_blur = static_cast<float>(blur_unit * genome.estimator.radius),
            .narrowest_blur = static_cast<float>(blur_unit * genome.estimator.minimum),
            .blur_curve = density.curve};
}

}  // namespace

void require_memory(const Layout& layout, u64 needed, u64 available, std::string_view place) {
    if (needed <= available) return;
    throw Error(
        fmt::format("not enough memory: {}x{} at supersample {} needs {:.2f} GB, and {} has {:.2f} GB free",
                    layout.image_width, layout.image_height, layout.supersample,
                    static_cast<double>(needed) / 1e9, place, static_cast<double>(available) / 1e9));
}

Scene make_scene(const Genome& frame, std::span<const Genome> instants, const RenderOptions& options) {
    if (instants.empty()) throw Error("there is no genome to draw");
    std::ranges::for_each(instants, validate);
    validate(frame);
    Scene scene;
    scene.options = options;
    scene.instants = instants.size();
    scene.filter_taps = spatial_filter_taps(frame.filter, frame.supersample);
    scene.layout = make_layout(frame, static_cast<int>(scene.filter_taps.size()));
    if (scene.layout.bins() >= no_bin) {
        throw Error(
            fmt::format("not enough memory: {}x{} at supersample {} is over the limit of 2^32 histogram bins",
                        frame.camera.size[0], frame.camera.size[1], frame.supersample));
    }
    if (frame.bilateral.radius > 0) {
        scene.strokes = make_strokes(frame.bilateral, scene.layout);
    } else {
        scene.blur_kernels = make_blur_kernels(frame.estimator, frame.supersample);
    }
    scene.noise = make_noise_model(scene, frame);
    scene.iterations = frame.iterations();
    scene.is_translucent = std::ranges::any_of(instants, is_translucent);
    scene.hides_hits = !scene.blur_kernels.empty() && scene.is_translucent;
    if (options.precision == Precision::float64 ||
        (options.precision == Precision::automatic && std::ranges::any_of(instants, needs_double))) {
        scene.program = compile<double>(instants, scene.layout);
    } else {
        scene.program = compile<float>(instants, scene.layout);
    }
    return scene;
}

Work make_work(const Scene& scene, double iterations, u32 life) {
    if (std::isnan(iterations) || iterations < 0 || iterations > max_iterations) {
        throw Error(fmt::format("cannot make {} iterations: the limit is {}", iterations, max_iterations));
    }
    const double each = std::max(1.0, iterations / static_cast<double>(scene.instants));
    const double lives = std::ceil(each / life);
    return {static_cast<u64>(lives), static_cast<u32>(std::lround(each / lives)),
            scene.options.early_clip ? longest_fuse : 15U};
}

Density make_density(const Scene& scene, const Genome& genome, double brightness, double iterations,
                     int passes) {
    const double bins_per_unit_area = math::square(genome.camera.pixels_per_unit() * genome.supersample);
    return {.layout = scene.layout,
            .gain = static_cast<float>(brightness * 268 / 256 / passes),
            .exposure = bins_per_unit_area / (255 * (iterations > 0 ? iterations : 1)),
            .kernel_count = static_cast<int>(scene.blur_kernels.size()),
            .curve = static_cast<float>(genome.estimator.curve)};
}

ToneMap make_tone_map(const Scene& scene, const Tone& tone, PixelFormat format) {
    const auto single = [](double value) { return static_cast<float>(value); };
    const double threshold = tone.gamma_threshold;
    return {
        .layout = scene.layout,
        .inverse_gamma = single(1 / tone.gamma),
        .threshold = single(threshold),
        .threshold_slope = threshold > 0 ? single(std::pow(threshold, 1 / tone.gamma) / threshold) : 0,
        .vibrancy = single(tone.vibrancy),
        .highlight_power = single(tone.highlight_power),
        .background = {single(tone.background[0]), single(tone.background[1]), single(tone.background[2])},
        .early_clip = scene.options.early_clip,
        .transparent = format.transparent,
        .sixteen_bits = format.bits == 16};
}

}  // namespace flambeau
