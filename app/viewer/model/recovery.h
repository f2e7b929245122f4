#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

#include "app/viewer/model/document.h"
#include "app/viewer/model/file_lock.h"

namespace flambeau::viewer {

/// Keeps the unsaved flames in a file of this viewer's own, which the next viewer takes over after a crash.
class Recovery {
public:
    explicit Recovery(std::filesystem::path folder);
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    ~Recovery();

    struct Outcome {
        std::size_t flames = 0;
        std::vector<std::string> problems;  ///< A file that has a problem is left as it is.
    };

    /// Restores the flames that were left by viewers that no longer run.
    Outcome restore_abandoned(Document& document);

    /// Queues the unsaved flames if they have changed. A thread writes them, at most twice a second. Throws
    /// if the last such write failed.
    void keep(const Document& document);

    /// Writes the unsaved flames before it returns.
    void keep_now(const Document& document);

    /// Removes the file, because the user has chosen to lose the unsaved flames.
    void discard();

private:
    void write_now(const std::vector<RecoveredFlame>& flames);
    void write_in_background();

    std::filesystem::path folder_, path_;
    std::unique_ptr<FileLock> lock_;
    u64 kept_revision_ = 0;
    std::mutex file_mutex_;  // This is held while the file is written, and is taken first.
    std::mutex mutex_;       // This guards the next three members.
    std::optional<std::vector<RecoveredFlame>> waiting_;
    std::exception_ptr failure_;
    bool is_closed_ = false;
    std::condition_variable changed_;
    std::jthread writer_;
};

}  // namespace flambeau::viewer
