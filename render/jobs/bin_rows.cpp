#include "render/jobs/bin_rows.h"

#include <zlib.h>

#include <memory>
#include <new>

namespace flambeau::jobs {
namespace {

constexpr std::size_t channels = std::tuple_size_v<BinSums>;

// A number takes seven bits a byte.
constexpr std::size_t most_bytes_a_bin = 10 * channels;
constexpr u8 more = 0x80;

}  // namespace

std::string pack_row(std::span<const BinSums> row) {
    const auto numbers = std::make_unique_for_overwrite<u8[]>(row.size() * most_bytes_a_bin);
    std::size_t length = 0;
    for (std::size_t c = 0; c < channels; ++c) {
        for (const BinSums& sums : row) {
            u64 sum = sums[c];
            for (; sum >= more; sum >>= 7) numbers[length++] = static_cast<u8>(sum | more);
            numbers[length++] = static_cast<u8>(sum);
        }
    }
    uLongf size = compressBound(length);
    std::string bytes(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(bytes.data()), &size, numbers.get(), length, Z_BEST_SPEED) != Z_OK)
        throw std::bad_alloc();
    return bytes.substr(0, size);
}

bool add_packed_row(std::string_view bytes, std::span<BinSums> row) {
    uLongf length = row.size() * most_bytes_a_bin;
    const auto numbers = std::make_unique_for_overwrite<u8[]>(length);
    if (uncompress(numbers.get(), &length, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) !=
        Z_OK)
        return false;
    std::size_t at = 0;
    for (std::size_t c = 0; c < channels; ++c) {
        for (BinSums& sums : row) {
            u8 byte = more;
            for (int shift = 0; byte >= more; shift += 7) {
                if (at == length || shift > 63) return false;
                byte = numbers[at++];
                sums[c] += static_cast<u64>(byte % more) << shift;
            }
        }
    }
    return at == length;
}

}  // namespace flambeau::jobs
