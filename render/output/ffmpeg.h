// Command lines of the ffmpeg program.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/parse.h"

namespace flambeau {

struct FfmpegCommand {
    std::vector<std::string> words{"ffmpeg", "-v", "level+error", "-y"};

    /// No option may hold a space of its own.
    void add(std::string_view options) {
        for (const std::string_view word : split(options)) words.emplace_back(word);
    }

    /// The prefix keeps a name from being read as an option or a protocol.
    void add_file(const std::filesystem::path& path) { words.push_back("file:" + path.string()); }

    /// A playlist could otherwise have ffmpeg fetch what it names.
    void add_input(const std::filesystem::path& path) {
        add("-protocol_whitelist file -i");
        add_file(path);
    }
};

}  // namespace flambeau
