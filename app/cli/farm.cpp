#include "app/cli/farm.h"

#include <algorithm>

#include "base/digest.h"
#include "base/files.h"
#include "base/join.h"
#include "render/jobs/pattern.h"

namespace flambeau::cli {
namespace {

namespace fs = std::filesystem;

bool holds_line(const fs::path& path, const std::string& line) {
    return peek_file(path, line.size() + 1) == line + '\n';
}

}  // namespace

std::string Farm::checkpoint_suffix() const {
    return fmt::format("-of-{}.checkpoint", shards);
}

std::string Farm::stamp_suffix() const {
    return fmt::format("-of-{}.done", shards);
}

fs::path Farm::checkpoint(int shard) const {
    return folder / (std::to_string(shard) + checkpoint_suffix());
}

fs::path Farm::last_stamp() const {
    return folder / "all.done";
}

std::string Farm::stamp(const Words& command) const {
    return "flambeau farm 1 " + digest_of(join(draw, "\n") + join(command, "\n") + identity);
}

std::vector<int> Farm::missing_shards(const std::function<bool(int shard)>& has_files) const {
    const std::string line = stamp(draw);
    std::vector<int> missing;
    for (int shard = 0; shard < shards; ++shard) {
        if (!has_files(shard) || !holds_line(folder / (std::to_string(shard) + stamp_suffix()), line))
            missing.push_back(shard);
    }
    return missing;
}

bool Farm::is_finished() const {
    if (finish.empty()) return true;
    return holds_line(last_stamp(), stamp(finish)) && fs::exists(out) &&
           fs::last_write_time(out) <= fs::last_write_time(last_stamp());
}

fs::path farm_folder_for(const std::string& out) {
    fs::path parent = fs::path(out).parent_path();
    while (jobs::numbered(parent, 0)) parent = parent.parent_path();
    std::string name = out.substr(out.find_first_not_of('/', parent.string().size()));
    std::ranges::replace_if(name, [](char letter) { return letter == '%' || letter == '/'; }, '_');
    return (parent.empty() ? "." : parent) / (name + ".farm");
}

}  // namespace flambeau::cli
