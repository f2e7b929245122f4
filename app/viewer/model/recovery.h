#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

#include "app/viewer/model/document.h"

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
        std::vector<std::string> problems;  ///< Their files are left as they are.
    };

    /// Restores what viewers that no longer run have left.
    Outcome adopt_orphans(Document& document);

    /// Has any change written in the background, at most twice a second, with no further call. Throws if
    /// the last such write failed.
    void keep(const Document& document);

    /// The same, and waits.
    void keep_now(const Document& document);

    /// For when the user has chosen to lose them.
    void discard();

private:
    class Lock;

    void write_now(const std::vector<RecoveredFlame>& flames);
    void write_as_they_come();

    std::filesystem::path folder_, path_;
    std::unique_ptr<Lock> lock_;
    u64 kept_revision_ = 0;
    std::mutex file_mutex_;  // Held while the file is written, and taken first.
    std::mutex mutex_;       // Of the next three.
    std::optional<std::vector<RecoveredFlame>> waiting_;
    std::exception_ptr failure_;
    bool is_closed_ = false;
    std::condition_variable changed_;
    std::jthread writer_;
};

}  // namespace flambeau::viewer
