#include "render/jobs/saved_samples.h"

#include <algorithm>
#include <cmath>

namespace flambeau::jobs {
namespace {

// Returns the iterations of that pass in the file's part that has the fewest.
u64 fewest_iterations(const CheckpointIndex& index, int pass) {
    u64 fewest = no_limit;
    for (int part = 0; part < index.parts; ++part)
        fewest = std::min(fewest, index.histograms[part * index.genome.passes + pass].iterations);
    return fewest;
}

// Adds a row of the whole picture's bins, counted from its first pixel, and returns the iterations that it
// has had. Each row has one histogram that owns it, so that nothing is counted twice where gutters overlap.
u64 add_picture_row(const Checkpoint& file, int pass, int y, int gutter, std::span<BinSums> sums) {
    const CheckpointIndex& index = file.index();
    const int supersample = index.genome.supersample;
    const long long height = index.genome.camera.size[1];
    const long long pixel = std::clamp<long long>(y / supersample, 0, height - 1);
    const auto part = static_cast<int>(((pixel + 1) * index.parts - 1) / height);
    const std::size_t histogram = part * index.genome.passes + pass;
    const int row = y - index.part(part).first * supersample + index.gutter;
    if (index.gutter == gutter) {
        file.add_row(histogram, row, sums);
    } else {
        std::vector<BinSums> wider(index.layout_of(part).width());
        const auto middle = wider.begin() + (index.gutter - gutter);
        std::ranges::copy(sums, middle);
        file.add_row(histogram, row, wider);
        std::copy_n(middle, sums.size(), sums.begin());
    }
    return index.histograms[histogram].iterations;
}

// Guides that unlike machines learned may differ in the unit of their weights.
void add_in_units(std::span<const BinSums> row, int finer_bits, std::span<BinSums> sums) {
    for (std::size_t bin = 0; bin < row.size(); ++bin) {
        for (std::size_t c = 0; c < row[bin].size(); ++c) {
            const int bits = c + 1 == row[bin].size() ? 2 * finer_bits : finer_bits;
            sums[bin][c] +=
                static_cast<u64>(std::min(std::ldexp(static_cast<double>(row[bin][c]), bits) + 0.5, 0x1p62));
        }
    }
}

// A solid's words are maxima, of which each file has its own.
void keep_greater(std::span<const BinSums> row, std::span<BinSums> words) {
    for (std::size_t bin = 0; bin < row.size(); ++bin) {
        for (std::size_t c = 0; c < row[bin].size(); ++c)
            words[bin][c] = std::max(words[bin][c], row[bin][c]);
    }
}

// A time limit leaves parts with unequal counts, and the picture has one exposure.
void rescale(std::span<BinSums> row, u64 from, u64 to) {
    if (from == to) return;
    const double factor = static_cast<double>(to) / static_cast<double>(from);
    for (BinSums& sums : row) {
        for (u64& sum : sums) sum = static_cast<u64>(std::llround(factor * static_cast<double>(sum)));
    }
}

}  // namespace

SampleSource saved_samples(const ShardFiles& files, const Partition& partition, Pipeline& pipeline) {
    const auto fill = [&](int part, int pass, const Progress& progress) {
        const Layout& whole = partition.whole();
        const int first_row =
            partition.widened(partition.part(part)).first * whole.supersample - whole.gutter;
        u64 wanted = 0;
        std::vector<const Checkpoint*> sampled;
        for (const Checkpoint& file : files) {
            const u64 iterations = fewest_iterations(file.index(), pass);
            if (iterations != 0) sampled.push_back(&file);
            wanted += iterations;
        }
        if (sampled.empty()) return;
        const auto add_row = [&](int row, std::span<BinSums> sums) {
            u64 iterations = 0;
            for (const Checkpoint* const file : sampled) {
                const int finer_bits = partition.options().guide->boost_bits - file->index().plan.boost_bits;
                std::vector<BinSums> own(finer_bits != 0 ? sums.size() : 0);
                iterations +=
                    add_picture_row(*file, pass, first_row + row, whole.gutter, own.empty() ? sums : own);
                add_in_units(own, finer_bits, sums);
            }
            rescale(sums, iterations, wanted);
        };
        const auto add_solid_row = [&](int row, std::span<BinSums> words) {
            for (const Checkpoint* const file : sampled) {
                std::vector<BinSums> own(words.size());
                add_picture_row(*file, pass, first_row + row, whole.gutter, own);
                keep_greater(own, words);
            }
        };
        if (partition.frame().solid.is_on) {
            pipeline.load_samples(wanted, add_solid_row, progress);
        } else {
            pipeline.load_samples(wanted, add_row, progress);
        }
    };
    return {{}, fill};
}

void add_saved_counts(const ShardFiles& files, Tally& tally) {
    for (const Checkpoint& file : files) {
        for (const SavedHistogram& histogram : file.index().histograms) {
            tally.landed += histogram.landed;
            tally.reseeded += histogram.reseeded / file.index().parts;
        }
    }
}

}  // namespace flambeau::jobs
