// The options for long renders, posters and shards.
#pragma once

#include "app/cli/command.h"
#include "render/jobs/still.h"

namespace flambeau::cli {

/// Reads "I/N". Throws `BadValue`.
Shard parse_shard(const std::string& text);

void add_memory_option(const Command& command, u64& bytes);

struct LongOptions {
    jobs::Still job;  ///< The job has no flame and no picture yet.

    void add_to(const Command& command);

    /// Adds only the options that limit time and memory.
    void add_limits_to(const Command& command);
    void check(std::size_t flames, const std::string& out) const;
};

}  // namespace flambeau::cli
