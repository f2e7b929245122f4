#include "app/cli/slurm.h"

#include <algorithm>
#include <cctype>
#include <set>

#include "base/child.h"
#include "base/digest.h"
#include "base/error.h"
#include "base/files.h"
#include "base/join.h"
#include "base/parse.h"
#include "render/jobs/number_ranges.h"

namespace flambeau::cli {
namespace {

namespace fs = std::filesystem;

// Quotes the text as one word of bash, always on one line. No name can then end a here-document or begin an
// #SBATCH line.
std::string word(const std::string& text) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || std::string_view("+,-./:=_").find(letter) != std::string::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, is_plain)) return text;
    const auto needs_code = [](unsigned char letter) {
        // The bytes from 0x80 to 0x9f end C1's control characters, which could steer a terminal that shows
        // the script.
        return std::iscntrl(letter) != 0 || letter == '\'' || letter >> 5 == 4;
    };
    if (std::ranges::none_of(text, needs_code)) return "'" + text + "'";
    std::string coded = "$'";
    for (const char letter : text) {
        coded += needs_code(letter) || letter == '\\' || static_cast<u8>(letter) >= 0x80
                     ? fmt::format("\\x{:02x}", static_cast<u8>(letter))
                     : std::string(1, letter);
    }
    return coded + "'";
}

std::string line_of(Words words) {
    for (std::string& text : words) text = word(text);
    return join(words, " ");
}

// Slurm fills in a log's %j and the like, unless the path has a backslash, which then escapes what follows.
std::string as_log_pattern(const std::string& path) {
    const char special = path.find('\\') == std::string::npos ? '%' : '\\';
    std::string pattern;
    for (const char letter : path) pattern.append(letter == special ? 2 : 1, letter);
    return pattern;
}

// With the trap, bash waits for a checkpoint to be saved. If it ended first, Slurm would kill the rest.
std::string job_opening(const Farm& farm) {
    return fmt::format(
        R"(#!/bin/bash
set -e
trap 'exit 143' TERM
cd {here}
folder={folder}
draw() {{
    {draw} --shard "$1/{shards}"{checkpoint}
    echo {stamp} >"$folder/$1{stamp_suffix}"
}}
)",
        fmt::arg("here", word(fs::current_path())), fmt::arg("folder", word(farm.folder)),
        fmt::arg("draw", line_of(farm.draw)), fmt::arg("shards", farm.shards),
        fmt::arg("checkpoint", farm.has_checkpoints
                                   ? fmt::format(R"( --checkpoint "$folder/$1{}")", farm.checkpoint_suffix())
                                   : ""),
        fmt::arg("stamp", word(farm.stamp(farm.draw))), fmt::arg("stamp_suffix", farm.stamp_suffix()));
}

// Lists rising numbers, with each run of three or more in the form of `run`. Scripts and options are limited
// in length.
template <class Numbers>
std::string as_list(const Numbers& numbers, std::string_view run, std::string_view separator) {
    std::vector<std::string> items;
    for (const auto [first, last] : jobs::ranges_of(numbers)) {
        if (last - first >= 2) {
            items.push_back(fmt::format(fmt::runtime(run), first, last));
        } else {
            for (int number = first; number <= last; ++number) items.push_back(std::to_string(number));
        }
    }
    return join(items, separator);
}

std::string as_words(const std::vector<int>& shards) {
    return as_list(shards, "{{{}..{}}}", " ");
}

std::string array_of(const std::vector<int>& shards, const SlurmOptions& options) {
    std::set<int> tasks;
    for (const int shard : shards) tasks.insert(shard % options.array_size);
    return as_list(tasks, "{}-{}", ",") + (options.throttle > 0 ? fmt::format("%{}", options.throttle) : "");
}

std::string task_script(const Farm& farm, int array_size) {
    return job_opening(farm) + fmt::format(R"(for ((shard = SLURM_ARRAY_TASK_ID; shard < {}; shard += {})); do
    [[ -e $folder/$shard{} ]] || draw "$shard" &>>"$folder/$shard.log"
done
)",
                                           farm.shards, array_size, farm.stamp_suffix());
}

std::string last_script(const Farm& farm, const std::vector<int>& shards) {
    std::string script = job_opening(farm);
    if (!shards.empty()) {
        script += fmt::format(R"(# Whatever a killed task left undone.
for shard in {}; do [[ -e $folder/$shard{} ]] || draw "$shard"; done
)",
                              as_words(shards), farm.stamp_suffix());
    }
    if (farm.finish.empty()) return script;
    return script + fmt::format("{}\necho {} >{}\n", line_of(farm.finish), word(farm.stamp(farm.finish)),
                                word(farm.last_stamp()));
}

}  // namespace

int slurm_array_size() try {
    Child scontrol({"scontrol", "show", "config"}, "Slurm", Child::Messages::kept);
    scontrol.finish();
    const std::string config = scontrol.messages();
    const std::vector<std::string_view> words = split(config, " =,\n");
    const auto value_of = [&](std::string_view key, int absent) {
        const auto found = std::ranges::find(words, key);
        return words.end() - found > 1 ? parse_number<int>(found[1]).value_or(absent) : absent;
    };
    const int size = value_of("MaxArraySize", SlurmOptions{}.array_size);
    return std::max(std::min(size, value_of("max_array_tasks", size)), 1);
} catch (const Error&) {
    return SlurmOptions{}.array_size;
}

std::string slurm_name(const Farm& farm) {
    return "flambeau-" + digest_of(resolved(farm.folder).string());
}

std::string slurm_script(const Farm& farm, const std::vector<int>& shards, const SlurmOptions& options) {
    Words sbatch{"sbatch", "--requeue"};
    sbatch.insert(sbatch.end(), options.sbatch.begin(), options.sbatch.end());
    sbatch.insert(sbatch.end(), {"--parsable", "--job-name=" + slurm_name(farm), "--open-mode=append",
                                 "--output=" + as_log_pattern(fs::absolute(farm.folder / "job.log"))});
    const std::string script = fmt::format(
        R"(#!/bin/bash
set -e
fail() {{ echo "flambeau: $1" >&2; exit 1; }}
submit() {{ {sbatch} "$@"; }}

command -v sbatch >/dev/null || fail "Slurm's sbatch is not installed, or is not on PATH"
queued=$(squeue --noheader --me --name={name})
[[ -z $queued ]] || fail 'this output is in the queue already; "scancel --name={name}" stops it'
cd {here}
folder={folder}
mkdir -p "$folder"
rm -f {last_stamp}
)",
        fmt::arg("sbatch", line_of(sbatch)), fmt::arg("name", slurm_name(farm)),
        fmt::arg("here", word(fs::current_path())), fmt::arg("folder", word(farm.folder)),
        fmt::arg("last_stamp", word(farm.last_stamp())));
    if (shards.empty()) return script + fmt::format("\nsubmit <<'END'\n{}END\n", last_script(farm, shards));
    // With afterok, one killed task would leave the last job waiting for ever.
    return script + fmt::format(R"(for shard in {}; do rm -f "$folder/$shard{}"; done

submit_tasks() {{
    submit --array={} <<'END'
{}END
}}
tasks=$(submit_tasks)
tasks=${{tasks%%;*}}

submit --dependency="afterany:$tasks" <<'END' || {{ scancel "$tasks"; exit 1; }}
{}END
)",
                                as_words(shards), farm.stamp_suffix(), array_of(shards, options),
                                task_script(farm, options.array_size), last_script(farm, shards));
}

}  // namespace flambeau::cli
