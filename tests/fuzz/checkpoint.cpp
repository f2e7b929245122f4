#include <nlohmann/json.hpp>
#include <zlib.h>

#include "render/jobs/bin_rows.h"
#include "render/jobs/saved_samples.h"
#include "tests/fuzz/fuzzer.h"

namespace flambeau::fuzz {
namespace {

uLong checksum_of(std::string_view bytes) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

// Otherwise almost every change would be refused at once.
std::string with_right_checksums(std::string_view input) try {
    const std::size_t start = input.rfind(R"({"bands")");
    std::string text(input.substr(start, input.size() - start - 8));
    nlohmann::json index = nlohmann::json::parse(text);
    for (nlohmann::json& sheet : index.at("sheets"))
        sheet["checksum"] =
            checksum_of(input.substr(sheet.at("offset").get<u64>(), sheet.at("bytes").get<u64>()));
    text = index.dump();
    const u64 words = checksum_of(text) << 32 | text.size();
    for (int i = 0; i < 8; ++i) text.push_back(static_cast<char>(words >> 8 * i));
    return std::string(input.substr(0, start)) + text;
} catch (const std::exception&) {
    return std::string(input);
}

void try_as_row(std::string_view numbers) {
    std::vector<Bytef> packed(compressBound(numbers.size()));
    uLongf size = packed.size();
    compress2(packed.data(), &size, reinterpret_cast<const Bytef*>(numbers.data()), numbers.size(), 0);
    std::array<BinSums, 2> row{};
    jobs::add_packed_row({reinterpret_cast<const char*>(packed.data()), size}, row);
}

}  // namespace

void try_input(std::string_view input) {
    try_as_row(input.substr(input.size() - std::min<std::size_t>(input.size(), 10 + input.size() % 90)));
    jobs::Parts parts;
    const jobs::CheckpointIndex& index =
        parts.emplace_back(as_file(with_right_checksums(input), "input")).index();
    index.percent_done();
    index.difference_from(index.genome, {});
    check_parts(parts);
    // Developing takes the time that the picture's size asks for.
    if (make_layout(index.genome).bins() * index.genome.passes > 4000) return;
    Renderer renderer({.backend = BackendKind::cpu, .threads = 1});
    const jobs::Poster poster{as_file("", "picture.bmp"), {}};
    BandRenderer bands = poster.renderer_for(index.genome, renderer);
    develop_parts(parts, poster, bands, [](double /*done*/) { return true; });
}

}  // namespace flambeau::fuzz
