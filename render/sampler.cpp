#include "render/sampler.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "rng/engine.h"

namespace flambeau {
namespace {

// Every part has the same seeds, so that parts agree where they meet.
u64 seed_of(u64 seed, Shard shard, int pass, u64 run) {
    // A picture's first samples are the same whether it is drawn at once or progressively.
    if (shard.index == 0 && pass == 0 && run == 0) return seed;
    for (const u64 index : {static_cast<u64>(shard.index), static_cast<u64>(pass), run})
        seed = rng::derive_seed(seed, index);
    return seed;
}

// Trials come before all other samples.
std::pair<bool, u64> extent_of(const SampleCounts& counts) {
    return {!counts.is_trial && counts.runs != 0, counts.asked};
}

}  // namespace

u64 histogram_goal(const Genome& genome, Shard shard) {
    return static_cast<u64>(std::max(std::ceil(genome.iterations() / genome.passes / shard.count), 1.0));
}

double Sampler::NextRound::iterations() const {
    return static_cast<double>(run.goal - run.start) * static_cast<double>(round.end - round.first) /
           static_cast<double>(round.cohorts);
}

u64 Sampler::NextRound::asked_after() const {
    if (round.end == round.cohorts) return run.goal;
    const double share = static_cast<double>(round.end) / static_cast<double>(round.cohorts);
    return std::min(
        run.start + static_cast<u64>(std::ceil(share * static_cast<double>(run.goal - run.start))),
        run.goal - 1);
}

Sampler::Sampler(Pipeline& pipeline, const Genome& frame, const SamplingLimits& limits)
    : pipeline_(pipeline),
      limits_(limits),
      goal_(histogram_goal(frame, limits.shard)),
      seconds_each_(limits.seconds / static_cast<double>(std::max<std::size_t>(limits.parts, 1))) {}

void Sampler::fill(int part, int pass, const Progress& progress) {
    SampleCounts counts;
    for (begin(part, pass, counts); wants_more(counts);) add_round(counts, progress);
    is_cut_short_ = is_cut_short_ || counts.asked < goal_;
}

void Sampler::begin(int part, int pass, const SampleCounts& counts) {
    if (std::exchange(part_, part) != part) {
        part_watch_.reset();
        pass_began_ = 0;
        is_part_over_ = false;
    } else if (is_first_) {
        // A pass with few samples would count as much as the others, so one is begun only if it can get far.
        const double now = part_seconds();
        const double last_pass = now - std::exchange(pass_began_, now);
        is_part_over_ = is_part_over_ || reached_[pass_].asked < goal_ || now + last_pass / 2 > seconds_each_;
    }
    pass_ = pass;
    is_first_ = reached_.try_emplace(pass, counts).second;
    is_trying_ = false;
}

Sampler::NextRound Sampler::round_of(Run run, bool may_stop) const {
    const Work work = make_work(pipeline_.scene(), static_cast<double>(run.goal - run.start));
    return {run, work, pipeline_.backend().plan_round(work, run.cohorts_done, may_stop)};
}

Sampler::NextRound Sampler::usual_round(const SampleCounts& counts) const {
    const bool may_stop = limits_.is_saved || limits_.seconds != no_time_limit;
    if (counts.unfinished.goal == goal_) {
        // Another processor may divide the run differently, and then begins one of its own.
        const NextRound next = round_of(counts.unfinished, may_stop);
        if (next.round.cohorts == counts.unfinished.cohorts) return next;
    }
    return round_of({counts.is_trial ? 0 : counts.asked, goal_}, may_stop);
}

// A first round may take longer than the whole limit. So trials grow until they show that it will not.
Sampler::NextRound Sampler::next_round(const SampleCounts& counts) const {
    const NextRound usual = usual_round(counts);
    const u64 trial = std::max(3 * counts.asked, pipeline_.backend().trial_iterations());
    const bool is_untimed =
        counts.runs == 0 && seconds_an_iteration_ == 0 && limits_.seconds != no_time_limit;
    const bool tries =
        is_first_ ? (is_untimed || (is_trying_ && !has_time_for(usual))) : reached_.at(pass_).is_trial;
    if (!tries || static_cast<double>(counts.asked + trial) >= usual.iterations()) return usual;
    NextRound next = round_of({counts.asked, counts.asked + trial}, false);
    next.round.end = next.round.cohorts;
    next.is_trial = true;
    return next;
}

bool Sampler::has_time_for(const NextRound& next) const {
    return part_seconds() + next.iterations() * seconds_an_iteration_ < seconds_each_;
}

bool Sampler::wants_more(const SampleCounts& counts) const {
    if (counts.asked >= goal_) return false;
    if ((counts.runs == 0 && pass_ == 0) || limits_.seconds == no_time_limit) return true;
    if (is_first_)
        return !is_part_over_ && (seconds_an_iteration_ == 0 ? part_seconds() < seconds_each_
                                                             : has_time_for(next_round(counts)));
    // After a resume, the first may be further on than the others can get.
    constexpr double grace = 1.25;
    return extent_of(counts) < extent_of(reached_.at(pass_)) &&
           (counts.runs == 0 || seconds_ < grace * limits_.seconds);
}

void Sampler::add_round(SampleCounts& counts, const Progress& progress) {
    if (!part_watch_) part_watch_.emplace();
    const NextRound next = next_round(counts);
    if (counts.is_trial && !next.is_trial) {
        pipeline_.discard_samples();
        counts = {};
    }
    if (next.round.first == 0) ++counts.runs;
    pipeline_.backend().reseed(seed_of(pipeline_.scene().options.seed, limits_.shard, pass_, counts.runs - 1),
                               next.round, counts.iterations);
    const Tally before = pipeline_.tally();
    pipeline_.add_samples(next.work, next.round, [&](double of_run) {
        const double asked = static_cast<double>(next.run.start) +
                             of_run * static_cast<double>(next.run.goal - next.run.start);
        const double spent = part_seconds();
        return progress(
            spent >= seconds_each_ ? 1 : std::max(asked / static_cast<double>(goal_), spent / seconds_each_));
    });
    const Tally& after = pipeline_.tally();
    counts.asked = next.asked_after();
    counts.iterations += after.iterations - before.iterations;
    counts.landed += after.landed - before.landed;
    counts.reseeded += after.reseeded - before.reseeded;
    counts.unfinished = next.round.end == next.round.cohorts
                            ? Run{}
                            : Run{next.run.start, next.run.goal, next.round.cohorts, next.round.end};
    counts.is_trial = is_trying_ = next.is_trial;
    if (is_first_) reached_[pass_] = counts;
    const double seconds = after.iterate_seconds - before.iterate_seconds;
    seconds_an_iteration_ = seconds / next.iterations();
    seconds_ += seconds;
}

}  // namespace flambeau
