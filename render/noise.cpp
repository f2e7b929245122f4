#include "render/noise.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "base/error.h"
#include "genome/validate.h"
#include "render/sampler.h"

namespace flambeau {
namespace {

struct NoiseTrial {
    double quality = 0;
    double noise = 0;  // In 8-bit levels.
    double landed_in_a_pixel = 0;
};

// Returns the picture's levels, or those of evenly spaced pixels if it is large.
std::vector<u16> draw_levels(Pipeline& pipeline, const Partition& partition, const Progress& progress) {
    constexpr u64 most_pixels = 1U << 21;
    const u64 spacing = partition.whole().pixels() / most_pixels | 1;
    Sampler sampler(pipeline, partition.frame(), {});
    std::vector<u16> levels;
    const auto keep = [&](const Image& rows, int /*passes*/) {
        constexpr std::size_t channels = 3;
        for (std::size_t at = 0; at < rows.bytes.size(); at += spacing * rows.format.pixel_bytes()) {
            levels.resize(levels.size() + channels);
            std::memcpy(&levels[levels.size() - channels], &rows.bytes[at], channels * sizeof(u16));
        }
    };
    // A budget of zero keeps a card from waiting for a kernel.
    pipeline.draw(partition, {{}, std::bind_front(&Sampler::fill, &sampler)}, keep,
                  [&](double /*share*/) { return !progress || progress(0); });
    return levels;
}

NoiseTrial measure_noise(Pipeline& pipeline, Partition partition, double quality, const Progress& progress) {
    Genome frame = partition.frame();
    frame.quality = quality;
    partition.vary(frame, 1);
    const std::vector<u16> first = draw_levels(pipeline, partition, progress);
    partition.vary(frame, 2);
    const std::vector<u16> second = draw_levels(pipeline, partition, progress);
    double squares = 0;
    for (std::size_t i = 0; i < first.size(); ++i) squares += math::square((first[i] - second[i]) / 256.0);
    return {quality, std::sqrt(squares / static_cast<double>(2 * first.size())),
            static_cast<double>(pipeline.tally().landed) / static_cast<double>(partition.whole().pixels())};
}

// Returns the power of the quality by which the noise fell. That is a half in the end, but less while dim
// parts have few samples or density estimation is still narrowing.
double slope_between(const NoiseTrial& before, const NoiseTrial& after) {
    if (before.noise == 0 || after.noise == 0) return 0;
    return std::log(before.noise / after.noise) / std::log(after.quality / before.quality);
}

// Whether noise that falls by this power of the quality does so as it will in the end.
bool is_root(double slope) {
    return slope > 0.47 && slope < 0.6;
}

// A count that looks exact would claim more than the trials know.
double rounded(double quality) {
    return std::stod(fmt::format("{:.2g}", quality));
}

}  // namespace

double quality_for_noise(Pipeline& pipeline, const Partition& partition, double seconds,
                         const Progress& progress) {
    const double goal = partition.options().noise;
    if (std::isnan(goal) || goal < least_noise || goal > most_noise)
        throw Error(fmt::format("a noise of {} is not from {} to {}", goal, least_noise, most_noise));
    const double iterations_a_quality = partition.frame().iterations() / partition.frame().quality;
    const double most_quality = max_iterations / iterations_a_quality;
    const Stopwatch watch;
    NoiseTrial before;
    double earlier_slope = 0;
    for (double quality = static_cast<double>(partition.whole().pixels()) / iterations_a_quality;;) {
        const NoiseTrial trial = measure_noise(pipeline, partition, quality, progress);
        const double slope = slope_between(before, trial);
        // A nearly black picture gets noisier at first.
        const bool is_falling = before.quality != 0 && (slope > 0.1 || trial.landed_in_a_pixel > 16);
        const bool is_settled = is_root(std::exchange(earlier_slope, slope)) && is_root(slope);
        const double ahead =
            trial.noise > goal ? std::clamp(0.75 * slope + 0.125, 0.2, 0.5) : std::max(slope, 0.2);
        const double needed = quality * std::pow(trial.noise / goal, 1 / ahead);
        if (is_falling && is_settled && needed > most_quality) {
            throw Error(fmt::format("a noise of {} needs about {:.0e} iterations, and the limit is {}", goal,
                                    needed * iterations_a_quality, max_iterations));
        }
        const double furthest_forecast = is_settled ? 10 : 3;
        if (is_falling && needed <= furthest_forecast * quality)
            return rounded(std::max(needed, before.quality));
        // The picture would take longer than its trials, so the time limit will end it.
        if (watch.seconds() > seconds)
            return rounded(std::min(std::max(needed, 10 * quality), most_quality / 2));
        // No number of samples would show a flame that lies outside the view.
        constexpr double most_in_vain = 1e8;
        if (trial.landed_in_a_pixel == 0 && quality * iterations_a_quality > most_in_vain)
            return rounded(quality);
        before = trial;
        quality *= is_falling ? std::clamp(1.2 * needed / quality / furthest_forecast, 2.0, 4.0) : 4;
    }
}

}  // namespace flambeau
