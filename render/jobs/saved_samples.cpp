#include "render/jobs/saved_samples.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/system.h"

namespace flambeau::jobs {
namespace {

// Of the part's sheet for that pass that has the fewest.
u64 fewest_iterations(const CheckpointIndex& index, int pass) {
    u64 fewest = no_limit;
    for (int band = 0; band < index.bands; ++band)
        fewest = std::min(fewest, index.sheets[band * index.genome.passes + pass].iterations);
    return fewest;
}

// Adds a row of the whole picture's bins, counted from its first pixel, and returns the iterations that it
// has had. Each row has one sheet that owns it, so that nothing is counted twice where gutters overlap.
u64 add_picture_row(const Checkpoint& part, int pass, int y, int gutter, std::span<BinSums> sums) {
    const CheckpointIndex& index = part.index();
    const int supersample = index.genome.supersample;
    const long long height = index.genome.camera.size[1];
    const long long pixel = std::clamp<long long>(y / supersample, 0, height - 1);
    const auto band = static_cast<int>(((pixel + 1) * index.bands - 1) / height);
    const std::size_t sheet = band * index.genome.passes + pass;
    const int row = y - index.band(band).first * supersample + index.gutter;
    if (index.gutter == gutter) {
        part.add_row(sheet, row, sums);
    } else {
        std::vector<BinSums> wider(index.layout_of(band).width());
        const auto middle = wider.begin() + (index.gutter - gutter);
        std::ranges::copy(sums, middle);
        part.add_row(sheet, row, wider);
        std::copy_n(middle, sums.size(), sums.begin());
    }
    return index.sheets[sheet].iterations;
}

// A time limit leaves bands with unequal counts, and the picture has one exposure.
void rescale(std::span<BinSums> row, u64 from, u64 to) {
    if (from == to) return;
    const double factor = static_cast<double>(to) / static_cast<double>(from);
    for (BinSums& sums : row) {
        for (u64& sum : sums) sum = static_cast<u64>(std::llround(factor * static_cast<double>(sum)));
    }
}

}  // namespace

void load_rows(BandRenderer& renderer, const std::function<void(int row, std::span<BinSums> sums)>& add_row,
               const Progress& progress) {
    const Layout& layout = renderer.layout();
    const auto width = static_cast<std::size_t>(layout.width());
    std::vector<BinSums> sums;
    for (int y = 0; y < layout.height(); y += rows_in_a_batch(layout)) {
        if (!progress(1.0 * y / layout.height())) throw Cancelled();
        const auto rows = static_cast<std::size_t>(std::min(rows_in_a_batch(layout), layout.height() - y));
        sums.assign(rows * width, {});
        parallel_for(rows, threads_for(renderer.options().threads),
                     [&](std::size_t i) { add_row(y + static_cast<int>(i), {&sums[i * width], width}); });
        renderer.backend().write_sums(layout.index(0, y), sums);
    }
}

Picture develop_parts(const Parts& parts, const Poster& poster, BandRenderer& renderer,
                      const Progress& progress) {
    const int gutter = renderer.whole().gutter;
    const auto fill = [&](int number, int pass, const Progress& loading) {
        const Band band = renderer.widened(Band::of(number, renderer.bands(), renderer.whole().image_height));
        Tally tally;
        std::vector<const Checkpoint*> sampled;
        for (const Checkpoint& part : parts) {
            const u64 iterations = fewest_iterations(part.index(), pass);
            if (iterations != 0) sampled.push_back(&part);
            tally.iterations += iterations;
        }
        if (sampled.empty()) return tally;
        const auto add_row = [&](int row, std::span<BinSums> sums) {
            const int y = band.first * renderer.whole().supersample - gutter + row;
            u64 iterations = 0;
            for (const Checkpoint* const part : sampled)
                iterations += add_picture_row(*part, pass, y, gutter, sums);
            rescale(sums, iterations, tally.iterations);
        };
        load_rows(renderer, add_row, loading);
        return tally;
    };
    const Checkpoint& first =
        *std::ranges::min_element(parts, {}, [](const Checkpoint& part) { return part.index().shard.index; });
    const std::string shards = parts.size() > 1 ? fmt::format(", {} shards", parts.size()) : "";
    Picture picture =
        write_poster(poster, renderer, {fill, first.index().plan + ", in rounds" + shards}, progress);
    for (const Checkpoint& part : parts) {
        for (const Sheet& sheet : part.index().sheets) {
            picture.tally.landed += sheet.landed;
            picture.tally.reseeded += sheet.reseeded / part.index().bands;
        }
    }
    return picture;
}

}  // namespace flambeau::jobs
