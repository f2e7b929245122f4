#include "tests/fuzz/fuzzer.h"

#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <fstream>
#include <iostream>

#include "genome/traits.h"

namespace flambeau::fuzz {
namespace {

struct Scratch {
    std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("flambeau-fuzz-" + std::to_string(getpid()));

    Scratch() { create_directory(path); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    ~Scratch() {
        std::error_code error;
        remove_all(path, error);
    }
};

// XML has no control characters and no repeated attributes. And an attribute that `--dialect` passed over is
// known, and overruled, when it is read without.
Genome comparable(Genome genome) {
    std::ranges::replace_if(genome.name, [](unsigned char c) { return c < ' '; }, ' ');
    genome.extras.attributes.clear();
    for (std::size_t i = 0; i < count_xforms(genome); ++i) xform_at(genome, i).extras.attributes.clear();
    return genome;
}

}  // namespace

std::filesystem::path as_file(std::string_view bytes, const std::string& name) {
    static const Scratch scratch;
    std::filesystem::path path = scratch.path / name;
    // Some file systems sync a file that is cut short and written again.
    remove(path);
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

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

void check_saving(const Genome& genome) {
    if (genome.source.xml) {
        Genome fresh = genome;
        fresh.source = {};
        check_saving(fresh);
    }
    std::string xml;
    try {
        xml = to_xml(genome);
        const Genome again = FlameFile(xml, "saved").read(0).genome;
        if (comparable(again) == comparable(genome)) return;
        std::cerr << "It reads back as\n" << to_xml(again);
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
    }
    std::cerr << "It was saved as\n" << xml;
    std::abort();
}

}  // namespace flambeau::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    flambeau::fuzz::allow_refusal([&] { flambeau::fuzz::try_input({data, size}); });
    return 0;
}
