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

// Follows symbolic links, even one whose target does not exist yet.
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

fs::path hidden_name_beside(const fs::path& target) {
    static std::atomic<unsigned> serial;
    return target.parent_path() / fmt::format(".flambeau-{}-{}.part", getpid(), serial++);
}

// Only one exclusive draft of a file exists at a time, so whatever else has this name was left by a killed
// one.
fs::path exclusive_name_beside(const fs::path& target) {
    return target.parent_path() / fmt::format(".flambeau-{}.part", digest_of(target.filename().string()));
}

Error being_written(const fs::path& path) {
    return Error(path.string() + ": cannot write: another process is writing it");
}

}  // namespace

Draft::Draft(fs::path destination, Kind kind)
    : destination_(std::move(destination)), target_(link_target(destination_)) {
    std::error_code error;
    if (fs::is_directory(target_, error)) fail(destination_, "write", EISDIR);
    if (is_stream(target_)) fail(destination_, "write", ESPIPE);
    if (access(target_.c_str(), W_OK) != 0 && errno != ENOENT) fail(destination_, "write");
    is_unnamed_ = open_unnamed();
    if (kind == Kind::exclusive) is_unnamed_ ? lock_name() : open_locked();
    while (descriptor_ < 0) {
        path_ = hidden_name_beside(target_);
        descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor_ < 0 && errno != EEXIST) fail(destination_, "write");
    }
}

Draft::~Draft() {
    // Once the draft is committed, the name may be another writer's.
    if (!is_unnamed_ && is_at_path()) unlink(path_.c_str());
    close(descriptor_);
    if (locked_folder_ >= 0) close(locked_folder_);
}

bool Draft::open_unnamed() {
    descriptor_ = open((target_.parent_path() / ".").c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
    if (descriptor_ < 0) return false;
    std::error_code error;
    path_ = fs::canonical("/proc/self", error) / "fd" / std::to_string(descriptor_);
    if (!error && access(path_.c_str(), W_OK) == 0) return true;
    close(std::exchange(descriptor_, -1));
    return false;
}

// An unnamed draft has no file that another process could find, so it locks a byte of the folder that stands
// for the destination's name. A folder takes only shared locks, so this then asks whether another holds one.
void Draft::lock_name() {
    locked_folder_ = open((target_.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC);
    struct flock lock{};
    lock.l_type = F_RDLCK;
    lock.l_start = static_cast<off_t>(std::stoull(digest_of(target_.filename().string()), nullptr, 16) >> 2);
    lock.l_len = 1;
    if (fcntl(locked_folder_, F_OFD_SETLK, &lock) != 0) return;
    lock.l_type = F_WRLCK;
    if (fcntl(locked_folder_, F_OFD_GETLK, &lock) != 0 || lock.l_type == F_UNLCK) return;
    close(locked_folder_);
    close(descriptor_);
    throw being_written(destination_);
}

void Draft::open_locked() {
    path_ = exclusive_name_beside(target_);
    while (true) {
        descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
        if (descriptor_ < 0) fail(destination_, "write");
        // Some network file systems have no locks, and are written to all the same.
        const bool is_taken = flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        if (!is_taken && is_at_path()) break;
        close(descriptor_);
        if (is_taken) throw being_written(destination_);
    }
    if (ftruncate(descriptor_, 0) == 0) return;
    const int code = errno;
    unlink(path_.c_str());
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
    if (fsync(descriptor_) != 0) fail(destination_, "write");
    fs::path named = path_;
    if (is_unnamed_) {
        const auto link_as = [&](const fs::path& name) {
            if (linkat(AT_FDCWD, path_.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0) return true;
            if (errno != EEXIST) fail(destination_, "write");
            return false;
        };
        const bool is_exclusive = locked_folder_ >= 0;
        named = is_exclusive ? exclusive_name_beside(target_) : hidden_name_beside(target_);
        if (is_exclusive) unlink(named.c_str());
        if (link_as(target_)) return;
        // A link cannot replace a file, so it is made under another name first.
        while (!link_as(named)) named = hidden_name_beside(target_);
    }
    if (rename(named.c_str(), target_.c_str()) == 0) return;
    const int code = errno;
    unlink(named.c_str());
    fail(destination_, "write", code);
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
    return FileReader(path).read_at(0, count);
}

fs::path resolved(const fs::path& path) {
    std::error_code error;
    const fs::path absolute = fs::absolute(link_target(path), error);
    const fs::path canonical = fs::weakly_canonical(absolute, error);
    return error ? absolute : canonical;
}

std::string identity_of(const fs::path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return errno == ENOENT ? resolved(path).string() : "";
    return S_ISREG(status.st_mode) ? fmt::format("{}:{}", status.st_dev, status.st_ino) : "";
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
