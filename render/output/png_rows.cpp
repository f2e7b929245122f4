#include "render/output/png_rows.h"

#include <zlib.h>

#include <algorithm>
#include <bit>
#include <memory>

#include "base/error.h"
#include "base/system.h"

namespace flambeau {
namespace {

// Writes each row as its difference from the one above, most significant bytes first.
void filter_row(const u8* row, const u8* above, std::size_t length, int bits, u8* out) {
    constexpr u8 filter_up = 2;
    *out++ = filter_up;
    for (std::size_t i = 0; i < length; ++i) out[i] = static_cast<u8>(row[i] - above[i]);
    if (bits == 8 || std::endian::native == std::endian::big) return;
    for (std::size_t i = 0; i < length; i += 2) std::swap(out[i], out[i + 1]);
}

// Returns raw blocks that end on a byte, so that the next piece can follow.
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

std::vector<std::string> RowCompressor::add(const Image& rows) {
    constexpr std::size_t part_bytes = 1U << 18;
    const std::size_t length = rows.row_bytes();
    const auto rows_each = divide_up<std::size_t>(part_bytes, length);
    if (given_ == 0) kept_.resize(length);
    // Rows are counted from the first of `kept_`.
    const auto row = [&, kept = kept_.size() / length](std::size_t y) -> const u8* {
        return y < kept ? &kept_[y * length] : &rows.bytes[(y - kept) * length];
    };
    given_ += rows.height;
    const std::size_t ready = (given_ == height_ ? given_ : given_ - given_ % rows_each) - done_;
    std::vector<std::string> pieces(divide_up(ready, rows_each));
    struct Check {
        uLong sum;
        std::size_t bytes;
    };
    std::vector<Check> checks(pieces.size());
    parallel_for(pieces.size(), threads_, [&](std::size_t i) {
        const std::size_t first = i * rows_each;
        const std::size_t count = std::min(rows_each, ready - first);
        std::vector<u8> bytes(count * (length + 1));
        for (std::size_t y = 0; y < count; ++y)
            filter_row(row(first + y + 1), row(first + y), length, rows.format.bits,
                       &bytes[y * (length + 1)]);
        checks[i] = {adler32_z(1, bytes.data(), bytes.size()), bytes.size()};
        pieces[i] = deflated(bytes, done_ + first + count == height_);
    });
    for (const Check& check : checks)
        checksum_ = adler32_combine(checksum_, check.sum, static_cast<z_off_t>(check.bytes));
    // The header of a stream with the largest window, at the fastest level.
    if (done_ == 0 && ready != 0) pieces.front().insert(0, "\x78\x01");
    std::vector<u8> rest;
    for (std::size_t y = ready; y <= given_ - done_; ++y) rest.insert(rest.end(), row(y), row(y) + length);
    kept_ = std::move(rest);
    done_ += ready;
    for (int shift = 24; done_ == height_ && shift >= 0; shift -= 8)
        pieces.back().push_back(static_cast<char>(checksum_ >> shift));
    return pieces;
}

}  // namespace flambeau
