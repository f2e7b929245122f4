// Fills histograms in rounds, between which a histogram and a few counts are all the state. The rounds'
// samples follow from those counts, so a job has the same sums wherever it was stopped, and whether or not
// it could have been.
#pragma once

#include <map>
#include <optional>

#include "base/stopwatch.h"
#include "render/pipeline.h"
#include "render/shard.h"

namespace flambeau {

/// The samples that take a histogram from what it has to its goal, with one seed. Its cohorts are added in
/// rounds.
struct Run {
    u64 start = 0,
        goal = 0;  ///< The iterations that the histogram has been asked for before it and after it.
    u64 cohorts = 0, cohorts_done = 0;
};

/// How far the histogram of one pass over one part has come.
struct SampleCounts {
    u64 runs = 0;   ///< The runs that have been begun.
    u64 asked = 0;  ///< The iterations that were asked for. Whole lives make a few more or fewer.
    u64 iterations = 0, landed = 0, reseeded = 0;
    Run unfinished;  ///< The last run, or zeros if it has ended.

    /// Whether the samples are those of short trials, for which a time limit left room where it left none for
    /// a first round. A first round replaces them.
    bool is_trial = false;
};

/// Returns the iterations that each histogram of a shard is to have.
u64 histogram_goal(const Genome& genome, Shard shard);

struct SamplingLimits {
    Shard shard{};
    double seconds = no_time_limit;
    std::size_t parts = 1;  ///< The seconds are shared evenly among so many parts.
    bool is_saved = false;  ///< Whether the histograms may be saved between rounds.
};

/// In each part the passes are filled in turn while there is time. Only a pass's first histogram goes by the
/// clock. The other parts get the same samples, or the picture would have seams.
class Sampler {
public:
    Sampler(Pipeline& pipeline, const Genome& frame, const SamplingLimits& limits);

    /// Fills an empty histogram for `Pipeline::draw`, by the three steps below.
    void fill(int part, int pass, const Progress& progress);

    /// Whether the time limit has left a histogram that `fill` was asked for short of its goal.
    bool is_cut_short() const { return is_cut_short_; }

    /// Prepares for a histogram's rounds.
    void begin(int part, int pass, const SampleCounts& counts);

    /// Whether the histogram is short of its goal, and has time for another round. A first pass always gets
    /// some samples.
    bool wants_more(const SampleCounts& counts) const;

    /// Adds a round to the pipeline's histogram, which must hold the samples that are counted. `progress` is
    /// given the share of the goal or of the part's time.
    void add_round(SampleCounts& counts, const Progress& progress);

private:
    struct NextRound {
        Run run;
        Work work;
        Round round;
        bool is_trial = false;

        u64 asked_after() const;
        double iterations() const;
    };

    NextRound round_of(Run run, bool may_stop) const;
    NextRound usual_round(const SampleCounts& counts) const;
    NextRound next_round(const SampleCounts& counts) const;
    bool has_time_for(const NextRound& next) const;
    double part_seconds() const { return part_watch_ ? part_watch_->seconds() : 0; }

    Pipeline& pipeline_;
    SamplingLimits limits_;
    u64 goal_;
    double seconds_each_;
    std::map<int, SampleCounts> reached_;  // The counts of each pass's first histogram.
    int part_ = -1, pass_ = 0;
    bool is_first_ = true;
    bool is_part_over_ = false;  // Whether the part's time has no room for another pass.
    bool is_cut_short_ = false;
    bool is_trying_ = false;               // This histogram's trials were made by this sampler.
    std::optional<Stopwatch> part_watch_;  // It starts with the first round, after the wait for a kernel.
    double pass_began_ = 0;                // The time on that watch when the pass began.
    double seconds_ = 0;                   // All the rounds so far took this long.
    double seconds_an_iteration_ = 0;      // The last round's pace, or zero before the first.
};

}  // namespace flambeau
