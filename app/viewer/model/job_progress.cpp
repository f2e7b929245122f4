#include "app/viewer/model/job_progress.h"

#include <algorithm>

namespace flambeau::viewer {

void JobProgress::report(double done, double seconds) {
    reported_ = done;
    if (phase_ >= Phase::developing) {
        phase_ = done < 1 ? Phase::developing : Phase::writing;
        return;
    }
    phase_ = done < 1 ? Phase::sampling : Phase::saving;
    sampled_ = std::max(sampled_, done);
    // The time before the first samples goes into pilots and memory, and says nothing of the rate.
    if (!first_ && done > 0) first_.emplace(done, seconds);
    if (first_ && done > first_->first && seconds > first_->second + 0.2)
        sampling_seconds_ = (seconds - first_->second) / (done - first_->first);
}

void JobProgress::begin_developing() {
    phase_ = Phase::developing;
    sampled_ = 1;
    reported_ = 0;
}

void JobProgress::finish(double seconds) {
    other_seconds_ = std::max(0.0, seconds - (1 - saved_) * sampling_seconds_.value_or(0));
}

double JobProgress::share() const {
    return 0.9 * sampled_ + (phase_ >= Phase::developing ? 0.08 * reported_ : 0);
}

std::optional<double> JobProgress::seconds_left() const {
    if (!sampling_seconds_ || phase_ != Phase::sampling) return std::nullopt;
    return (1 - reported_) * *sampling_seconds_;
}

}  // namespace flambeau::viewer
