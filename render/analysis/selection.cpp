#include "render/analysis/selection.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>
#include <numeric>

#include "base/join.h"
#include "genome/palettes/gradient.h"
#include "genome/validate.h"
#include "render/framing.h"
#include "render/renderer.h"

namespace flambeau {
namespace {

// The light in each pixel of a small picture, at brightness 1.
struct TestPicture {
    int width = 0;
    std::vector<double> light;
    std::vector<double> red;  // The share of red in each pixel's light.
    std::string emptiness;
};

TestPicture draw_test_picture(Genome genome, u64 seed, double samples = 150'000) {
    const auto [width, height] = genome.camera.size;
    const double shrink = std::sqrt(10000 / (static_cast<double>(width) * height));
    const auto side = [&](int pixels) { return std::clamp(static_cast<int>(pixels * shrink), 16, 625); };
    genome.resize(side(width), side(height));
    genome.supersample = 1;
    genome.filter.radius = genome.estimator.radius = genome.estimator.minimum = genome.bilateral.radius = 0;
    // A pilot would take longer than the picture.
    Renderer renderer({.backend = BackendKind::cpu,
                       .threads = 1,
                       .precision = Precision::float32,
                       .seed = seed,
                       .sampling = Sampling::plain});
    renderer.start(genome);
    renderer.add_samples(samples);
    // The picture is so dim that no alpha is clipped.
    constexpr double brightness = 0.04;
    const Image image =
        renderer.develop({.brightness = brightness, .gamma = 1, .gamma_threshold = 0}, {16, true});
    TestPicture picture{image.width, {}, {}, explain_emptiness(genome, renderer.tally())};
    for (std::size_t at = 0; at < image.bytes.size(); at += image.format.pixel_bytes()) {
        std::array<u16, 4> pixel{};
        std::memcpy(pixel.data(), &image.bytes[at], sizeof pixel);
        picture.light.push_back(pixel[3] / 65535.0 / brightness);
        picture.red.push_back(pixel[0] / 65535.0);
    }
    return picture;
}

// Returns the contrast between neighbouring pixels that two pictures have in common, which noise does not add
// to.
double detail_of(const TestPicture& a, const TestPicture& b, double brightness) {
    const auto step = [&](const TestPicture& picture, std::size_t i, std::size_t back) {
        return std::cbrt(std::min(brightness * picture.light[i], 1.0)) -
               std::cbrt(std::min(brightness * picture.light[i - back], 1.0));
    };
    double sum = 0;
    const auto width = static_cast<std::size_t>(a.width);
    for (std::size_t i = width; i < a.light.size(); ++i)
        sum += step(a, i, 1) * step(b, i, 1) + step(a, i, width) * step(b, i, width);
    return std::sqrt(std::max(sum, 0.0) / static_cast<double>(a.light.size()));
}

std::string flaw_of(Extent extent) {
    if (extent == Extent::diverging) return "diverging";
    if (extent == Extent::point_like) return "point-like";
    return extent == Extent::hidden ? "blank" : "";
}

// Returns what is wrong with the flame, or an empty text if it is sound.
std::string flaw_of(Genome& genome, const Selection& selection) {
    Genome framed = genome;
    if (std::string flaw = flaw_of(fit_view(framed)); !flaw.empty()) return flaw;
    if (!selection.keeps_view) genome.camera = framed.camera;

    const TestPicture picture = draw_test_picture(genome, 1);
    std::vector<double> lit;
    std::ranges::copy_if(picture.light, std::back_inserter(lit), [](double light) { return light > 0; });
    const double share = static_cast<double>(lit.size()) / static_cast<double>(picture.light.size());
    if (!picture.emptiness.empty() || lit.empty()) return "blank";
    if (share < 0.02) return "point-like";
    std::ranges::sort(lit);
    // The brightest hundredth reaches white, unless the body of the flame would then be washed out or lost.
    const double middle = lit[lit.size() / 2];
    const double brightness = std::clamp(1.6 / lit[lit.size() * 99 / 100], 0.06 / middle, 0.4 / middle);
    if (!selection.keeps_view) genome.tone.brightness = std::max(std::round(brightness * 100) / 100, 0.01);
    if (!selection.is_choosy) return {};
    if (share < 0.2) return "thin";
    return detail_of(picture, draw_test_picture(genome, 2), brightness) < 0.09 ? "formless" : "";
}

std::string frame(Genome& genome, const Framing& framing) {
    Camera& camera = genome.camera;
    if (framing.radius > 0) {
        validate(genome);
        camera.scale = std::exp2(-camera.zoom) * std::ranges::min(camera.size) / (2 * framing.radius);
        return {};
    }
    const auto center = camera.center;
    const Extent extent = fit_view(genome);
    if (framing.keeps_center) camera.center = center;
    camera.scale *= framing.magnification;
    return flaw_of(extent);
}

// Returns the light of the pixels that have some, from the dimmest on.
std::vector<double> sorted_light(const TestPicture& picture) {
    std::vector<double> lit;
    std::ranges::copy_if(picture.light, std::back_inserter(lit), [](double light) { return light > 0; });
    std::ranges::sort(lit);
    return lit;
}

// Sets the brightness so that the brightest fiftieth is past full, and the gamma so that the body of the
// flame is a middle tone, however wide its range of densities is. An even flame is kept below full.
void expose(Tone& tone, const std::vector<double>& lit) {
    const double high = lit[lit.size() * 98 / 100];
    const double body = lit[lit.size() * 6 / 10];
    constexpr double body_level = 0.56;
    constexpr double high_level = 1.25;
    const double gamma = std::clamp(std::log(high / body) / std::log(high_level / body_level), 1.8, 3.5);
    tone.gamma = std::round(gamma * 10) / 10;
    const double brightness = std::min(std::pow(high_level, gamma) / high, std::pow(0.75, gamma) / body);
    tone.brightness = std::max(std::round(brightness * 100) / 100, 0.01);
}

// Returns how bright each pixel looks, from 0 to 1.
std::vector<double> levels_of(const TestPicture& picture, const Tone& tone) {
    std::vector<double> levels;
    levels.reserve(picture.light.size());
    for (const double light : picture.light)
        levels.push_back(std::pow(std::min(tone.brightness * light, 1.0), 1 / tone.gamma));
    return levels;
}

// Moves the palette's colours to the coordinates that the picture shows most, which are often a narrow band.
// The picture's red is the colour coordinate.
Palette spread_over(const TestPicture& picture, const std::vector<double>& levels, const Palette& palette) {
    const std::size_t last = palette.size() - 1;
    const auto entry = [&](double share) {
        return std::min(static_cast<std::size_t>(std::lround(share * static_cast<double>(last))), last);
    };
    // An even part keeps the blends smooth where few pixels are.
    const double total = std::accumulate(levels.begin(), levels.end(), 0.0);
    std::vector<double> use(palette.size(), 0.4 * total / static_cast<double>(palette.size()));
    for (std::size_t i = 0; i < levels.size(); ++i) use[entry(picture.red[i])] += levels[i];
    std::partial_sum(use.begin(), use.end(), use.begin());
    Palette spread;
    // The built-in palettes' ends are too dark to fill much of a picture.
    for (const double below : use)
        spread.push_back(palette[entry(std::lerp(0.06, 0.95, (below - use[0]) / (use[last] - use[0])))]);
    return spread;
}

// What two pictures of a flame have in common, and what they do not, as root mean squares of levels.
struct Contrast {
    double detail, noise;
};

Contrast contrast_of(const std::vector<double>& a, const std::vector<double>& b, std::size_t width) {
    double common = 0;
    double differing = 0;
    for (std::size_t i = width; i < a.size(); ++i) {
        for (const std::size_t other : {i - 1, i - width}) common += (a[i] - a[other]) * (b[i] - b[other]);
        differing += (a[i] - b[i]) * (a[i] - b[i]) / 2;
    }
    const auto count = static_cast<double>(a.size());
    return {std::sqrt(std::max(common, 0.0) / count), std::sqrt(differing / count)};
}

// Frames, colours and exposes a style's flame, and returns what is wrong with it.
std::string finish(Genome& genome, const Framing& framing, const Demands& demands, bool keeps_palette,
                   bool is_choosy) {
    if (std::string flaw = frame(genome, framing); !flaw.empty()) return flaw;
    constexpr double samples = 400'000;
    Genome gray = genome;
    gray.palette = palette_through({{0, {0, 0, 0}}, {1, {255, 255, 255}}});
    const TestPicture picture = draw_test_picture(gray, 1, samples);
    const std::vector<double> lit = sorted_light(picture);
    if (!picture.emptiness.empty() || lit.empty()) return "blank";
    if (lit.size() < picture.light.size() / 50) return "point-like";
    expose(genome.tone, lit);
    const std::vector<double> levels = levels_of(picture, genome.tone);
    if (!keeps_palette) genome.palette = spread_over(picture, levels, genome.palette);
    if (!is_choosy) return {};
    const auto visible = std::ranges::count_if(levels, [](double level) { return level > 0.25; });
    if (static_cast<double>(visible) < demands.cover * static_cast<double>(levels.size())) return "thin";
    const auto [detail, noise] =
        contrast_of(levels, levels_of(draw_test_picture(gray, 2, samples), genome.tone), picture.width);
    if (noise > 0.11) return "grainy";
    return detail < demands.detail ? "formless" : "";
}

// `attempt` makes a flame from a seed, and returns what is wrong with it. A short list of variations or an
// odd setting may give nothing better than a plain flame, so only the first half of the tries are choosy.
Genome first_sound(int tries, u64 seed,
                   const std::function<std::string(Genome& genome, u64 seed, bool is_choosy)>& attempt) {
    std::map<std::string, int> flaws;
    for (int i = 0; i < tries; ++i) {
        try {
            Genome genome;
            const std::string flaw =
                attempt(genome, rng::derive_seed(seed, static_cast<u64>(i)), i < tries / 2);
            if (flaw.empty()) return genome;
            ++flaws[flaw];
        } catch (const GenomeError& error) {
            ++flaws[fmt::format("invalid ({})", error.what())];
        }
    }
    std::vector<std::string> counts;
    counts.reserve(flaws.size());
    for (const auto& [flaw, count] : flaws) counts.push_back(fmt::format("{} {}", count, flaw));
    throw Error(fmt::format("no sound flame in {} tries: {:.400}", tries, join(counts, ", ")));
}

}  // namespace

Genome select_flame(const std::function<Genome(u64 seed)>& breed, u64 seed, const Selection& selection) {
    return first_sound(selection.tries, seed, [&](Genome& genome, u64 own_seed, bool is_choosy) {
        genome = breed(own_seed);
        Selection now = selection;
        now.is_choosy = selection.is_choosy && is_choosy;
        return flaw_of(genome, now);
    });
}

Genome random_flame(const Style& style, const Breeding& breeding, u64 seed, const StyleOptions& options) {
    return first_sound(options.tries, seed, [&](Genome& genome, u64 own_seed, bool is_choosy) {
        StyledGenome styled = styled_genome(style, breeding, own_seed);
        genome = std::move(styled.genome);
        if (options.adjust) options.adjust(genome);
        return finish(genome, styled.framing, styled.demands, !breeding.palettes.empty(), is_choosy);
    });
}

}  // namespace flambeau
