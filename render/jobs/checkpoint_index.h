// All that a checkpoint holds besides its histograms. See docs/files.md.
#pragma once

#include "render/jobs/shard.h"
#include "render/scene.h"

namespace flambeau::jobs {

/// The histogram of one pass over one band.
struct Sheet {
    u64 rounds = 0;
    u64 asked = 0;  ///< Iterations, by those rounds. Whole lives make a few more or fewer.
    u64 iterations = 0, landed = 0, reseeded = 0;
    u64 offset = 0, bytes = 0;  ///< In the file.
    u64 checksum = 0;
};

/// So that their counts stay within the limits on JSON.
inline constexpr std::size_t most_sheets = 40000;

struct CheckpointIndex {
    Genome genome;
    RenderOptions options;  ///< Those that a PNG records, and the precision.
    Shard shard;
    std::string plan;
    bool is_out_of_time = false;  ///< Whether a time limit ended the last run.
    int gutter = 0;
    int bands = 1;
    std::vector<Sheet> sheets;  ///< Each band's passes in turn.

    Band band(int index) const { return Band::of(index, bands, genome.camera.size[1]); }
    Layout layout_of(int band) const;

    bool is_complete() const;

    int percent_done() const;

    /// What keeps its samples from serving that job, in any shard: "its seed is 7", say. Or nothing.
    std::string difference_from(const Genome& other, const RenderOptions& settings) const;

    std::string to_json() const;

    /// Throws, without naming the file, unless all is there and in range.
    static CheckpointIndex from_json(std::string_view text);
};

/// The iterations that each sheet of a shard is to have.
u64 sheet_goal(const Genome& genome, Shard shard);

}  // namespace flambeau::jobs
