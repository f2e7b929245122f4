// Sampling in rounds, between which the histogram and a few counts are all the state. Their sizes and seeds
// follow from those counts, so it does not matter where a job was stopped.
#pragma once

#include <map>
#include <optional>

#include "base/stopwatch.h"
#include "render/band_renderer.h"
#include "render/jobs/checkpoint_index.h"

namespace flambeau::jobs {

class Rounds {
public:
    /// The seconds are shared evenly among so many bands, in each of which the passes are filled in turn
    /// while there is time. Only a pass's first sheet goes by the clock. The others get the same samples, or
    /// the picture would have seams.
    Rounds(BandRenderer& renderer, Shard shard, double seconds, std::size_t bands);

    /// Before each sheet's rounds.
    void begin_sheet(int band, int pass, const Sheet& sheet);

    /// Whether the sheet is short of its goal, and has time for another round. A first pass always gets one.
    bool wants_more(const Sheet& sheet) const;

    /// To the renderer's histogram, which holds the sheet. `progress` is given the share of the sheet's goal
    /// or of its band's time.
    void add(Sheet& sheet, const Progress& progress);

private:
    u64 next_size(const Sheet& sheet) const;
    double band_seconds() const { return band_watch_ ? band_watch_->seconds() : 0; }

    BandRenderer& renderer_;
    Shard shard_;
    u64 goal_;
    double limit_, limit_each_;
    std::map<int, u64> reached_;  // By each pass's first sheet.
    int band_ = -1, pass_ = 0;
    bool is_first_ = true;
    bool is_band_over_ = false;            // Its time has no room for another pass.
    std::optional<Stopwatch> band_watch_;  // From its first round, which leaves out the wait for a kernel.
    double pass_began_ = 0;                // By that watch.
    double seconds_ = 0;                   // Of all the rounds so far.
    double seconds_an_iteration_ = 0;      // In the last.
};

}  // namespace flambeau::jobs
