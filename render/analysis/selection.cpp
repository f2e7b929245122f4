#include "render/analysis/selection.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

#include "base/join.h"
#include "genome/validate.h"
#include "render/framing.h"
#include "render/renderer.h"

namespace flambeau {
namespace {

// The light in each pixel of a small picture, at brightness 1.
struct TestPicture {
    int width = 0;
    std::vector<double> light;
    std::string emptiness;
};

TestPicture draw_test_picture(Genome genome, u64 seed) {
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
    renderer.add_samples(150'000);
    // The picture is so dim that no alpha is clipped.
    constexpr double brightness = 0.04;
    const Image image =
        renderer.develop({.brightness = brightness, .gamma = 1, .gamma_threshold = 0}, {16, true});
    TestPicture picture{image.width, {}, explain_emptiness(genome, renderer.tally())};
    for (std::size_t at = 3 * sizeof(u16); at < image.bytes.size(); at += image.format.pixel_bytes()) {
        u16 alpha = 0;
        std::memcpy(&alpha, &image.bytes[at], sizeof alpha);
        picture.light.push_back(alpha / 65535.0 / brightness);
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

// Returns what is wrong with the flame, or an empty text if it is sound.
std::string flaw_of(Genome& genome, const Selection& selection) {
    Genome framed = genome;
    const Extent extent = fit_view(framed);
    if (extent == Extent::diverging) return "diverging";
    if (extent == Extent::point_like) return "point-like";
    if (extent == Extent::hidden) return "blank";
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

}  // namespace

Genome select_flame(const std::function<Genome(u64 seed)>& breed, u64 seed, const Selection& selection) {
    std::map<std::string, int> flaws;
    for (int attempt = 0; attempt < selection.tries; ++attempt) {
        try {
            Genome genome = breed(rng::derive_seed(seed, static_cast<u64>(attempt)));
            // A short list of variations may give nothing better than a plain flame.
            Selection now = selection;
            now.is_choosy = selection.is_choosy && attempt < selection.tries / 2;
            const std::string flaw = flaw_of(genome, now);
            if (flaw.empty()) return genome;
            ++flaws[flaw];
        } catch (const GenomeError& error) {
            ++flaws[fmt::format("invalid ({})", error.what())];
        }
    }
    std::vector<std::string> counts;
    counts.reserve(flaws.size());
    for (const auto& [flaw, count] : flaws) counts.push_back(fmt::format("{} {}", count, flaw));
    throw Error(fmt::format("no sound flame in {} tries: {:.400}", selection.tries, join(counts, ", ")));
}

}  // namespace flambeau
