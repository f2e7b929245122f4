#pragma once

#include "app/viewer/viewer_state.h"

namespace flambeau::viewer {

/// A list of a folder's files with a field for a name. The file dialog shows it on a desktop that has no
/// portal.
class FileBrowser {
public:
    FileBrowser(FileRequest request, const std::filesystem::path& folder);

    /// Returns whether the user pressed Enter or double-clicked a file.
    bool draw(ViewerState& state);

    /// Returns the path that the folder and the name make, which is empty while there is no name.
    std::filesystem::path path() const;

    /// Lists that folder, and suggests the request's name again.
    void start_in(const std::filesystem::path& folder);

    void focus_name() { wants_focus_ = true; }

private:
    struct Row {
        bool is_file;
        std::string sort_key, name;

        auto operator<=>(const Row&) const = default;
    };

    void enter(const std::filesystem::path& folder);
    bool draw_listing();

    FileRequest question_;
    bool wants_focus_ = false;
    std::filesystem::path folder_;
    std::vector<Row> listing_;
    std::string name_, problem_;
};

}  // namespace flambeau::viewer
