// The one check that keeps a command or the viewer from writing over what it reads.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace flambeau::jobs {

class InputFiles {
public:
    /// "-" is standard input, and an empty path is nothing. `role` is for the message: "the input", say. An
    /// output can be added too, so that another does not replace it.
    void add(const std::filesystem::path& path, std::string_view role = "the input");

    /// Whether the path is one of the files, under any spelling or link.
    bool has(const std::filesystem::path& path) const;

    /// Throws if the output is one of the files.
    void check(const std::filesystem::path& output) const;

private:
    std::map<std::string, std::string> descriptions_;  // The key is a file's identity.
};

}  // namespace flambeau::jobs
