#include "render/jobs/rounds.h"

#include <algorithm>

#include "rng/engine.h"

namespace flambeau::jobs {

Rounds::Rounds(BandRenderer& renderer, Shard shard, double seconds, std::size_t bands)
    : renderer_(renderer),
      shard_(shard),
      goal_(sheet_goal(renderer.genome(), shard)),
      limit_(seconds),
      limit_each_(seconds / static_cast<double>(std::max<std::size_t>(bands, 1))) {}

void Rounds::begin_sheet(int band, int pass, const Sheet& sheet) {
    if (std::exchange(band_, band) != band) {
        band_watch_.reset();
        pass_began_ = 0;
        is_band_over_ = false;
    } else if (is_first_) {
        // A pass with few samples would count as much as the others, so one is begun only if it can get far.
        const double now = band_seconds();
        const double last_pass = now - std::exchange(pass_began_, now);
        is_band_over_ = is_band_over_ || reached_[pass_] < goal_ || now + last_pass / 2 > limit_each_;
    }
    pass_ = pass;
    is_first_ = reached_.try_emplace(pass, sheet.asked).second;
}

// Rounds begin small and grow with the job, so that a deadline is never missed by much of it.
u64 Rounds::next_size(const Sheet& sheet) const {
    const auto [least, most] = renderer_.backend().round_limits();
    const u64 size = sheet.asked < least ? std::clamp(3 * sheet.asked, least / 64, least)
                                         : std::clamp(sheet.asked / 8, least, most);
    const u64 left = goal_ - sheet.asked;
    return divide_up(left, std::max<u64>(left / size, 1));
}

bool Rounds::wants_more(const Sheet& sheet) const {
    if (sheet.asked >= goal_) return false;
    if (sheet.rounds == 0 && pass_ == 0) return true;
    // After a resume, the first may be further on than the others can get.
    constexpr double grace = 1.25;
    if (!is_first_)
        return sheet.asked < reached_.at(pass_) && (sheet.rounds == 0 || seconds_ < grace * limit_);
    return !is_band_over_ &&
           band_seconds() + static_cast<double>(next_size(sheet)) * seconds_an_iteration_ < limit_each_;
}

void Rounds::add(Sheet& sheet, const Progress& progress) {
    // All bands get the same samples, so that they agree where they meet.
    u64 seed = renderer_.options().seed;
    for (const u64 index : {static_cast<u64>(shard_.index), static_cast<u64>(pass_), sheet.rounds})
        seed = rng::derive_seed(seed, index);
    renderer_.backend().reseed(seed, sheet.iterations);
    const u64 size = next_size(sheet);
    if (!band_watch_) band_watch_.emplace();
    const Tally tally = renderer_.add_samples(static_cast<double>(size), [&](double done) {
        const double of_goal = (static_cast<double>(sheet.asked) + done * static_cast<double>(size)) /
                               static_cast<double>(goal_);
        const double spent = band_seconds();
        return progress(spent >= limit_each_ ? 1 : std::max(of_goal, spent / limit_each_));
    });
    ++sheet.rounds;
    sheet.asked += size;
    if (is_first_) reached_[pass_] = sheet.asked;
    sheet.iterations += tally.iterations;
    sheet.landed += tally.landed;
    sheet.reseeded += tally.reseeded;
    seconds_an_iteration_ = tally.iterate_seconds / static_cast<double>(size);
    seconds_ += tally.iterate_seconds;
}

}  // namespace flambeau::jobs
