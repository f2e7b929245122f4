// All that a checkpoint holds besides its histograms. See docs/files.md.
#pragma once

#include "render/sampler.h"

namespace flambeau::jobs {

/// The histogram of one pass over one part, and where it lies in the file.
struct SavedHistogram : SampleCounts {
    u64 offset = 0, bytes = 0;
    u64 checksum = 0;
};

/// The limit on a checkpoint's histograms. The counts of more would be over the limits on JSON.
inline constexpr std::size_t most_histograms = 40000;

inline constexpr u64 checkpoint_version = 3;

struct CheckpointIndex {
    Genome genome;
    RenderOptions options;  ///< The options that a PNG records, and the precision.
    Shard shard;
    Plan plan;
    bool is_out_of_time = false;  ///< Whether a time limit ended the last run.
    int gutter = 0;
    int parts = 1;
    std::vector<SavedHistogram> histograms;  ///< The histograms of each part's passes in turn.

    Part part(int index) const { return Part::of(index, parts, genome.camera.size[1]); }
    Layout layout_of(int part) const;

    bool is_complete() const;

    int percent_done() const;

    /// What keeps its samples from serving that job, in any shard: "its seed is 7", say. It is empty if they
    /// serve.
    std::string difference_from(const Genome& other, const RenderOptions& settings) const;

    std::string to_json() const;

    /// Throws, without naming the file, unless all is there and in range.
    static CheckpointIndex from_json(std::string_view text, u64 version);
};

}  // namespace flambeau::jobs
