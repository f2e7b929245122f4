#pragma once

#include "base/files.h"
#include "render/jobs/picture.h"
#include "render/output/encoder.h"

namespace flambeau::jobs {

/// Takes a picture's parts in turn, and makes its file. The file is replaced only when it is whole.
class PictureWriter {
public:
    /// Throws if a picture of several parts could not be written, or another process is writing it.
    PictureWriter(std::filesystem::path path, PictureSettings settings, int parts);

    /// `picture` has all but the pixels, and is looked at only with the first rows.
    void add(const Picture& picture, Image rows);

    void finish();

private:
    std::filesystem::path path_;
    PictureSettings settings_;
    Picture whole_;  // A single part is written in one step, which a pipe can take too.
    std::optional<Draft> draft_;
    Sink sink_;
    std::unique_ptr<Encoder> encoder_;
};

}  // namespace flambeau::jobs
