#include "render/guiding/target.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace flambeau::guiding {
namespace {

float growth_for(std::span<const ViewSample> samples) {
    constexpr std::ptrdiff_t enough = 400;
    std::vector<float> distances;
    for (const ViewSample& sample : samples) {
        if (std::isfinite(sample.distance())) distances.push_back(sample.distance());
    }
    if (distances.empty()) return std::numeric_limits<float>::infinity();
    const auto last = distances.begin() + std::min(enough, std::ssize(distances) - 1);
    std::ranges::nth_element(distances, last);
    return std::max(*last, 1.0F);
}

}  // namespace

Target::Target(std::span<const ViewSample> samples, double iterations, const NoiseModel& noise, double bins)
    : growth_(growth_for(samples)),
      nearest_(std::ranges::min(samples, {}, &ViewSample::distance).distance()) {
    if (!std::isfinite(growth_)) return;
    std::array<double, std::tuple_size_v<decltype(worths_)>> lights{};
    double light = 0;
    double count = 0;
    for (const ViewSample& sample : samples) {
        if (sample.distance() > growth_) continue;
        lights.at(patch_of(sample.at)) += double{sample.weight};
        light += double{sample.weight};
        ++count;
    }
    // A patch with few samples may only seem dim.
    const double least = light * std::max(0.02 / lights.size(), 3 / count);
    const double bins_in_a_patch = bins * math::square(double{growth_}) / lights.size();
    std::ranges::transform(lights, worths_.begin(), [&](double own) {
        // The model gives the variance of a bin with many samples. One sample's share of that goes as the
        // inverse square of the light, but a patch is not evenly lit, and a lower power does better.
        constexpr float many = 1e4F;
        const double share = (own + least) / iterations / bins_in_a_patch;
        return noise.variance(many, static_cast<float>(std::min(double{many} / share, 1e37))) *
               static_cast<float>(std::pow(least / (own + least), 1.5));
    });
    const float most = std::ranges::max(worths_);
    for (float& worth : worths_) worth = most > 0 && std::isfinite(most) ? std::max(worth / most, 1e-4F) : 1;
}

int Target::patch_of(Vec2<float> at) const {
    const auto place = [&](float along) {
        return static_cast<int>(std::clamp((along / growth_ + 1) * (side / 2.0F), 0.0F, side - 1.0F));
    };
    return place(at.y) * side + place(at.x);
}

float Target::worth_at(Vec2<float> at) const {
    const float distance = ViewSample{at, 0}.distance() / growth_;
    constexpr float furthest = 1e4F;
    if (!(distance < furthest)) return 0;
    const float fading = distance <= 1 ? 1 : 0.1F / (distance * math::square(distance * distance * distance));
    return worths_[patch_of(at)] * fading;
}

}  // namespace flambeau::guiding
