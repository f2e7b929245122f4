#include "render/jobs/checkpoint.h"

#include <fmt/format.h>
#include <zlib.h>

#include "base/error.h"
#include "base/system.h"
#include "render/jobs/bin_rows.h"
#include "render/progress.h"

namespace flambeau::jobs {
namespace {

constexpr std::string_view signature = "flambeau checkpoint ";
constexpr std::size_t word_bytes = 4;
constexpr u64 longest_index = 64U << 20;

std::string first_line_of(u64 version) {
    return fmt::format("{}{}\n", signature, version);
}

constexpr std::size_t first_line_bytes = signature.size() + 2;

u64 checksum_of(std::string_view bytes, u64 before = 0) {
    return crc32_z(before, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

std::string as_word(u64 value) {
    std::string bytes;
    for (std::size_t i = 0; i < word_bytes; ++i) bytes.push_back(static_cast<char>(value >> 8 * i));
    return bytes;
}

u32 word_in(std::string_view bytes) {
    u32 value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) value |= u32{static_cast<u8>(bytes[i])} << 8 * i;
    return value;
}

template <class Action>
void for_each_piece(const FileReader& file, const SavedHistogram& histogram, const Action& action) {
    constexpr u64 piece = 1U << 20;
    for (u64 done = 0; done < histogram.bytes; done += piece)
        action(file.read_at(histogram.offset + done, std::min(piece, histogram.bytes - done)));
}

[[noreturn]] void refuse(const FileReader& file, std::string_view why) {
    throw Error(fmt::format("{}: the checkpoint is damaged: {}", file.path().string(), why));
}

}  // namespace

CheckpointIndex read_index(const FileReader& file) {
    const std::string head = file.read_at(0, first_line_bytes);
    if (!head.starts_with(signature)) throw Error(file.path().string() + ": not a checkpoint");
    u64 version = checkpoint_version;
    while (version != 0 && head != first_line_of(version)) --version;
    if (version == 0)
        throw Error(file.path().string() +
                    ": the checkpoint is damaged, or from a later version of Flambeau");
    const u64 end = file.size() - 2 * word_bytes;
    const u64 length = word_in(file.read_at(end, word_bytes));
    if (length > longest_index || length + first_line_bytes > end) refuse(file, "its end is missing");
    const std::string text = file.read_at(end - length, length);
    if (checksum_of(text) != word_in(file.read_at(end + word_bytes, word_bytes)))
        refuse(file, "a checksum is wrong");
    try {
        return CheckpointIndex::from_json(text, version);
    } catch (const Error& error) {
        refuse(file, error.what());
    }
}

Checkpoint::Checkpoint(const std::filesystem::path& path, const Progress& progress)
    : file_(path), index_(read_index(file_)) {
    u64 room = file_.size();
    for (const SavedHistogram& histogram : index_.histograms) {
        if (histogram.bytes > room) refuse(file_, "its histograms do not fit in it");
        room -= histogram.bytes;
    }
    for (std::size_t histogram = 0; histogram < index_.histograms.size(); ++histogram)
        rows_.push_back(find_rows(histogram, progress));
}

std::vector<u64> Checkpoint::find_rows(std::size_t histogram, const Progress& progress) const {
    const SavedHistogram& own = index_.histograms[histogram];
    if (own.runs == 0) return {};
    if (own.offset > file_.size() - own.bytes) refuse(file_, "a histogram is cut off");
    u64 checksum = 0;
    for_each_piece(file_, own, [&](const std::string& bytes) {
        report_progress(progress, 0);
        checksum = checksum_of(bytes, checksum);
    });
    if (checksum != own.checksum) refuse(file_, "a checksum is wrong");
    std::vector<u64> starts{own.offset};
    const int height = index_.layout_of(static_cast<int>(histogram / index_.genome.passes)).height();
    for (int row = 0; row < height && starts.back() < own.offset + own.bytes; ++row)
        starts.push_back(starts.back() + word_bytes + word_in(file_.read_at(starts.back(), word_bytes)));
    if (std::ssize(starts) != height + 1 || starts.back() != own.offset + own.bytes)
        refuse(file_, "a histogram has the wrong number of rows");
    return starts;
}

void Checkpoint::check_job(const Genome& genome, const RenderOptions& options, Shard shard) const {
    std::string difference = index_.difference_from(genome, options);
    if (difference.empty() && index_.shard != shard)
        difference = fmt::format("it is shard {}/{}", index_.shard.index, index_.shard.count);
    if (!difference.empty())
        throw Error(fmt::format("{}: the checkpoint belongs to another job: {}", name(), difference));
}

void Checkpoint::add_row(std::size_t histogram, int row, std::span<BinSums> sums) const {
    const u64 start = rows_.at(histogram).at(row) + word_bytes;
    if (!add_packed_row(file_.read_at(start, rows_[histogram].at(row + 1) - start), sums))
        refuse(file_, "a row of bins cannot be decoded");
}

void CheckpointDraft::append(SavedHistogram& histogram, std::string_view bytes) {
    if (histogram.bytes == 0) histogram.offset = first_line_bytes + size_;
    draft_.write_at(histogram.offset + histogram.bytes, bytes);
    histogram.bytes += bytes.size();
    histogram.checksum = checksum_of(bytes, histogram.checksum);
    size_ += bytes.size();
}

void CheckpointDraft::add(SavedHistogram& histogram, Backend& backend, const Layout& layout, int threads) {
    histogram.bytes = histogram.checksum = 0;
    const auto width = static_cast<std::size_t>(layout.width());
    // No more than a batch is unpacked at once. Packed rows are small, so the threads stay for several.
    const int batch = rows_in_a_batch(layout);
    const int step = 4 * batch;
    for (int y = 0; y < layout.height(); y += step) {
        std::vector<std::string> rows(std::min(step, layout.height() - y));
        parallel_for(rows.size(), std::min(threads, batch), [&](std::size_t i) {
            std::vector<BinSums> sums(width);
            backend.read_sums(layout.index(0, y + static_cast<int>(i)), sums);
            rows[i] = pack_row(sums);
        });
        for (const std::string& row : rows) append(histogram, as_word(row.size()) + row);
    }
}

void CheckpointDraft::copy(SavedHistogram& histogram, const Checkpoint& from) {
    const SavedHistogram old = histogram;
    histogram.bytes = histogram.checksum = 0;
    for_each_piece(from.file(), old, [&](const std::string& bytes) { append(histogram, bytes); });
    if (histogram.checksum != old.checksum)
        throw Error(from.name() + ": the checkpoint was changed while in use");
}

void CheckpointDraft::commit(const CheckpointIndex& index) {
    const std::string text = index.to_json();
    if (text.size() > longest_index) throw Error("a checkpoint's flame and counts are limited to 64 MiB");
    draft_.write_at(0, first_line_of(checkpoint_version));
    draft_.write_at(first_line_bytes + size_, text + as_word(text.size()) + as_word(checksum_of(text)));
    draft_.commit();
}

}  // namespace flambeau::jobs
