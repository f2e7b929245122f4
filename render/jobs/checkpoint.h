// The file in which a still's samples are saved. See docs/files.md.
#pragma once

#include <filesystem>

#include "base/files.h"
#include "render/backend.h"
#include "render/jobs/checkpoint_index.h"

namespace flambeau::jobs {

/// Checks only the index, which is quick.
CheckpointIndex read_index(const FileReader& file);

class Checkpoint {
public:
    /// Checks every byte, and throws if one is wrong. A poster's file takes long, so `progress` may stop the
    /// check. The share that it is given stays at zero.
    explicit Checkpoint(const std::filesystem::path& path, const Progress& progress = {});

    const FileReader& file() const { return file_; }
    std::string name() const { return file_.path().string(); }
    const CheckpointIndex& index() const { return index_; }

    /// Throws unless its samples serve that job.
    void check_job(const Genome& genome, const RenderOptions& options, Shard shard) const;

    /// Adds a row of a histogram that has samples, counted from the top of its gutter. Any thread may call
    /// it.
    void add_row(std::size_t histogram, int row, std::span<BinSums> sums) const;

private:
    std::vector<u64> find_rows(std::size_t histogram, const Progress& progress) const;

    FileReader file_;
    CheckpointIndex index_;
    std::vector<std::vector<u64>> rows_;  // Where each histogram's rows begin, and where its last ends.
};

/// The next state of a checkpoint, which replaces the file only when it is committed.
class CheckpointDraft {
public:
    /// Throws if the file cannot be written, or another process is writing it.
    explicit CheckpointDraft(const std::filesystem::path& path) : draft_(path, Draft::Kind::exclusive) {}

    /// These write a histogram, and record its place in the new file.
    void add(SavedHistogram& histogram, Backend& backend, const Layout& layout, int threads);
    void copy(SavedHistogram& histogram, const Checkpoint& from);

    void commit(const CheckpointIndex& index);

private:
    void append(SavedHistogram& histogram, std::string_view bytes);

    Draft draft_;
    u64 size_ = 0;  // This counts the bytes after the first line.
};

}  // namespace flambeau::jobs
