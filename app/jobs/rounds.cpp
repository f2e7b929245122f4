#include "app/jobs/rounds.h"

#include <algorithm>

#include "base/stopwatch.h"
#include "rng/engine.h"

namespace flambeau::jobs {

Rounds::Rounds(BandRenderer& renderer, Shard shard, double seconds, std::size_t sheets)
    : renderer_(renderer),
      shard_(shard),
      goal_(sheet_goal(renderer.genome(), shard)),
      limit_(seconds),
      limit_each_(seconds / static_cast<double>(std::max<std::size_t>(sheets, 1))) {}

void Rounds::begin_sheet(int pass) {
    pass_ = pass;
    is_first_ = !reached_.contains(pass);
    began_ = seconds_;
}

// Rounds grow with the job, so that a deadline is never missed by much of it.
u64 Rounds::next_size(const Sheet& sheet) const {
    const auto [least, most] = renderer_.backend().round_limits();
    const u64 left = goal_ - sheet.asked;
    return divide_up(left, std::max<u64>(left / std::clamp(sheet.asked / 8, least, most), 1));
}

bool Rounds::wants_more(const Sheet& sheet) const {
    if (sheet.asked >= goal_) return false;
    if (sheet.rounds == 0) return true;
    // After a resume, the first may be further on than the others can get.
    constexpr double grace = 1.25;
    if (!is_first_) return sheet.asked < reached_.at(pass_) && seconds_ < grace * limit_;
    const double expected =
        iterations_ > 0 ? static_cast<double>(next_size(sheet)) * seconds_ / iterations_ : 0;
    return seconds_ - began_ + expected < limit_each_;
}

void Rounds::add(Sheet& sheet, const Progress& progress) {
    // All bands get the same samples, so that they agree where they meet.
    u64 seed = renderer_.options().seed;
    for (const u64 index : {static_cast<u64>(shard_.index), static_cast<u64>(pass_), sheet.rounds})
        seed = rng::derive_seed(seed, index);
    renderer_.backend().reseed(seed, sheet.iterations);
    const u64 size = next_size(sheet);
    const Stopwatch watch;
    const Tally tally = renderer_.add_samples(static_cast<double>(size), [&](double done) {
        const double of_goal = (static_cast<double>(sheet.asked) + done * static_cast<double>(size)) /
                               static_cast<double>(goal_);
        const double spent = seconds_ - began_ + watch.seconds();
        return progress(spent >= limit_each_ ? 1 : std::max(of_goal, spent / limit_each_));
    });
    ++sheet.rounds;
    sheet.asked += size;
    if (is_first_) reached_[pass_] = sheet.asked;
    sheet.iterations += tally.iterations;
    sheet.landed += tally.landed;
    sheet.reseeded += tally.reseeded;
    iterations_ += static_cast<double>(tally.iterations);
    seconds_ += tally.iterate_seconds;
}

}  // namespace flambeau::jobs
