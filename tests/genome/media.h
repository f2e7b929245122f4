// What the tests of text, pictures, meshes and linked files share.
#pragma once

#include <fmt/format.h>
#include <zlib.h>

#include "genome/formats/resources.h"
#include "render/cpu/batch.h"
#include "render/program/compile.h"
#include "tests/support/support.h"

namespace flambeau::test {

/// Returns an attribute that gives a variation's resource those bytes.
inline std::string resource_attribute(std::string_view name, std::string_view bytes) {
    return fmt::format(R"( {}="{}")", name, formats::resource_text(ResourceValue(std::string(bytes))));
}

/// Returns a flame of JWildfire's, with depth, whose one xform has those attributes. Its palette is black,
/// red, green and blue.
inline std::string media_flame(const std::string& attributes) {
    std::string palette;
    for (int i = 0; i < 256; ++i) palette += std::array{"000000", "FF0000", "00FF00", "0000FF"}.at(i / 64);
    return flame_xml(R"(version="JWildfire" cam_pitch="0.1")",
                     fmt::format(R"(<xform weight="1" color_speed="0" coefs="1 0 0 1 0 0" {}/>)"
                                 R"(<palette count="256" format="RGB">{}</palette>)",
                                 attributes, palette));
}

/// Returns a PNG of 8 bits with alpha. Each pixel is written 0xRRGGBBAA. There may be too few of them.
inline std::string png_of(u32 width, u32 height, const std::vector<u32>& pixels) {
    const auto big_endian = [](u32 word) {
        return std::string{static_cast<char>(word >> 24), static_cast<char>(word >> 16),
                           static_cast<char>(word >> 8), static_cast<char>(word)};
    };
    std::string rows;
    for (std::size_t i = 0; i < pixels.size(); ++i)
        rows += std::string(i % width == 0 ? 1 : 0, '\0') + big_endian(pixels[i]);
    uLongf size = compressBound(rows.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(rows.data()),
             rows.size());
    return "\x89PNG\r\n\x1a\n" +
           png_chunk("IHDR", big_endian(width) + big_endian(height) + std::string{8, 6, 0, 0, 0}) +
           png_chunk("IDAT", packed.substr(0, size)) + png_chunk("IEND", "");
}

/// Returns what the first xform makes of a point, that many times over.
inline std::vector<SolidWalker<double>> results_of(const Genome& genome, Vec2<double> point, u32 count = 1) {
    const Program<double> program = compile<double>(std::span(&genome, 1), Layout{});
    std::vector<SolidWalker<double>> walkers(count, {{point, 0.5, {}}, 0});
    cpu::Batch<double>(program, count, cpu::Isa::baseline)
        .move(program.xforms[0], walkers, *cpu::make_word_source(rng::EngineKind::mwc, 0, 0));
    return walkers;
}

inline Flame read_media_flame(const std::string& attributes) {
    return FlameFile(media_flame(attributes), "a.flame").read(0);
}

}  // namespace flambeau::test
