// From a genome to a picture file, for the command line and the viewer alike.
#pragma once

#include <filesystem>
#include <optional>

#include "render/output/image_file.h"
#include "render/renderer.h"

namespace flambeau::jobs {

struct PictureSettings {
    RenderOptions render;
    PixelFormat format;
};

struct Picture {
    Genome genome;
    Image image;
    Tally tally;
    std::string plan;
};

/// Which frame of which animation a picture is.
struct FrameMark {
    int frame;
    std::string job;

    friend bool operator==(const FrameMark&, const FrameMark&) = default;
};

Picture draw_picture(Renderer& renderer, Shot shot, PixelFormat format, const Progress& progress);

/// Throws now what writing would throw later.
void check_destination(const std::filesystem::path& path, const Genome& genome, PixelFormat format);

void write_picture(const std::filesystem::path& path, const Picture& picture, const PictureSettings& settings,
                   const std::optional<FrameMark>& mark = {});

/// Nothing unless the file is a whole PNG that has one.
std::optional<FrameMark> read_mark(const std::filesystem::path& path);

/// The settings as a PNG records them.
std::string describe(const PictureSettings& settings);

/// The flame fitted into that size, with quick settings.
Genome as_thumbnail(Genome genome, int width, int height, double quality);

/// Whether a picture with that plan had a kernel made for its flame.
inline bool is_specialised(std::string_view plan) {
    return plan.find("specialised") != std::string_view::npos;
}

}  // namespace flambeau::jobs
