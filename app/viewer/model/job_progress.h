#pragma once

#include <optional>
#include <utility>

#include "base/portable.h"

namespace flambeau::viewer {

/// How far a job has got, and how long it will take. The share stays below 1 until the file is written.
class JobProgress {
public:
    enum class Phase : u8 { sampling, saving, developing, writing, saving_last };

    /// `sampled` is the share of the samples that are saved already.
    explicit JobProgress(double sampled = 0) : sampled_(sampled), saved_(sampled) {}

    /// These take what a `StillListener` is told.
    void report(double done, double seconds);
    void begin_developing();
    void end_writing() { phase_ = Phase::saving_last; }

    /// Takes the time at which the job ended.
    void finish(double seconds);

    Phase phase() const { return phase_; }
    double sampled() const { return sampled_; }
    double share() const;

    /// These return the seconds that all of the samples take and that are left for them, once those are
    /// known.
    std::optional<double> sampling_seconds() const { return sampling_seconds_; }
    std::optional<double> seconds_left() const;

    /// Returns the seconds that a finished job spent on anything but its samples.
    std::optional<double> other_seconds() const { return other_seconds_; }

private:
    Phase phase_ = Phase::sampling;
    double sampled_, saved_, reported_ = 0;
    std::optional<std::pair<double, double>> first_;  // The first share that was reported, and its time.
    std::optional<double> sampling_seconds_, other_seconds_;
};

}  // namespace flambeau::viewer
