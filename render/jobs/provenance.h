// What a picture's file records of how it was made. See docs/files.md.
#pragma once

#include "render/jobs/still.h"

namespace flambeau::jobs {

/// The pixels are not looked at.
Provenance provenance_of(const Picture& picture, const PictureSettings& settings,
                         const std::optional<FrameMark>& mark = {});

/// The settings as a PNG records them.
std::string describe(const PictureSettings& settings);

/// From the text that a picture of ours holds, or nothing from an empty one. Throws if it cannot be read.
std::optional<PictureSettings> read_settings(const std::string& text, const std::string& file);

/// Nothing unless the file is a whole PNG that has one.
std::optional<FrameMark> read_mark(const std::filesystem::path& path);

/// The plan that a PNG records, or an empty text.
std::string read_plan(const std::filesystem::path& path);

}  // namespace flambeau::jobs
