#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "base/portable.h"

namespace flambeau::viewer {

/// A request for a file dialog, with what is to be done with the file that the user chooses.
struct FileRequest {
    enum class Purpose : u8 {
        open,
        save_flame,  ///< The user is asked whether to add to a file that exists, or to replace it.
        save_other,
        add_files,  ///< Nothing is replaced, so nothing is asked.
    };

    Purpose purpose;
    std::string title;

    /// The dialog lists files with these extensions. The first is added to a new name that has none.
    std::vector<std::string> extensions;

    std::string name;  ///< The name that the dialog suggests for a new file.

    /// This opens or writes the file. `replaces` is false if the flame is to be added to a file that exists.
    /// If it throws, the user sees the error and can choose again.
    std::function<void(const std::filesystem::path& path, bool replaces)> answer;
};

}  // namespace flambeau::viewer
