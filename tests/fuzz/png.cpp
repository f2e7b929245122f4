#include <zlib.h>

#include "render/jobs/open.h"
#include "render/jobs/provenance.h"
#include "render/output/embedded_text.h"
#include "tests/fuzz/fuzzer.h"

namespace {

// Otherwise almost every change would be refused at once.
std::string with_right_checksums(std::string png) {
    auto* const bytes = reinterpret_cast<Bytef*>(png.data());
    for (std::size_t at = 8; png.starts_with('\x89') && at + 12 <= png.size();) {
        std::size_t length = 0;
        for (std::size_t i = 0; i < 4; ++i) length = length << 8 | bytes[at + i];
        if (length > png.size() - at - 12) break;
        const uLong checksum = crc32_z(0, bytes + at + 4, length + 4);
        for (std::size_t i = 0; i < 4; ++i)
            bytes[at + 8 + length + i] = static_cast<Bytef>(checksum >> (24 - 8 * i));
        at += length + 12;
    }
    return png;
}

}  // namespace

void flambeau::fuzz::try_input(std::string_view input) {
    const std::filesystem::path path = as_file(with_right_checksums(std::string(input)), "input.png");
    allow_refusal(
        [&] { jobs::read_settings(read_provenance(path).value_or(Provenance{}).settings, "input"); });
    allow_refusal([&] { jobs::read_mark(path); });
    allow_refusal([&] { jobs::read_plan(path); });
    // Decoding takes the time that the picture's size asks for.
    if (input.size() > 24 && input.substr(16, 3) == input.substr(20, 3) &&
        input.substr(16, 3) == std::string(3, 0))
        allow_refusal([&] { read_image(path, {input.size() % 2 == 0 ? 8 : 16, input.size() % 4 < 2}); });
    is_own_png(path);
    jobs::open_flames(path).flames.read(0);
}
