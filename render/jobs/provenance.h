// What a picture's file records of how it was made. See docs/files.md.
#pragma once

#include "render/jobs/picture.h"

namespace flambeau::jobs {

/// Returns what the picture's file is to record. It does not look at the pixels.
Provenance provenance_of(const Picture& picture, const PictureSettings& settings,
                         const std::optional<FrameMark>& mark = {});

/// Returns a text that differs whenever the settings that a PNG records do.
std::string settings_identity(const PictureSettings& settings);

/// Reads the text that a picture of ours holds. An empty one gives nothing. Throws if it cannot be read.
std::optional<PictureSettings> read_settings(const std::string& text, const std::string& file);

/// Returns a frame's mark, or nothing unless the file is a whole PNG that has one.
std::optional<FrameMark> read_mark(const std::filesystem::path& path);

/// Returns the plan that a PNG records, if it has one that can be read.
std::optional<Plan> read_plan(const std::filesystem::path& path);

}  // namespace flambeau::jobs
