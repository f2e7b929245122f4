// The flame and the settings that a PNG or a JPEG carries.
#pragma once

#include <functional>

#include "render/output/image_file.h"

namespace flambeau {

/// Reads bytes of a file, and gives fewer where the file ends sooner.
using ReadAt = std::function<std::string(std::size_t offset, std::size_t count)>;

/// Does what `read_provenance` does, but its errors name no file. It reads none of the pixels.
std::optional<Provenance> find_provenance(const ReadAt& read_at);

/// Whether the file is a PNG as we wrote it, which no other program has saved since.
bool is_own_png(const std::filesystem::path& path);

/// Returns the segments that hold the texts in a JPEG.
std::string jpeg_comments(const Provenance& provenance);

}  // namespace flambeau
