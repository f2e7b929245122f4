#include "base/disk_cache.h"

#include <algorithm>
#include <vector>

#include "base/digest.h"
#include "base/error.h"
#include "base/files.h"

namespace flambeau {
namespace {

namespace fs = std::filesystem;

// An entry's file holds this line, and then the value.
std::string header_for(std::string_view key, std::string_view value) {
    return fmt::format("flambeau cache 1 {} {}\n", digest_of(key), digest_of(value));
}

}  // namespace

DiskCache::DiskCache(fs::path folder, u64 most_bytes) : folder_(std::move(folder)), most_bytes_(most_bytes) {}

fs::path DiskCache::path_of(std::string_view key) const {
    return folder_ / (digest_of(key) + ".entry");
}

std::optional<std::string> DiskCache::find(std::string_view key) const {
    const fs::path path = path_of(key);
    std::error_code error;
    if (folder_.empty() || !fs::is_regular_file(path, error)) return std::nullopt;
    try {
        const std::string bytes = read_file(path, most_bytes_);
        std::string value = bytes.substr(bytes.find('\n') + 1);
        if (!bytes.starts_with(header_for(key, value))) return std::nullopt;
        fs::last_write_time(path, fs::file_time_type::clock::now(), error);
        return value;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void DiskCache::store(std::string_view key, std::string_view value) const {
    if (folder_.empty()) return;
    std::error_code error;
    fs::create_directories(folder_, error);
    try {
        Draft(path_of(key)).commit(header_for(key, value).append(value));
    } catch (const Error&) {
        // Trimming may make room for the next entry.
        trim();
        return;
    }
    trim();
}

void DiskCache::trim() const {
    struct Entry {
        fs::file_time_type used;
        u64 bytes;
        fs::path path;
    };
    std::vector<Entry> entries;
    std::error_code error;
    for (fs::directory_iterator file(folder_, error), end; !error && file != end; file.increment(error)) {
        // Drafts count too, or those of killed processes would pile up.
        const fs::path extension = file->path().extension();
        std::error_code gone;
        const Entry entry{file->last_write_time(gone), file->file_size(gone), file->path()};
        if (!gone && (extension == ".entry" || extension == ".part")) entries.push_back(entry);
    }
    std::ranges::sort(entries, std::greater{}, &Entry::used);
    u64 total = 0;
    for (const Entry& entry : entries) {
        total += entry.bytes;
        if (total > most_bytes_) fs::remove(entry.path, error);
    }
}

}  // namespace flambeau
