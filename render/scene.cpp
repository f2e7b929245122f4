#include "render/scene.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "genome/validate.h"
#include "render/develop/blur_kernels.h"
#include "render/develop/spatial_filter.h"

namespace flambeau {
namespace {

// A solid has no densities to adapt to, and its alpha is the share of a pixel that it covers.
SpatialFilter filter_of(const Genome& genome) {
    SpatialFilter filter = genome.filter;
    if (!genome.solid.is_on) return filter;
    filter.alpha_radius = 0;
    filter.style = std::min(filter.style, FilterStyle::round);
    return filter;
}

double bilateral_share(const Genome& genome) {
    return genome.bilateral.radius > 0 ? genome.bilateral.share : 0;
}

bool is_translucent(const Genome& genome) {
    const auto has_alpha = [](const Palette& palette) {
        return std::ranges::any_of(palette, [](const Color& color) { return color.alpha < 255; });
    };
    return has_alpha(genome.palette) || std::ranges::any_of(genome.more_layers, has_alpha, &Layer::palette);
}

std::vector<float> curve_levels(const Curves& curves) {
    static_assert(curve_points == ToneMap::curve_steps + 1);
    std::vector<float> levels;
    for (std::size_t channel = 0; channel < 3; ++channel) {
        for (const auto& point : curves) levels.push_back(static_cast<float>(255 * point.at(channel)));
    }
    return levels;
}

std::vector<float> mixer_levels(const ChannelMixer& mixer) {
    constexpr std::size_t levels = ChannelMixer::levels;
    static_assert(levels == Alteration::mixer_steps + 1);
    if (mixer.mode == MixerMode::off || mixer.curves.size() != 9 * levels) return {};
    std::vector<float> curves = mixer.curves;
    // Every fourth curve maps a channel to itself.
    for (std::size_t i = 0; mixer.mode == MixerMode::rgb && i < curves.size(); ++i) {
        if (i / levels % 4 != 0) curves[i] = 0;
    }
    return curves;
}

Alteration make_alteration(const Scene& scene, const Genome& genome) {
    const PostBlur& blur = genome.filter.post_blur;
    const double gain = std::visit([](const auto& program) { return program.color_gain; }, scene.program);
    return {.blur_radius = scene.post_blur_radius,
            .blur_share = static_cast<float>(1 - math::saturate(blur.fade)),
            .blur_falloff = static_cast<float>(blur.falloff / std::max(blur.radius, 1)),
            .mixer = scene.mixer.empty() ? nullptr : scene.mixer.data(),
            .white = static_cast<float>(std::max(gain * genome.tone.palette_level, 1e-3)),
            .mixes_luminance = genome.mixer.mode == MixerMode::brightness};
}

// Returns the sum of the squares of colour's usual weights.
float filter_squares(const Scene& scene) {
    const std::size_t width = scene.layout.filter_width;
    float sum = 0;
    if (scene.has_round_filter) {
        for (std::size_t i = 0; i < width * width; ++i) sum += math::square(scene.filter_taps[2 * i]);
        return sum;
    }
    for (std::size_t i = 0; i < width; ++i) sum += math::square(scene.filter_taps[i]);
    return sum * sum;
}

// JWildfire judges edges by its sums. These are the sums at the full quality, so that drafts look alike.
KernelChooser make_chooser(const Scene& scene, const Genome& genome, int usual_width) {
    const Density density = make_density(scene, genome, 1, genome.iterations(), 1);
    const double slope = std::pow(10, std::min(genome.filter.sharpness, 30.0)) - 1;
    const auto single = [](double value) { return static_cast<float>(std::clamp(value, 0.0, 1e30)); };
    return {.is_on = !scene.options.early_clip,
            .offset = std::max(usual_width - genome.supersample, 0) / 2,
            .sparse_light = single(genome.filter.low_density * math::square(genome.supersample)),
            .doublings_a_light = single(std::numbers::log2e / static_cast<double>(density.gain)),
            .edge_slope = single(slope * 255 * density.exposure / std::max(genome.tone.palette_level, 1.0))};
}

Background make_background(const Scene& scene, const Tone& tone) {
    // A picture is in the backdrop, which is then added to black.
    Compositing colors = tone.compositing;
    if (colors.picture) {
        colors = {};
        colors.type = BackgroundType::gradient_2x2;
    }
    if (colors.type == BackgroundType::single_color)
        colors.upper_left = colors.upper_right = colors.lower_left = colors.lower_right = tone.background;
    const bool has_middle = colors.type == BackgroundType::gradient_2x2_c;
    const auto channel = [&](std::size_t i) -> GradientChannel {
        const auto of = [i](const auto& color) { return static_cast<float>(math::saturate(color.at(i))); };
        const float corner = of(colors.upper_left);
        const float across = of(colors.upper_right) - corner;
        const float down = of(colors.lower_left) - corner;
        const float twist = of(colors.lower_right) - of(colors.lower_left) - across;
        return {corner, across, down, twist,
                has_middle ? of(colors.middle) - (corner + (across + down) / 2 + twist / 4) : 0};
    };
    // JWildfire's middle is the last pixel of the first half.
    const auto step = [&](int side) {
        return 1 / static_cast<float>(std::max(has_middle ? side / 2 * 2 - 2 : side - 1, 1));
    };
    return {.is_on = true,
            .red = channel(0),
            .green = channel(1),
            .blue = channel(2),
            .step_x = step(scene.layout.image_width),
            .step_y = step(scene.picture_height),
            .first_row = scene.first_row,
            .backdrop = scene.backdrop.empty() ? nullptr : scene.backdrop.data()};
}

NoiseModel make_noise_model(const Scene& scene, const Genome& genome) {
    const Density density = make_density(scene, genome, genome.tone.brightness, 1, 1);
    const double blur_unit = scene.blur_kernels.empty() ? 0 : genome.supersample;
    return {.gain = density.gain,
            .exposure = static_cast<float>(std::min(255 * density.exposure, 1e25)),
            .inverse_gamma = static_cast<float>(1 / genome.tone.gamma),
            .filter_area = 1 / filter_squares(scene),
            .bins_in_pixel = static_cast<float>(genome.supersample * genome.supersample),
            .widest_blur = static_cast<float>(blur_unit * genome.estimator.radius),
            .narrowest_blur = static_cast<float>(blur_unit * genome.estimator.minimum),
            .blur_curve = density.curve};
}

}  // namespace

bool has_backdrop(const Genome& genome) {
    const auto paints = [](const auto& layer) { return !layer.background_xforms.empty(); };
    return genome.tone.compositing.picture || paints(genome) ||
           std::ranges::any_of(genome.more_layers, paints);
}

Layout make_layout(const Genome& genome) {
    const int supersample = genome.supersample;
    const FilterPlan filter = plan_filter(filter_of(genome), supersample);
    const double share = bilateral_share(genome);
    const double radius =
        std::max(share > 0 ? 3 * genome.bilateral.radius : 0, share < 1 ? genome.estimator.radius : 0);
    const int blur_reach = static_cast<int>(std::ceil(radius)) * supersample;
    const int gutter =
        std::max((filter.width - supersample) / 2, blur_reach > 0 ? blur_reach + supersample - 1 : 0);
    return {genome.camera.size[0], genome.camera.size[1],
            supersample,           gutter,
            filter.width,          filter.is_round && supersample % 2 == 0};
}

// Even near the origin points come from sums of numbers near 1, and keep only those numbers' steps.
double float_step_in_bins(const Genome& genome) {
    const Camera& camera = genome.camera;
    const double magnitude = std::max({std::abs(camera.center[0]), std::abs(camera.center[1]), 1.0});
    return magnitude * 0x1p-23 * camera.pixels_per_unit() * genome.supersample;
}

void require_memory(const Layout& layout, u64 needed, u64 available, std::string_view place) {
    if (needed <= available) return;
    throw Error(
        fmt::format("not enough memory: {}x{} at supersample {} needs {:.2f} GB, and {} has {:.2f} GB free",
                    layout.image_width, layout.image_height, layout.supersample,
                    static_cast<double>(needed) / 1e9, place, static_cast<double>(available) / 1e9));
}

Scene make_scene(const Genome& frame, std::span<const Genome> instants, const RenderOptions& options) {
    validate(frame);
    return make_scene(frame, instants, options, {0, frame.camera.size[1]}, make_layout(frame).gutter);
}

Scene make_scene(const Genome& frame, std::span<const Genome> instants, const RenderOptions& options,
                 Part part, int gutter) {
    if (instants.empty()) throw Error("there is no genome to draw");
    std::ranges::for_each(instants, validate);
    validate(frame);
    Scene scene;
    scene.options = options;
    const FilterPlan filter = plan_filter(filter_of(frame), frame.supersample);
    scene.filter_taps = filter_taps(filter_of(frame), frame.supersample);
    scene.has_round_filter = filter.is_round;
    scene.needs_backdrop = has_backdrop(frame);
    scene.first_row = part.first;
    scene.picture_height = frame.camera.size[1];
    scene.layout = make_layout(frame);
    scene.layout.image_height = part.rows();
    scene.layout.gutter = gutter;
    if (scene.layout.bins() >= no_bin) {
        throw Error(
            fmt::format("not enough memory: {}x{} at supersample {} is over the limit of 2^32 histogram bins",
                        frame.camera.size[0], frame.camera.size[1], frame.supersample));
    }
    const double share = bilateral_share(frame);
    scene.bilateral_share = static_cast<float>(share);
    if (share > 0) scene.line_blurs = make_line_blurs(frame.bilateral, scene.layout);
    if (share < 1) scene.blur_kernels = make_blur_kernels(frame.estimator, frame.supersample);
    scene.curves = curve_levels(frame.curves);
    scene.mixer = mixer_levels(frame.mixer);
    if (frame.filter.post_blur.fade < 1) scene.post_blur_radius = frame.filter.post_blur.radius;
    scene.game = frame.game;
    if (filter.adapts) scene.chooser = make_chooser(scene, frame, filter.usual_width);
    scene.noise = make_noise_model(scene, frame);
    scene.budget.iterations = frame.iterations();
    scene.is_translucent = std::ranges::any_of(instants, is_translucent);
    // The camera looks at the middle of the layout that it is given. This one begins with the part, and its
    // middle is the whole picture's.
    Layout view = scene.layout;
    view.image_height = frame.camera.size[1] - 2 * part.first;
    if (options.precision == Precision::float64) {
        scene.program = compile<double>(instants, view);
    } else {
        scene.program = compile<float>(instants, view);
    }
    scene.instants = std::visit([](const auto& program) { return program.instants.size(); }, scene.program);
    if (!options.guide || options.guide->is_plain()) return scene;
    GuideTables& tables = scene.guide.emplace(
        std::visit([&](const auto& program) { return GuideTables(*options.guide, program, instants, view); },
                   scene.program));
    const double step = float_step_in_bins(frame) * (options.precision == Precision::float64 ? 0x1p-29 : 1);
    if (step * fewest_even_steps > 1) tables.set_dither(std::min(step, 1.0));
    return scene;
}

Work make_work(const Scene& scene, double iterations, u32 life) {
    if (std::isnan(iterations) || iterations < 0 || iterations > max_iterations) {
        throw Error(fmt::format("cannot make {} iterations: the limit is {}", iterations, max_iterations));
    }
    return make_work(scene.game, scene.options.early_clip,
                     iterations / static_cast<double>(scene.instants * scene.stride()), life);
}

Work make_work(const Game& game, bool early_clip, double iterations, u32 life) {
    const double each = std::max(1.0, iterations);
    const u32 fuse = std::clamp<u32>(game.fuse, early_clip ? longest_fuse : 0, longest_life / 2);
    const double lives = std::ceil(
        each / std::min<u32>({life, static_cast<u32>(game.life), longest_life + longest_fuse - fuse}));
    const bool reseeds = game.strays == Strays::reseeded;
    return {static_cast<u64>(lives),
            static_cast<u32>(std::lround(each / lives)),
            fuse,
            reseeds ? Work{}.bound : 1e37F,
            reseeds,
            game.strays == Strays::stalled};
}

Density make_density(const Scene& scene, const Genome& genome, double brightness, double iterations,
                     int passes) {
    const LogDensity& rule = genome.log_density;
    const PostSymmetry& symmetry = genome.camera.symmetry;
    // A guided histogram is developed as the plain one that has as many samples.
    const double hits =
        std::ldexp(iterations > 0 ? iterations : 1, scene.guide ? scene.guide->guide().boost_bits : 0) /
        symmetry.copies();
    const double bins_per_unit_area = math::square(genome.camera.pixels_per_unit() * genome.supersample);
    const double fixed = rule.fixed_scale > 0 ? rule.fixed_share : 0;
    // Light goes by the scale's logarithm, so that is what a morph blends.
    const double scale = std::pow(rule.fixed_scale * genome.iterations() / symmetry.copies(), fixed) *
                         std::pow(bins_per_unit_area, 1 - fixed);
    const double bins =
        1.0 * genome.camera.size[0] * genome.camera.size[1] * math::square(genome.supersample);
    return {
        .layout = scene.layout,
        .gain = static_cast<float>(brightness * rule.gain * rule.contrast / (passes * symmetry.divisor())),
        .exposure = scale / (255 * rule.contrast * hits),
        .kernel_count = static_cast<int>(scene.blur_kernels.size()),
        .curve = static_cast<float>(genome.estimator.curve),
        .glow = static_cast<float>(rule.glow * genome.supersample * bins / (rule.contrast * hits * passes)),
        .alteration = make_alteration(scene, genome)};
}

Image blank_image(const Scene& scene, PixelFormat format) {
    if (format.bits != 8 && format.bits != 16 && format.bits != 32)
        throw Error("a channel has 8 or 16 bits, or 32 as a float");
    Image image{scene.layout.image_width, scene.layout.image_height, format, {}};
    image.bytes.resize(scene.layout.pixels() * format.pixel_bytes());
    return image;
}

ToneMap make_tone_map(const Scene& scene, const Tone& tone, PixelFormat format) {
    const auto single = [](double value) { return static_cast<float>(value); };
    const bool floats = format.bits == 32;
    const double threshold = tone.gamma_threshold;
    const double gain = std::visit([](const auto& program) { return program.color_gain; }, scene.program);
    const auto tint = [&](double balance) {
        return single(gain * balance * tone.palette_level / tone.white_level);
    };
    const Compositing& compositing = tone.compositing;
    // Floats are multiplied by alpha, which leaves no room for a background.
    const bool divides = format.transparent && (floats || !compositing.is_transparent);
    const bool rounds = compositing.levels == LevelRule::rounded && format.bits == 8;
    ToneMap map{
        .layout = scene.layout,
        .inverse_gamma = single(1 / tone.gamma),
        .threshold = single(threshold),
        .threshold_slope = threshold > 0 ? single(std::pow(threshold, 1 / tone.gamma) / threshold) : 0,
        .vibrancy = single(tone.vibrancy),
        .highlight_power = floats ? -1 : single(tone.highlight_power),
        .background = {single(tone.background[0]), single(tone.background[1]), single(tone.background[2])},
        .early_clip = scene.options.early_clip,
        .transparent = format.transparent,
        .divides = divides,
        .sixteen_bits = format.bits == 16,
        .floats = floats,
        .tint = {tint(tone.balance[0]), tint(tone.balance[1]), tint(tone.balance[2])},
        .has_alpha_taps =
            !scene.has_round_filter && std::cmp_greater(scene.filter_taps.size(), scene.layout.filter_width),
        .cover = single(std::max(1 - std::atan(3 * (tone.foreground_opacity - 1)) / 1.25, 0.0)),
        .added_saturation = single(tone.saturation - 1),
        .curves = scene.curves.empty() ? nullptr : scene.curves.data(),
        .ceiling = floats ? 0x1p20F : 256,
        .is_round = scene.has_round_filter,
        .chooser = scene.chooser};
    map.chooser.doublings_a_light /= single(std::max(tone.brightness, 1e-6));
    if (!divides && (rounds || compositing.type != BackgroundType::single_color || !scene.backdrop.empty())) {
        std::ranges::fill(map.background, 0);
        map.late_background = make_background(scene, tone);
        map.late_background.rounds = rounds;
    }
    return map;
}

}  // namespace flambeau
