// A picture that has been drawn, and the functions that write it.
#pragma once

#include <filesystem>
#include <optional>

#include "render/output/image_file.h"
#include "render/renderer.h"

namespace flambeau::jobs {

inline constexpr double most_dpi = 65535;

struct PictureSettings {
    RenderOptions render;
    PixelFormat format;
    double dpi = 0;
};

struct Picture {
    Genome genome;
    Image image;
    Tally tally;
    Plan plan;
};

/// Which frame of which animation a picture is.
struct FrameMark {
    int frame;
    std::string job;

    friend bool operator==(const FrameMark&, const FrameMark&) = default;
};

Picture draw_picture(Renderer& renderer, Shot shot, PixelFormat format, const Progress& progress);

/// Returns the format, with alpha if the flame asks for that and the file can hold it.
PixelFormat format_for(const std::filesystem::path& path, const Genome& genome, PixelFormat format);

/// Throws now what writing would throw later.
void check_destination(const std::filesystem::path& path, const Genome& genome, PixelFormat format);

void write_picture(const std::filesystem::path& path, const Picture& picture, const PictureSettings& settings,
                   const std::optional<FrameMark>& mark = {});

/// Many files keep the quality of a preview. Returns whether it was below 200 iterations for each pixel.
bool raise_to_least_quality(Genome& genome);

/// Returns the flame fitted into that size, with quick settings.
Genome as_thumbnail(Genome genome, int width, int height, double quality);

}  // namespace flambeau::jobs
