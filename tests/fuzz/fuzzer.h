// What the fuzzers share. A reader may refuse its input with an `Error`; all else is a finding.
#pragma once

#include <filesystem>
#include <string_view>

#include "base/error.h"
#include "genome/formats/flame_file.h"

namespace flambeau::fuzz {

/// Each fuzzer defines it.
void try_input(std::string_view input);

template <class Action>
void allow_refusal(const Action& action) {
    try {
        action();
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
    }
}

/// For the readers that take a path. It is alone in a folder of this process's, and is not synced.
std::filesystem::path as_file(std::string_view bytes, const std::string& name);

/// Mends a PNG's checksums, without which almost every change would be refused at once.
std::string with_right_checksums(std::string png);

/// Aborts unless the genome can be saved and reads back equal, its unknown attributes aside.
void check_saving(const Genome& genome);

}  // namespace flambeau::fuzz
