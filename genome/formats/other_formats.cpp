#include "genome/formats/other_formats.h"

#include <array>

namespace flambeau::formats {
namespace {

using namespace std::string_view_literals;

struct Format {
    std::string_view start;  // Of the file.
    std::string_view mark;   // Anywhere near that.
    std::string_view description;
};

constexpr std::string_view old_flam3 =
    "flam3's text format from before XML, which Flambeau does not read: flam3-convert makes XML of it";
constexpr std::string_view packed = "compressed: unpack it first";
constexpr std::string_view other_picture =
    "a picture in a format from which no flame is read: use its PNG or JPEG";

constexpr auto formats = std::to_array<Format>({
    {"flambeau checkpoint ", "", "a checkpoint: `flambeau merge` makes its picture"},
    {"\x1f\x8b", "", packed},
    {"PK\3\4", "", packed},
    {"7z\xbc\xaf", "", packed},
    {"Rar!\x1a", "", packed},
    {"\x89PNG", "", "a PNG"},
    {"\xff\xd8\xff", "", "a JPEG"},
    {"v/1\1", "", "an OpenEXR picture, from which no flame is read: use its PNG or JPEG"},
    {"GIF8", "", other_picture},
    {"BM", "\0\0\0\0"sv, other_picture},
    {"II*\0"sv, "", other_picture},
    {"MM\0*"sv, "", other_picture},
    {"RIFF", "WEBP", other_picture},
    {"", "<palettes", "a library of palettes: give it to --palette"},
    {"", "fractal:", "an Ultra Fractal parameter file, which Flambeau does not read"},
    {"", "gradient:", "a file of gradients: give it to --palette"},
    {"", "image_size ", old_flam3},
    {"", "pixels_per_unit ", old_flam3},
    {"", "\nxform 0", old_flam3},
    {"xform 0", "", old_flam3},
});

}  // namespace

std::string_view describe_other_format(std::string_view bytes) {
    const std::string_view head = bytes.substr(0, 1U << 16);
    for (const auto& [start, mark, description] : formats) {
        if (head.starts_with(start) && head.find(mark) != std::string_view::npos) return description;
    }
    return {};
}

}  // namespace flambeau::formats
