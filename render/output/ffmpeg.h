// Command lines of the ffmpeg program.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "base/child.h"

namespace flambeau {

struct FfmpegCommand {
    std::vector<std::string> words{"ffmpeg", "-v", "level+error", "-y"};

    /// No option may hold a space of its own.
    void add(std::string_view options);

    void add_input(const std::filesystem::path& path);
    void add_file(const std::filesystem::path& path);
};

/// Returns an ffmpeg that has ended, and whose output is the file's sound after the filters, in that format.
/// Many music files have a stray tag or a bad packet, so it passes over what it cannot decode.
std::unique_ptr<Child> decode_sound(const std::filesystem::path& path, std::string_view filters,
                                    std::string_view format);

}  // namespace flambeau
