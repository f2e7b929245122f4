#include <nlohmann/json.hpp>
#include <zlib.h>

#include "render/jobs/bin_rows.h"
#include "render/jobs/shard_files.h"
#include "render/jobs/still.h"
#include "tests/fuzz/fuzzer.h"

namespace flambeau::fuzz {
namespace {

uLong checksum_of(std::string_view bytes) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

// Otherwise almost every change would be refused at once.
std::string with_right_checksums(std::string_view input) try {
    const bool is_first_version = input.starts_with("flambeau checkpoint 1");
    const std::size_t start = input.rfind(is_first_version ? R"({"bands")" : R"({"choices")");
    std::string text(input.substr(start, input.size() - start - 8));
    nlohmann::json index = nlohmann::json::parse(text);
    for (nlohmann::json& counts : index.at(is_first_version ? "sheets" : "histograms")) {
        // This throws for a number that is no count, where a conversion would be undefined.
        const auto count = [&](const char* key) {
            return counts.at(key).get_ref<const nlohmann::json::number_unsigned_t&>();
        };
        counts["checksum"] = checksum_of(input.substr(count("offset"), count("bytes")));
    }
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
    const std::filesystem::path path = as_file(with_right_checksums(input), "input");
    jobs::ShardFiles files;
    const jobs::CheckpointIndex& index = files.emplace_back(path).index();
    index.percent_done();
    index.difference_from(index.genome, {});
    check_shards(files);
    // Developing takes the time that the picture's size asks for.
    if (make_layout(index.genome).bins() * index.genome.passes > 4000) return;
    jobs::StillRenderer({.backend = BackendKind::cpu, .threads = 1})
        .merge({&path, 1}, {as_file("", "picture.bmp")});
}

}  // namespace flambeau::fuzz
