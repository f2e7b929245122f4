#include "render/develop/blur_kernels.h"

#include <cmath>
#include <numbers>

namespace flambeau {
namespace {

// flam3 normalises over the whole disc that fits in the widest kernel's square, but spreads over a smaller
// square when the radius is a whole number. The light that it loses so is part of the picture.
BlurKernel make_kernel(double radius, int widest_reach) {
    const double falloff = -4.5 / (radius * radius);
    BlurKernel kernel{.peak = 1,
                      .falloff = static_cast<float>(falloff * std::numbers::log2e),
                      .reach = static_cast<int>(std::ceil(radius)) - 1,
                      .reach_squared = static_cast<int>(radius * radius) + 1};
    while (std::sqrt(kernel.reach_squared) / radius > 1) --kernel.reach_squared;

    const int extent = std::min(widest_reach, static_cast<int>(radius));
    std::vector<double> row_sums{1};  // The sums are indexed by the row's half-width.
    for (int x = 1; x <= extent; ++x) row_sums.push_back(row_sums.back() + 2 * std::exp(falloff * x * x));
    double sum = 0;
    for (int y = -extent; y <= extent; ++y) {
        const int half_width = std::min(extent, static_cast<int>(std::sqrt(kernel.reach_squared - y * y)));
        sum += std::exp(falloff * y * y) * row_sums[half_width];
    }
    kernel.peak = static_cast<float>(1 / sum);
    return kernel;
}

}  // namespace

std::vector<BlurKernel> make_blur_kernels(const Estimator& estimator, int supersample) {
    // As in flam3, a radius equal to the minimum turns density estimation off rather than blurring evenly.
    if (estimator.radius <= estimator.minimum) return {};
    const double widest = estimator.radius * supersample + 1;
    const double narrowest = estimator.minimum * supersample + 1;
    const double curve = estimator.curve;
    // The hits at which the narrowest is reached.
    const double last_hits = std::ceil(std::min(std::pow(widest / narrowest, 1 / curve), 1e30));
    const double count =
        last_hits <= exact_hit_counts
            ? last_hits
            : std::ceil(exact_hit_counts + std::pow(last_hits - exact_hit_counts, curve)) + 1;
    std::vector<BlurKernel> kernels;
    for (int i = 0; i < count; ++i) {
        const double hits =
            1 + (i < exact_hit_counts ? i : exact_hit_counts + std::pow(i - exact_hit_counts, 1 / curve));
        const double radius = std::max(widest / std::pow(hits, curve), narrowest);
        kernels.push_back(make_kernel(radius, static_cast<int>(std::ceil(widest)) - 1));
        if (radius == narrowest) break;
    }
    return kernels;
}

}  // namespace flambeau
