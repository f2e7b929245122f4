#include "render/jobs/shard_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/error.h"
#include "base/join.h"

namespace flambeau::jobs {
namespace {

void check_shard(const Checkpoint& file, const Checkpoint& first) {
    const CheckpointIndex& own = file.index();
    const CheckpointIndex& other = first.index();
    std::string difference = own.difference_from(other.genome, other.options);
    if (difference.empty() && own.shard.count != other.shard.count)
        difference = fmt::format("it is one of {} shards, not of {}", own.shard.count, other.shard.count);
    if (difference.empty() && own.plan.is_guided != other.plan.is_guided)
        difference = fmt::format("its sampling is {}", own.plan.is_guided ? "guided" : "plain");
    // Unlike processors find slightly different qualities for one noise.
    Genome alike = own.genome;
    if (own.plan.noise != 0 && own.plan.noise == other.plan.noise) alike.quality = other.genome.quality;
    if (difference.empty() && alike != other.genome) difference = "its quality, tone or filters differ";
    if (!difference.empty())
        throw Error(
            fmt::format("{}: belongs to another job than {}: {}", file.name(), first.name(), difference));
    bool has_gaps = false;
    for (std::size_t at = 0; at < own.histograms.size(); at += own.genome.passes)
        has_gaps = has_gaps || own.histograms[at].runs == 0;
    if (!own.is_complete() && (!own.is_out_of_time || has_gaps)) {
        throw Error(fmt::format("{}: shard {}/{} is unfinished, at {}%: run its command again", file.name(),
                                own.shard.index, own.shard.count, own.percent_done()));
    }
}

}  // namespace

const CheckpointIndex& check_shards(const ShardFiles& files) {
    std::map<int, const Checkpoint*> shards;
    for (const Checkpoint& file : files) {
        check_shard(file, files.front());
        const Shard shard = file.index().shard;
        if (const auto [found, is_new] = shards.emplace(shard.index, &file); !is_new) {
            throw Error(fmt::format("{}: shard {}/{} is repeated: {} is that too", file.name(), shard.index,
                                    shard.count, found->second->name()));
        }
    }
    const int count = files.front().index().shard.count;
    std::vector<std::string> missing;
    for (int index = 0; index < count; ++index) {
        if (!shards.contains(index)) missing.push_back(fmt::format("{}/{}", index, count));
    }
    if (missing.empty()) return shards[0]->index();
    constexpr std::size_t most_named = 20;
    const std::size_t total = missing.size();
    missing.resize(std::min(total, most_named));
    throw Error(fmt::format("shard{} {}{} {} missing", total == 1 ? "" : "s", join(missing, ", "),
                            total > most_named ? fmt::format(" and {} more", total - most_named) : "",
                            total == 1 ? "is" : "are"));
}

}  // namespace flambeau::jobs
