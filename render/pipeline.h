// The one way from a shot to pixels: for a still, a poster, a frame and the window alike. `Renderer` and
// `jobs::StillRenderer` are its public interfaces.
#pragma once

#include <memory>
#include <string>

#include "render/partition.h"

namespace flambeau {

/// Where each pass of each part gets its samples.
struct SampleSource {
    SampleBudget budget;

    /// Fills the pipeline's empty histogram, and is given a way to report its own progress. A pass that gets
    /// no iterations is left out of the picture. Without it, the histogram that the pipeline holds is drawn,
    /// which must be the picture's only one.
    std::function<void(int part, int pass, const Progress& progress)> fill;
};

/// A callback that is given each part's finished rows in turn, and the number of passes that they have.
using RowSink = std::function<void(Image rows, int passes)>;

class Pipeline {
public:
    /// Opens the back end. Throws if the one that was asked for is not there.
    explicit Pipeline(const RenderOptions& given);

    /// The options for the next `Partition`. They name the back end that is in use.
    RenderOptions options;

    const std::string& fallback_reason() const { return fallback_reason_; }
    Backend& backend() const { return *backend_; }
    const Scene& scene() const { return scene_; }
    const Tally& tally() const { return tally_; }
    Plan plan() const;

    /// Draws each pass of each part, and develops the part. While `deliver` runs, the tally is that part's.
    /// Afterwards it is the first part's, with the samples that landed in all.
    void draw(const Partition& partition, const SampleSource& source, const RowSink& deliver,
              const Progress& progress);

    // These are the steps of `draw`, which also draw a picture progressively.

    /// Begins an empty histogram for those rows.
    void start(const Partition& partition, Part rows, int gutter, SampleBudget budget);

    /// Throws unless there is a histogram that can be added to and developed.
    void require_start() const;

    /// Adds samples with the generators as they are. `progress` is given the share of the whole work.
    void add_samples(const Work& work, const Round& round, const Progress& progress);

    /// Adds saved samples of so many iterations to an empty histogram. `add_row` is given each row's number
    /// and its empty bins, on any thread.
    void load_samples(u64 iterations, const std::function<void(int row, std::span<BinSums> sums)>& add_row,
                      const Progress& progress);

    /// Empties the histogram, and takes its samples out of the tally.
    void discard_samples();

    Image develop(const Tone& tone, PixelFormat format);
    void develop_for_screen(const Tone& tone, void* pixels, const Progress& progress);
    void retone_for_screen(const Tone& tone, void* pixels);

private:
    using Poll = std::function<void()>;

    u64 iterations_held() const { return tally_.iterations - earlier_passes_.iterations; }
    ToneMap tone_map_of(const Tone& tone, PixelFormat format) const;
    void add_light(const Tone& tone, int passes, const Poll& poll);
    void resolve(const Tone& tone, const Poll& poll);
    void finish(const ToneMap& tone, void* pixels, const Poll& poll);
    void finish_for_screen(const Tone& tone, void* pixels, const Poll& poll);

    std::string fallback_reason_;
    Scene scene_;
    std::unique_ptr<Backend> backend_;
    Genome frame_;
    double mean_weight_ = 1;  // The shutter weights the instants by this on average.
    int parts_ = 1;
    double noise_ = 0;
    Tally tally_;
    Tally earlier_passes_;  // Their samples have become light, and have left the histogram.
    bool is_started_ = false;
    double light_brightness_ = 0;  // The light was made for this, or it is zero and must be made again.
};

}  // namespace flambeau
