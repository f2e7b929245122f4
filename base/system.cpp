#include "base/system.h"

#include <pwd.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <limits>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "base/parse.h"

namespace flambeau {
namespace {

// Returns the number that follows `key` at the start of a line.
std::optional<u64> number_in(const std::filesystem::path& path, std::string_view key = {}) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (!line.starts_with(key)) continue;
        const auto words = split(std::string_view(line).substr(key.size()));
        return words.empty() ? std::nullopt : parse_number<u64>(words[0]);
    }
    return std::nullopt;
}

// Calls `action(folder, is_version_1)` for the process's groups of that controller, and those above them.
template <class Action>
void for_each_control_group(const std::filesystem::path& membership, const std::filesystem::path& mount,
                            std::string_view controller, const Action& action) {
    std::ifstream file(membership);
    for (std::string line; std::getline(file, line);) {
        const std::string controllers = line.substr(0, line.find('/'));
        const bool is_version_1 = std::ranges::count(split(controllers, ":,"), controller) != 0;
        if (!is_version_1 && !line.starts_with("0::/")) continue;
        const std::filesystem::path top = is_version_1 ? mount / controller : mount;
        for (std::filesystem::path group = line.substr(line.find('/') + 1);; group = group.parent_path()) {
            action(top / group, is_version_1);
            if (!group.has_relative_path()) break;
        }
    }
}

}  // namespace

int cores_in_control_groups(const std::filesystem::path& membership, const std::filesystem::path& mount) {
    u64 cores = std::numeric_limits<int>::max();
    for_each_control_group(
        membership, mount, "cpu", [&](const std::filesystem::path& group, bool is_version_1) {
            const std::optional<u64> quota =
                number_in(group / (is_version_1 ? "cpu.cfs_quota_us" : "cpu.max"));
            if (!quota) return;
            const std::optional<u64> period = is_version_1
                                                  ? number_in(group / "cpu.cfs_period_us")
                                                  : number_in(group / "cpu.max", std::to_string(*quota));
            if (period > 0U) cores = std::clamp<u64>(divide_up(*quota, period.value_or(1)), 1, cores);
        });
    return static_cast<int>(cores);
}

int available_cores() {
    static const int quota = cores_in_control_groups("/proc/self/cgroup", "/sys/fs/cgroup");
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return std::min(CPU_COUNT(&allowed), quota);
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, quota);
}

u64 memory_in_control_groups(const std::filesystem::path& membership, const std::filesystem::path& mount) {
    u64 bytes = std::numeric_limits<u64>::max();
    for_each_control_group(
        membership, mount, "memory", [&](const std::filesystem::path& group, bool is_version_1) {
            const std::optional<u64> limit =
                number_in(group / (is_version_1 ? "memory.limit_in_bytes" : "memory.max"));
            if (!limit) return;
            const u64 used =
                number_in(group / "memory.stat", is_version_1 ? "total_rss " : "anon ").value_or(0);
            bytes = std::min(bytes, *limit - std::min(*limit, used));
        });
    return bytes;
}

u64 available_memory() {
    u64 bytes = std::numeric_limits<u64>::max();
    if (const auto free = number_in("/proc/meminfo", "MemAvailable:")) bytes = *free * 1024;
    bytes = std::min(bytes, memory_in_control_groups("/proc/self/cgroup", "/sys/fs/cgroup"));
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0) bytes = std::min<u64>(bytes, limit.rlim_cur);
    return bytes;
}

u64 resident_memory() {
    return number_in("/proc/self/status", "VmRSS:").value_or(0) * 1024;
}

u64 peak_memory() {
    return number_in("/proc/self/status", "VmHWM:").value_or(0) * 1024;
}

void forget_peak_memory() {
    std::ofstream("/proc/self/clear_refs") << '5';
}

std::filesystem::path user_folder(const char* variable, const char* under_home) {
    const char* const chosen = std::getenv(variable);
    if (chosen != nullptr && *chosen == '/') return std::filesystem::path(chosen) / "flambeau";
    const char* home = std::getenv("HOME");
    if (const passwd* const user = home == nullptr ? getpwuid(getuid()) : nullptr) home = user->pw_dir;
    return home == nullptr ? "" : std::filesystem::path(home) / under_home / "flambeau";
}

void allow_many_files() {
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

void lower_priority(int steps) {
    // On Linux the priority is the thread's own. A refusal does no harm.
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + steps);
}

void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& task,
                  const std::function<void()>& between) {
    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
    std::once_flag first_failure;
    const auto work = [&](bool is_caller) {
        try {
            for (std::size_t i = next++; i < count; i = next++) {
                task(i);
                if (is_caller && between) between();
            }
        } catch (...) {
            next = count;
            std::call_once(first_failure, [&] { failure = std::current_exception(); });
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t i = 1; i < std::min(count, static_cast<std::size_t>(threads)); ++i) {
            helpers.emplace_back(work, false);
        }
        work(true);
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace flambeau
