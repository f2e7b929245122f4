// The options for long renders, posters and shards.
#pragma once

#include "app/cli/command.h"
#include "render/jobs/long_render.h"

namespace flambeau::cli {

/// From "I/N". Throws `BadValue`.
jobs::Shard parse_shard(const std::string& text);

void add_memory_option(const Command& command, u64& bytes);

struct LongOptions {
    jobs::LongRender job;  ///< Without its shard.
    std::optional<jobs::Shard> shard;
    u64 memory = no_limit;

    void add_to(const Command& command);

    /// Only those that limit time and memory.
    void add_limits_to(const Command& command);
    void check(std::size_t flames, const std::string& out) const;

    /// Makes the automatic choices as they were made for the checkpoint, if there is one.
    void follow_checkpoint(RenderOptions& options) const;
};

}  // namespace flambeau::cli
