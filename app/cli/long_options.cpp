#include "app/cli/long_options.h"

#include "app/cli/terminal.h"
#include "base/error.h"

namespace flambeau::cli {
namespace {

u64 parse_bytes(const std::string& text) {
    const std::string lower = lower_case(text);
    const std::size_t end = std::min(lower.find_first_of("kmgt"), lower.size());
    const std::string_view unit = std::string_view(lower).substr(end);
    const int power = unit.empty() ? 0 : 1 + static_cast<int>(std::string_view("kmgt").find(unit[0]));
    const double bytes = std::ldexp(parse_number<double>(lower.substr(0, end)).value_or(0), 10 * power);
    const bool is_unit = unit.size() <= 1 || unit.substr(1) == "b" || unit.substr(1) == "ib";
    if (!is_unit || std::isnan(bytes) || bytes < 1 || bytes > 0x1p60)
        throw BadValue("a size such as 500M or 2G");
    return static_cast<u64>(bytes);
}

}  // namespace

Shard parse_shard(const std::string& text) {
    const std::size_t slash = text.find('/');
    const int index = parse_number<int>(text.substr(0, slash)).value_or(-1);
    const int count = slash == std::string::npos ? 0 : parse_number<int>(text.substr(slash + 1)).value_or(0);
    if (index < 0 || index >= count || count > most_shards)
        throw BadValue(fmt::format("I/N with I from 0 to N - 1 and N up to {}, such as 0/4", most_shards));
    return {index, count};
}

void add_memory_option(const Command& command, u64& bytes) {
    command.option("--memory", "SIZE",
                   "The most to use on the host and on the card, such as 2G (default: what is free).\n"
                   "A larger picture is made in parts",
                   [&bytes](const std::string& text) { bytes = parse_bytes(text); });
}

void LongOptions::add_to(const Command& command) {
    command.option("--checkpoint", "FILE", "Save the samples here, and resume from those that are here",
                   [this](const std::string& path) {
                       if (path.empty()) throw BadValue("a file's name");
                       job.checkpoint = path;
                   });
    add_limits_to(command);
    command.option("--shard", "I/N", "Make only shard I, from 0, of N of the samples, for `flambeau merge`",
                   [this](const std::string& text) { job.shard = parse_shard(text); });
    command.need("--checkpoint-every", "--checkpoint");
    command.need("--shard", "--checkpoint");
}

void LongOptions::add_limits_to(const Command& command) {
    constexpr double longest = 1e9;
    command.number<double>("--checkpoint-every", job.save_every, "Seconds between saves (default 300)", 0,
                           longest);
    command.number<double>("--time-limit", job.time_limit,
                           "Seconds after which a picture is finished with the samples that it has", 0,
                           longest);
    add_memory_option(command, job.memory);
}

void LongOptions::check(std::size_t flames, const std::string& out) const {
    if (!job.checkpoint.empty() && flames > 1)
        throw Error(
            fmt::format("a checkpoint holds one flame, and there are {}: pick one with --index", flames));
    if (job.shard && !out.empty())
        warn(out + " is not written: `flambeau merge` makes the picture from all the shards");
}

}  // namespace flambeau::cli
