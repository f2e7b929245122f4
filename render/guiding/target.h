// How much a sample matters, by where it lands.
#pragma once

#include <array>
#include <span>

#include "genome/variations/geometry.h"
#include "render/develop/noise_model.h"

namespace flambeau::guiding {

/// A pilot's sample. The histogram spans -1 to 1 along either axis, and a sample that is not plotted is at
/// infinity.
struct ViewSample {
    Vec2<float> at;
    float weight;

    /// The factor by which the view would have to grow to hold it.
    float distance() const { return math::max(math::abs(at.x), math::abs(at.y)); }
};

/// The view, grown until it holds enough of a pilot's samples to learn from.
class Target {
public:
    /// The samples come from so many iterations, and the histogram has so many bins.
    Target(std::span<const ViewSample> samples, double iterations, const NoiseModel& noise, double bins);

    /// The target's width over the view's. It is infinite if nothing is plotted.
    float growth() const { return growth_; }

    /// Whether the samples keep well clear of the view, which is then empty.
    bool is_hollow() const { return nearest_ > 1 && !(nearest_ < growth_ / 3); }

    /// Returns the variance that a sample there adds to the picture, up to 1. It fades outside the target,
    /// since a near miss is a sign of hits that the pilot has not seen.
    float worth_at(Vec2<float> at) const;

private:
    static constexpr int side = 24;

    int patch_of(Vec2<float> at) const;

    float growth_;
    float nearest_;                                         // The least distance of any sample.
    std::array<float, std::size_t{side} * side> worths_{};  // The worth in each patch of the target.
};

}  // namespace flambeau::guiding
