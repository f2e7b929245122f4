#include "genome/variations/shared/picture_builder.h"

#include <fmt/format.h>

#include <cmath>

#include "base/encoding.h"
#include "base/error.h"
#include "genome/variations/shared/picture.h"

namespace flambeau::variations {

DecodedPicture named_picture(TableBuilder& builder, std::size_t file_name) {
    if (builder.resource(file_name).empty()) return {};
    const std::string_view bytes = builder.file(file_name);
    try {
        DecodedPicture picture = decode_picture(bytes);
        // JWildfire draws it on a clear canvas, so what cannot be seen is black.
        for (auto& pixel : picture.pixels) {
            if (pixel[3] == 0) pixel = {};
        }
        return picture;
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", displayable(builder.resource(file_name)), error.what()));
    }
}

DecodedPicture chosen_picture(TableBuilder& builder, std::size_t file_name, std::size_t embedded) {
    if (builder.resource(embedded).empty()) return named_picture(builder, file_name);
    DecodedPicture picture = decode_picture(builder.resource(embedded));
    // JWildfire draws an embedded picture on black.
    for (auto& pixel : picture.pixels) {
        for (std::size_t i = 0; i < 3; ++i) pixel[i] = static_cast<u8>((pixel[i] * pixel[3] + 127) / 255);
        pixel[3] = 255;
    }
    return picture;
}

DecodedPicture placeholder_picture() {
    constexpr int size = 256;
    DecodedPicture picture{size, size, {}};
    // Each level is rounded down, as JWildfire's are.
    const auto between = [](int from, int to, int place) {
        constexpr int last = size - 1;
        const double slope = std::trunc(1024.0 * (to - from) / last) / 1024;
        return static_cast<u8>(place == last ? to : from + std::floor(slope * place));
    };
    for (int y = 0; y < size; ++y) {
        const auto down = static_cast<u8>(y);
        const auto up = static_cast<u8>(size - 1 - y);
        for (int x = 0; x < size; ++x) picture.pixels.push_back({up, between(down, up, x), down, 255});
    }
    return picture;
}

void add_picture(TableBuilder& builder, const DecodedPicture& picture) {
    std::vector<float>& table = builder.table;
    table.reserve(table.size() + 2 + picture.pixels.size() + std::size_t{3} * table_palette_size);
    table.insert(table.end(), {static_cast<float>(picture.width), static_cast<float>(picture.height)});
    for (const auto& [red, green, blue, alpha] : picture.pixels)
        table.push_back(bit_cast<float>(u32{red} | u32{green} << 8 | u32{blue} << 16 | u32{alpha} << 24));
}

void add_palette(TableBuilder& builder) {
    const std::span<const Color> palette = builder.palette();
    for (std::size_t i = 0; i < table_palette_size; ++i) {
        const Color color = palette.empty() ? Color{} : palette[i * palette.size() / table_palette_size];
        for (const double level : {color.red, color.green, color.blue})
            builder.table.push_back(static_cast<float>(level * palette_white / 255));
    }
}

bool add_surface_maps(TableBuilder& builder, std::size_t color_file_name,
                      std::size_t displacement_file_name) {
    add_picture(builder, named_picture(builder, displacement_file_name));
    add_picture(builder, named_picture(builder, color_file_name));
    const bool has_color = !builder.resource(color_file_name).empty();
    if (has_color) add_palette(builder);
    return has_color || !builder.resource(displacement_file_name).empty();
}

void add_no_surface_maps(TableBuilder& builder) {
    add_picture(builder, {});
    add_picture(builder, {});
}

}  // namespace flambeau::variations
