// Work in shards, and what of it has been done.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace flambeau::cli {

using Words = std::vector<std::string>;

struct Farm {
    std::string out;
    std::filesystem::path folder;  ///< The folder for the shards' files, the logs and the stamps.
    int shards = 1;
    bool has_checkpoints = false;
    Words draw;            ///< The command of every shard, without `--shard` and `--checkpoint`.
    Words finish;          ///< The command that makes `out` of the shards. Empty if they write it themselves.
    std::string identity;  ///< A text that differs whenever the flames do.

    /// A shard's files are named by its number and then one of these suffixes.
    std::string checkpoint_suffix() const;
    std::string stamp_suffix() const;
    std::filesystem::path checkpoint(int shard) const;
    std::filesystem::path last_stamp() const;

    /// The line that a step leaves in its stamp file on success. The files alone cannot tell whether they
    /// are of these very flames and options.
    std::string stamp(const Words& command) const;

    std::vector<int> missing_shards(const std::function<bool(int shard)>& has_files) const;

    /// Whether `out` is what `finish` made of the shards, and has not been replaced since.
    bool is_finished() const;
};

/// Returns a folder beside the output, with no `%d` in it that could be taken for a frame's number.
std::filesystem::path farm_folder_for(const std::string& out);

}  // namespace flambeau::cli
