// A picture that is developed band by band, and streamed to its file.
#pragma once

#include "render/band_renderer.h"
#include "render/jobs/still.h"

namespace flambeau::jobs {

struct Poster {
    std::filesystem::path path;
    PictureSettings settings;
    u64 memory = no_limit;

    /// A renderer whose bands leave room for writing the file.
    BandRenderer renderer_for(const Genome& genome, Renderer& renderer) const;
};

/// Where each pass of each band gets its histogram.
struct BandSource {
    /// Fills the renderer's, which was started on the band of that number. It returns the histogram's counts,
    /// and is given a way to report its own progress. A pass without iterations is left out of the picture.
    std::function<Tally(int band, int pass, const Progress& progress)> fill;

    /// Of the samples, if they were made earlier. Otherwise empty.
    std::string plan;
};

/// The picture that it returns has a size but no pixels, and the iterations of one band. Its genome has the
/// quality and the passes that were reached.
Picture write_poster(const Poster& poster, BandRenderer& renderer, const BandSource& source,
                     const Progress& progress);

/// "12 parts of up to 90 rows, with 300 MiB on the host and 1900 MiB on the card".
std::string describe_parts(const BandRenderer& renderer, int bands);

}  // namespace flambeau::jobs
