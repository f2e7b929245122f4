// A still, one band of rows at a time and within a limit on memory. Long renders are built from these steps.
#pragma once

#include "render/backend.h"

namespace flambeau {

/// The rows of bins that are moved between a back end and a file at a time.
inline int rows_in_a_batch(const Layout& layout) {
    return std::clamp((1 << 17) / layout.width(), 1, layout.height());
}

struct MemoryLimit {
    u64 bytes = no_limit;  ///< On the host and on the card, each. What is free limits them too.
    u64 held = 0;          ///< What the caller will keep on the host meanwhile.
};

class BandRenderer {
public:
    /// The renderer lends its back end, and must be started again afterwards. Throws unless a row fits.
    BandRenderer(Renderer& renderer, Genome genome, PixelFormat format, MemoryLimit limit);

    const Genome& genome() const { return genome_; }

    /// With the precision that was chosen.
    const RenderOptions& options() const { return options_; }

    /// Of the whole picture.
    const Layout& whole() const { return whole_; }

    /// The fewest that fit.
    int bands() const { return bands_; }

    /// The least that the process takes for one of so many bands.
    Memory memory_for(int bands) const;

    /// Throws, saying what they need, unless so many bands fit.
    void require_room_for(int bands) const { require_room(scene_, divide_up(whole_.image_height, bands)); }

    /// With the rows around it that the filters need. At the picture's edges the gutter has them.
    Band widened(Band band) const;

    /// Begins an empty histogram. A kernel is chosen for a job of so many iterations in all.
    void start(Band band, int gutter, double iterations);

    const Layout& layout() const { return scene_.layout; }
    Backend& backend() const { return backend_; }

    /// Of a picture in so many bands, one of which has been started.
    std::string plan(int bands) const;

    Tally add_samples(double iterations, const Progress& progress);

    /// Turns a pass's histogram, of so many iterations, into light, and empties it for the next.
    void end_pass(u64 iterations, const std::function<void()>& poll);

    /// The pixels of some of the rows that were started, from the mean of the passes that have ended.
    Image develop(Band band, const std::function<void()>& poll);

private:
    BandRenderer(const std::pair<Backend&, const RenderOptions&>& lent, Genome genome, PixelFormat format);

    Scene scene_of(Band band, int gutter) const;
    Memory needs(Scene scene, int rows) const;
    bool fits(const Scene& scene, int rows, double share) const;
    void require_room(const Scene& scene, int rows) const;
    int count_bands(const Scene& scene) const;

    Backend& backend_;
    RenderOptions options_;
    Genome genome_;
    PixelFormat format_;
    Layout whole_;
    Memory taken_, room_;  // Apart from the bands' buffers, and for them.
    int margin_ = 0;
    int bands_ = 1;
    Scene scene_;
    Band started_;
    int passes_ended_ = 0;
};

}  // namespace flambeau
