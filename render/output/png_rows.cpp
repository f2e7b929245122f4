#include "render/output/png_rows.h"

#include <zlib.h>

#include <algorithm>
#include <bit>
#include <memory>

#include "base/error.h"
#include "base/system.h"

namespace flambeau {
namespace {

// Each row as its difference from the one above, most significant bytes first.
std::vector<u8> filter_rows(const Image& image, std::size_t first, std::size_t end) {
    constexpr u8 filter_up = 2;
    const std::size_t length = image.row_bytes();
    const std::vector<u8> zeros(first == 0 ? length : 0);
    std::vector<u8> bytes((end - first) * (length + 1));
    for (std::size_t y = first; y < end; ++y) {
        const u8* const row = &image.bytes[y * length];
        const u8* const above = y == 0 ? zeros.data() : row - length;
        u8* const out = &bytes[(y - first) * (length + 1) + 1];
        out[-1] = filter_up;
        for (std::size_t i = 0; i < length; ++i) out[i] = static_cast<u8>(row[i] - above[i]);
        if (image.format.bits == 8 || std::endian::native == std::endian::big) continue;
        for (std::size_t i = 0; i < length; i += 2) std::swap(out[i], out[i + 1]);
    }
    return bytes;
}

// Raw blocks that end on a byte, so that the next part can follow.
std::string deflated(std::vector<u8>& bytes, bool is_last) {
    z_stream stream{};
    // Flames are noisy, so searching for matches costs much and gains nothing.
    if (deflateInit2(&stream, 1, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL - 1, Z_RLE) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> owner(&stream, deflateEnd);
    constexpr std::size_t flush_bytes = 16;
    std::string out(deflateBound(&stream, bytes.size()) + flush_bytes, '\0');
    stream.next_in = bytes.data();
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    if (deflate(&stream, is_last ? Z_FINISH : Z_SYNC_FLUSH) < Z_OK || stream.avail_out == 0)
        throw Error("PNG: the pixels could not be compressed");
    return out.substr(0, stream.total_out);
}

}  // namespace

std::vector<std::string> compress_rows(const Image& image, int threads) {
    constexpr std::size_t part_bytes = 1U << 18;
    const std::size_t height = image.height;
    const auto rows_each = divide_up<std::size_t>(part_bytes, image.row_bytes());
    std::vector<std::string> parts(divide_up(height, rows_each));
    struct Check {
        uLong sum;
        std::size_t bytes;
    };
    std::vector<Check> checks(parts.size());
    parallel_for(parts.size(), threads, [&](std::size_t i) {
        std::vector<u8> bytes = filter_rows(image, i * rows_each, std::min((i + 1) * rows_each, height));
        checks[i] = {adler32_z(1, bytes.data(), bytes.size()), bytes.size()};
        parts[i] = deflated(bytes, i + 1 == parts.size());
    });
    uLong sum = 1;
    for (const Check& check : checks)
        sum = adler32_combine(sum, check.sum, static_cast<z_off_t>(check.bytes));
    // The header of a stream with the largest window, at the fastest level.
    parts.front().insert(0, "\x78\x01");
    for (int shift = 24; shift >= 0; shift -= 8) parts.back().push_back(static_cast<char>(sum >> shift));
    return parts;
}

}  // namespace flambeau
