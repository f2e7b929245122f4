#include "render/output/embedded_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/error_source.h"
#include "base/files.h"
#include "base/parse.h"
#include "render/output/encoder.h"
#include "render/output/png_reader.h"

namespace flambeau {
namespace {

constexpr std::size_t most_chunks = 1'000'000;
constexpr std::string_view jpeg_signature = "\xff\xd8\xff";
constexpr char jpeg_comment = '\xfe';

std::size_t big_endian(std::string_view bytes) {
    std::size_t value = 0;
    for (const char byte : bytes) value = value << 8 | static_cast<u8>(byte);
    return value;
}

struct Chunk {
    std::string name;
    std::size_t begin, size;  // The size includes the length, name and checksum.
};

// Visits the chunks until `action` returns false or the file ends.
template <class Action>
void for_each_chunk(const ReadAt& read_at, const Action& action) {
    std::size_t at = png_signature.size();
    for (std::size_t count = 0; count < most_chunks; ++count) {
        const std::string head = read_at(at, 8);
        if (head.size() < 8) return;
        const Chunk chunk{head.substr(4), at, 12 + big_endian(head.substr(0, 4))};
        if (!action(chunk) || chunk.name == "IEND") return;
        at += chunk.size;
    }
    throw Error(fmt::format("PNG: it is over the limit of {} chunks", most_chunks));
}

// libpng reaches the text behind the pixels only by decoding them, so it is given a file that has it in
// front.
Provenance png_provenance(const ReadAt& read_at) {
    std::string front(png_signature);
    std::string last_head;  // The head of the pixels' chunk, or of an earlier one that is cut off.
    bool has_pixels = false;
    for_each_chunk(read_at, [&](const Chunk& chunk) {
        if (!has_pixels) last_head = read_at(chunk.begin, 8);
        has_pixels = has_pixels || chunk.name == "IDAT";
        if (chunk.name != "IHDR" && chunk.name != "PLTE" && !chunk.name.ends_with("Xt")) return true;
        const std::string bytes = read_at(chunk.begin, std::min(chunk.size, max_text_bytes + 1));
        if (front.size() + bytes.size() > max_text_bytes)
            throw Error("PNG: its text is over the limit of 32 MB");
        // What is cut off behind the pixels costs no flame that came before.
        if (bytes.size() == chunk.size) front += bytes;
        return true;
    });
    return decode_png_provenance(front + last_head);
}

Provenance jpeg_provenance(const ReadAt& read_at) {
    constexpr char start_of_scan = '\xda';
    Provenance provenance;
    std::size_t at = 2;
    for (std::size_t count = 0; count < most_chunks; ++count) {
        const std::string head = read_at(at, 4);
        if (head.size() < 4 || head[0] != '\xff' || head[1] == start_of_scan) break;
        // A marker may be padded with more of its first byte.
        const std::size_t length =
            head[1] == '\xff' ? 0 : std::max<std::size_t>(big_endian(head.substr(2)), 2);
        const std::string comment = head[1] == jpeg_comment ? read_at(at + 4, length - 2) : "";
        at += length == 0 ? 1 : 2 + length;
        const std::size_t colon = comment.find(": ");
        if (colon == std::string::npos) continue;
        const std::string key = comment.substr(0, colon);
        const std::string text = comment.substr(colon + 2, comment.find('\0', colon) - colon - 2);
        if (is_genome_key(key)) provenance.genome = text;
        if (key == std::string(genome_key) + '+') provenance.genome += text;
        if (key == settings_key) provenance.settings = text;
        if (provenance.genome.size() > max_text_bytes)
            throw Error("JPEG: its text is over the limit of 32 MB");
    }
    return provenance;
}

ReadAt reader_of(const FileReader& file) {
    return [&file](std::size_t offset, std::size_t count) { return file.read_at(offset, count); };
}

}  // namespace

std::optional<Provenance> find_provenance(const ReadAt& read_at) {
    const std::string head = read_at(0, png_signature.size());
    if (head == png_signature) return png_provenance(read_at);
    return head.starts_with(jpeg_signature) ? std::optional(jpeg_provenance(read_at)) : std::nullopt;
}

std::optional<Provenance> read_provenance(const std::filesystem::path& path) {
    if (peek_file(path, 1).empty()) return std::nullopt;
    const FileReader file(path);
    return with_source(path.string(), [&] { return find_provenance(reader_of(file)); });
}

// An editor may keep our text, but it compresses the pixels in its own way, and adds or moves chunks.
bool is_own_png(const std::filesystem::path& path) try {
    if (peek_file(path, png_signature.size()) != png_signature) return false;
    const FileReader file(path);
    const std::vector<std::string_view> ours = split("IHDR gAMA sRGB cHRM pHYs zTXt iTXt tEXt");
    bool has_pixels = false;
    bool is_own = false;
    for_each_chunk(reader_of(file), [&](const Chunk& chunk) {
        is_own = has_pixels && chunk.name == "IEND";
        if (chunk.name != "IDAT") return !has_pixels && std::ranges::count(ours, chunk.name) != 0;
        return std::exchange(has_pixels, true) || file.read_at(chunk.begin + 8, 2) == "\x78\x01";
    });
    return is_own && !png_provenance(reader_of(file)).settings.empty();
} catch (const Error&) {
    return false;
}

std::string jpeg_comments(const Provenance& provenance) {
    std::string segments;
    const auto add = [&](std::string_view key, std::string_view text) {
        constexpr std::size_t most_bytes = 65000;
        for (std::size_t at = 0; at < text.size(); at += most_bytes) {
            const std::string comment =
                fmt::format("{}{}: {}", key, at == 0 ? "" : "+", text.substr(at, most_bytes));
            const std::size_t length = comment.size() + 2;
            segments += {'\xff', jpeg_comment, static_cast<char>(length >> 8), static_cast<char>(length)};
            segments += comment;
        }
    };
    add(genome_key, provenance.genome);
    add(settings_key, provenance.settings);
    return segments;
}

}  // namespace flambeau
