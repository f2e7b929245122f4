#pragma once

#include <future>
#include <thread>

#include "app/viewer/model/file_request.h"
#include "base/future.h"

namespace flambeau::viewer {

/// The desktop's own file dialog, which the XDG desktop portal shows. A thread waits for it, so that the
/// window goes on drawing. The destructor closes the dialog.
class PortalDialog {
public:
    struct Result {
        bool has_portal = true;
        std::filesystem::path path;  ///< The path is empty if the user cancelled.
    };

    /// The dialog starts in `folder`. `parent` is the portal's name for our window, and may be empty. The
    /// thread calls `on_end` when the result is ready.
    PortalDialog(FileRequest request, std::filesystem::path folder, std::string parent,
                 std::function<void()> on_end);

    bool has_ended() const { return is_ready(result_); }

    /// Throws if the user chose something that is not a local file.
    Result take_result() { return result_.get(); }

private:
    std::future<Result> result_;
    std::jthread thread_;
};

}  // namespace flambeau::viewer
