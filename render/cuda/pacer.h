// Where a wave of cohorts ends each of its launches.
#pragma once

#include <algorithm>

#include "render/cuda/schedule.h"

namespace flambeau::cuda {

/// A launch is short enough for a desktop, and for the log to hold its samples. Unless the thinning map is
/// due, it ends with a segment, so these limits do not change the picture.
class Pacer {
public:
    /// If `seconds` is not zero, a launch also takes about that long at most.
    explicit Pacer(const Schedule& schedule, double seconds = 0)
        : seconds_(seconds),
          longest_(schedule.longest_launch),
          pages_(schedule.target.log.capacity),
          spare_pages_(schedule.blocks_per_launch),
          page_records_(schedule.target.log.tiling.page_records()) {}

    /// Returns the step, at most `limit`, at which to end a launch of so many walkers from step `begin`.
    u32 end_of(u32 begin, u32 limit, u64 walkers) const {
        double steps = seconds_ == 0 ? longest_ : std::min<double>(longest_, timely_steps_);
        if (pages_ != 0) {
            const double records = 0.8 * (pages_ - spare_pages_) * page_records_;
            steps = std::min(steps, records / (logged_share_ * static_cast<double>(walkers)));
        }
        // A launch for the last few steps would still sum a whole log.
        if (limit - begin <= 1.125 * steps) return limit;
        const u32 segments =
            std::max((begin + static_cast<u32>(steps)) / segment_steps, begin / segment_steps + 1);
        return std::min(segments * segment_steps, limit);
    }

    void expect(double logged_share) { logged_share_ = logged_share; }

    /// Returns the share of the launch's iterations that went to the log.
    double learn(u32 pages, u64 iterations) {
        const double share = 1.0 * pages * page_records_ / static_cast<double>(iterations);
        logged_share_ = pages < pages_ ? std::min(share, 1.0) : 1;
        return logged_share_;
    }

    void time(u32 steps, double seconds) {
        timely_steps_ = std::max(steps * seconds_ / seconds, fewest_timely_steps);
    }

private:
    // Each launch sums a log, which takes as long for fewer steps.
    static constexpr double fewest_timely_steps = 8 * segment_steps;

    double seconds_;
    double timely_steps_ = fewest_timely_steps;
    u32 longest_, pages_, spare_pages_, page_records_;
    double logged_share_ = 1;  // The share of the last launch's iterations that went to the log.
};

}  // namespace flambeau::cuda
