// Sampling in rounds, between which the histogram and a few counts are all the state. Their sizes and seeds
// follow from those counts, so it does not matter where a job was stopped.
#pragma once

#include <map>

#include "app/jobs/checkpoint_index.h"
#include "render/band_renderer.h"

namespace flambeau::jobs {

class Rounds {
public:
    /// The seconds for sampling are shared evenly among so many sheets. Only a pass's first goes by the
    /// clock. The others get the same samples, or the picture would have seams.
    Rounds(BandRenderer& renderer, Shard shard, double seconds, std::size_t sheets);

    /// Before each sheet's rounds.
    void begin_sheet(int pass);

    /// Whether the sheet is short of its goal, and has time for another round. An empty one always has.
    bool wants_more(const Sheet& sheet) const;

    /// To the renderer's histogram, which holds the sheet. `progress` is given the share of the sheet's goal
    /// or of its time.
    void add(Sheet& sheet, const Progress& progress);

private:
    u64 next_size(const Sheet& sheet) const;

    BandRenderer& renderer_;
    Shard shard_;
    u64 goal_;
    double limit_, limit_each_;
    std::map<int, u64> reached_;  // By each pass's first sheet.
    int pass_ = 0;
    bool is_first_ = true;
    double iterations_ = 0, seconds_ = 0;  // Of the rounds so far.
    double began_ = 0;                     // Those seconds, at the sheet's start.
};

}  // namespace flambeau::jobs
