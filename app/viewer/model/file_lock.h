#pragma once

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <filesystem>

namespace flambeau::viewer {

/// Shows that a running viewer owns a file, through a `.lock` file beside it. The system releases the lock
/// however the process ends.
class FileLock {
public:
    explicit FileLock(std::filesystem::path guarded)
        : path_(std::move(guarded.replace_extension(".lock"))),
          descriptor_(::open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)),
          is_held_(flock(descriptor_, LOCK_EX | LOCK_NB) == 0) {}
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    ~FileLock() {
        if (is_held_) unlink(path_.c_str());
        ::close(descriptor_);
    }

    bool is_held() const { return is_held_; }

private:
    std::filesystem::path path_;
    int descriptor_;
    bool is_held_;
};

}  // namespace flambeau::viewer
