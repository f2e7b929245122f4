#pragma once

#include <future>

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

    /// Writes in the background, if the document has changed and the last write is done. Throws if that
    /// failed.
    void keep(const Document& document);

    /// The same, and waits.
    void keep_now(const Document& document);

    /// For when the user has chosen to lose them.
    void discard();

private:
    class Lock;

    std::filesystem::path folder_, path_;
    std::unique_ptr<Lock> lock_;
    u64 kept_revision_ = 0;
    std::future<void> writing_;
};

}  // namespace flambeau::viewer
