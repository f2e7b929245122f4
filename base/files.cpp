#include "base/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <utility>

#include "base/digest.h"
#include "base/error.h"

namespace flambeau {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& path, std::string_view action, int code = errno) {
    throw Error(
        fmt::format("{}: cannot {}: {}", path.string(), action, std::generic_category().message(code)));
}

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number_ >= 0) close(number_);
    }

    int get() const { return number_; }

private:
    int number_;
};

void write_all(int descriptor, std::string_view bytes, const fs::path& path) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) fail(path, "write");
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

// Also follows a link whose target does not exist yet.
fs::path link_target(fs::path path) {
    std::error_code error;
    for (int hops = 0; fs::is_symlink(path, error); ++hops) {
        if (hops == 40) fail(path, "write", ELOOP);
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

// A pipe or a device has no old content to keep, and must not be renamed over.
bool is_stream(const fs::path& path) {
    std::error_code error;
    return fs::is_other(path, error);
}

}  // namespace

Draft::Draft(fs::path destination, Kind kind)
    : destination_(std::move(destination)), target_(link_target(destination_)) {
    static std::atomic<unsigned> serial;
    std::error_code error;
    if (fs::is_directory(target_, error)) fail(destination_, "write", EISDIR);
    if (is_stream(target_)) fail(destination_, "write", ESPIPE);
    if (access(target_.c_str(), W_OK) != 0 && errno != ENOENT) fail(destination_, "write");
    if (kind == Kind::sole) claim();
    while (descriptor_ < 0) {
        path_ = target_.parent_path() / fmt::format(".flambeau-{}-{}.part", getpid(), serial++);
        descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor_ < 0 && errno != EEXIST) fail(destination_, "write");
    }
}

Draft::~Draft() {
    // Once it is committed, the name may be another writer's.
    if (is_at_path()) unlink(path_.c_str());
    close(descriptor_);
}

void Draft::claim() {
    path_ = target_.parent_path() / fmt::format(".flambeau-{}.part", digest_of(target_.filename().string()));
    while (true) {
        descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
        if (descriptor_ < 0) fail(destination_, "write");
        // Some network file systems have no locks, and are written to all the same.
        const bool is_taken = flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        if (!is_taken && is_at_path()) break;
        close(descriptor_);
        if (is_taken) throw Error(destination_.string() + ": cannot write: another process is writing it");
    }
    if (ftruncate(descriptor_, 0) == 0) return;
    const int code = errno;
    close(descriptor_);
    fail(destination_, "write", code);
}

bool Draft::is_at_path() const {
    struct stat own{};
    struct stat named{};
    return fstat(descriptor_, &own) == 0 && lstat(path_.c_str(), &named) == 0 && own.st_ino == named.st_ino;
}

void Draft::write_at(std::size_t offset, std::string_view bytes) const {
    if (lseek(descriptor_, static_cast<off_t>(offset), SEEK_SET) < 0) fail(destination_, "write");
    write_all(descriptor_, bytes, destination_);
}

void Draft::commit(std::string_view last_bytes) const {
    write_all(descriptor_, last_bytes, destination_);
    struct stat old{};
    if (stat(target_.c_str(), &old) == 0) fchmod(descriptor_, old.st_mode & 0777);
    if (fsync(descriptor_) != 0 || rename(path_.c_str(), target_.c_str()) != 0) fail(destination_, "write");
}

// Without O_NONBLOCK, opening a pipe would wait for a writer.
FileReader::FileReader(fs::path path)
    : path_(std::move(path)), descriptor_(open(path_.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)) {
    if (descriptor_ < 0) fail(path_, "read");
    if (struct stat status{}; fstat(descriptor_, &status) == 0)
        size_ = static_cast<std::size_t>(status.st_size);
}

FileReader::~FileReader() {
    close(descriptor_);
}

std::string FileReader::read_at(std::size_t offset, std::size_t count) const {
    std::string bytes(std::min(count, size_ - std::min(offset, size_)), '\0');
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t found =
            pread(descriptor_, &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
        if (found < 0 && errno != EINTR) fail(path_, "read");
        if (found == 0) bytes.resize(done);
        if (found > 0) done += static_cast<std::size_t>(found);
    }
    return bytes;
}

std::string read_file(const fs::path& path, std::size_t limit) {
    const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status{};
    if (file.get() < 0 || fstat(file.get(), &status) != 0) fail(path, "read");
    const auto check_size = [&](std::size_t size) {
        if (size > limit)
            throw Error(fmt::format("{}: the file is over the limit of {} MB", path.string(), limit >> 20));
    };
    check_size(static_cast<std::size_t>(status.st_size));
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(status.st_size));
    std::array<char, 1U << 16> chunk{};
    while (true) {
        const ssize_t count = read(file.get(), chunk.data(), chunk.size());
        if (count == 0) return bytes;
        if (count < 0) fail(path, "read");
        check_size(bytes.size() + static_cast<std::size_t>(count));
        bytes.append(chunk.data(), static_cast<std::size_t>(count));
    }
}

std::string peek_file(const fs::path& path, std::size_t count) {
    std::error_code error;
    if (path == "-" || !fs::is_regular_file(path, error)) return {};
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string bytes(count, '\0');
    const ssize_t found = file.get() < 0 ? -1 : read(file.get(), bytes.data(), count);
    if (found < 0) fail(path, "read");
    bytes.resize(static_cast<std::size_t>(found));
    return bytes;
}

fs::path resolved(const fs::path& path) {
    std::error_code error;
    const fs::path absolute = fs::absolute(path, error);
    const fs::path canonical = fs::weakly_canonical(absolute, error);
    return error ? absolute : canonical;
}

void check_writable(const fs::path& path) {
    if (!is_stream(path)) {
        const Draft trial(path);
    } else if (access(path.c_str(), W_OK) != 0) {
        fail(path, "write");
    }
}

void write_file(const fs::path& path, std::string_view bytes) {
    if (!is_stream(path)) {
        Draft(path).commit(bytes);
        return;
    }
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (file.get() < 0) fail(path, "write");
    write_all(file.get(), bytes, path);
}

}  // namespace flambeau
