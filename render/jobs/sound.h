// A sound file's samples, which the ffmpeg program decodes.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace flambeau::jobs {

struct Sound {
    using Sample = std::array<std::int16_t, 2>;  ///< The left channel and the right.

    static constexpr int rate = 44100;
    static constexpr int most_hours = 2;

    /// Throws an `Error` that names the file if it has no sound, or one that is too long.
    static Sound open(const std::filesystem::path& path);

    double seconds() const { return static_cast<double>(samples.size()) / rate; }

    std::filesystem::path path;
    std::vector<Sample> samples;
    std::string warning;  ///< It names the file if a part of that could not be decoded.
};

}  // namespace flambeau::jobs
