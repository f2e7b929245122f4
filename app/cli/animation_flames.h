#pragma once

#include <map>
#include <mutex>
#include <set>

#include "app/cli/inputs.h"
#include "render/jobs/tracks.h"

namespace flambeau::cli {

/// The flames of an animation, each of which is read when it is first needed.
class AnimationFlames {
public:
    AnimationFlames(std::vector<Input> inputs, DrawOptions draw, std::optional<int> temporal_samples,
                    jobs::Tracks tracks);

    const std::vector<Input>& inputs() const { return inputs_; }

    /// Returns a flame with the options applied. Any thread may call it.
    const Genome& at(std::size_t index);

    /// Reads `count` flames from `first` on, wrapping at the end, and reports each that is bad.
    void read(std::size_t first, std::size_t count, Failures& failures);

    /// Returns each flame's part in a sequence. It reads only those whose text may give one.
    std::vector<SequencePart> parts(Failures& failures);

    /// Returns the tracks for the size at which the first flame is drawn.
    jobs::Tracks resized_tracks() const;

    /// Applies the options to a genome that did not come from `at`.
    void adjust(Genome& genome) const;

    /// Returns a text that differs whenever the flames or the options do. It reads none of the XML.
    std::string identity();

    /// Returns all the flames as XML of our own making, by which frames without that identity know their job.
    std::string as_fresh_xml() const;

private:
    void set_temporal_samples(Genome& genome) const;

    std::vector<Input> inputs_;
    DrawOptions draw_;
    std::optional<int> temporal_samples_;
    jobs::Tracks tracks_;
    std::mutex mutex_;
    std::map<std::size_t, Genome> genomes_;
    std::set<std::string> raised_files_;  // The user has been told that their quality was raised.
    u64 bytes_ = 0;
};

}  // namespace flambeau::cli
