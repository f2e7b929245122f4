#include "render/jobs/open_palettes.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/parse.h"
#include "genome/footprint.h"
#include "genome/formats/flame_file.h"
#include "genome/palettes/gradient.h"
#include "render/output/image_file.h"

namespace flambeau::jobs {
namespace {

Palette palette_of_picture(const std::filesystem::path& path) {
    const Image image = read_image(path);
    const std::size_t pixels = image.bytes.size() / 4;
    constexpr std::size_t enough = 20000;
    std::vector<Color> colors;
    for (std::size_t n = 0; n < std::min(pixels, enough); ++n) {
        // The step is prime, since an even one could follow a column.
        const u8* const at = &image.bytes[4 * (pixels <= enough ? n : n * 2654435761U % pixels)];
        if (at[3] >= 128) colors.push_back({1.0 * at[0], 1.0 * at[1], 1.0 * at[2]});
    }
    if (colors.empty()) throw Error(path.string() + ": the picture is wholly transparent");
    return palette_of_colors(colors);
}

std::vector<NamedPalette> palettes_in(const std::filesystem::path& path) {
    if (is_palette_path(path)) return read_palette_file(path);
    if (is_image_path(path)) return {{path.stem().string(), palette_of_picture(path)}};
    const FlameFile file = FlameFile::open(path);
    std::vector<NamedPalette> palettes;
    u64 bytes = 0;
    for (std::size_t i = 0; i < file.size(); ++i) {
        Genome genome = file.read(i).genome;
        require_room_for(bytes += sizeof(Color) * genome.palette.size(), "the palettes of " + file.name());
        palettes.push_back({std::move(genome.name), std::move(genome.palette)});
    }
    return palettes;
}

}  // namespace

OpenedPalettes open_palettes(const std::string& source) {
    const std::vector<NamedPalette>& built_in = built_in_palettes();
    if (const auto found = std::ranges::find(built_in, source, &NamedPalette::name); found != built_in.end())
        return {{*found}, {}};
    std::error_code error;
    if (std::filesystem::exists(source, error)) return {palettes_in(source), source};
    const std::size_t colon = source.rfind(':');
    if (colon == std::string::npos)
        throw Error(source + ": there is no such file, and no such palette (`flambeau palettes` lists them)");
    const std::string file = source.substr(0, colon);
    const std::string choice = source.substr(colon + 1);
    const std::vector<NamedPalette> all = palettes_in(file);
    if (const auto found = std::ranges::find(all, choice, &NamedPalette::name); found != all.end())
        return {{*found}, file};
    if (const std::size_t index = parse_number<std::size_t>(choice).value_or(all.size()); index < all.size())
        return {{all[index]}, file};
    throw Error(fmt::format("{}: there is no palette \"{}\" among its {}", file, choice, all.size()));
}

}  // namespace flambeau::jobs
