// How a picture is divided into parts that fit in memory. Most pictures are one part.
#pragma once

#include "genome/animation/timeline.h"
#include "render/backend.h"
#include "render/solid/solid_scene.h"

namespace flambeau {

/// A `Shot` that does not own its genomes.
struct ShotView {
    const Genome* frame;
    std::span<const Genome> instants;
    double mean_weight = 1;

    static ShotView of(const Genome& genome) { return {&genome, {&genome, 1}}; }
    static ShotView of(const Shot& shot) { return {&shot.frame, shot.instants, shot.mean_weight}; }
};

struct MemoryLimit {
    u64 bytes = no_limit;  ///< The host and the card may each give so much, or what they have free.
    u64 held = 0;          ///< The caller will keep so much on the host meanwhile.
};

class Partition {
public:
    /// Checks the shot and runs its pilots. It is one part until it is fitted to a limit. The genomes
    /// must outlive it.
    Partition(ShotView shot, RenderOptions options, PixelFormat format = {});

    /// Divides the picture into the fewest parts that fit. Throws unless a row does. The back end must
    /// outlive it.
    void fit(Backend& backend, MemoryLimit limit);

    const ShotView& shot() const { return shot_; }
    const Genome& frame() const { return *shot_.frame; }
    PixelFormat format() const { return format_; }

    /// The options, with the precision and the guide that were chosen.
    const RenderOptions& options() const { return options_; }

    /// Makes it draw another quality of the same picture, with another seed. The genome must outlive it.
    void vary(const Genome& frame, u64 seed) {
        shot_.frame = &frame;
        options_.seed = seed;
    }

    double pilot_seconds() const { return pilot_seconds_; }

    /// The layout of the whole picture.
    const Layout& whole() const { return whole_; }

    int count() const { return count_; }
    Part part(int index) const { return Part::of(index, count_, whole_.image_height); }

    /// Returns the part with the rows around it that the filters need. At the picture's edges the gutter has
    /// them.
    Part widened(Part part) const;

    /// Returns the scene of those rows. Throws if they do not fit.
    Scene scene_of(Part rows, int gutter, SampleBudget budget) const;

    // These two are for a picture that has been fitted.

    /// Returns the least that the process takes for one of so many parts.
    Memory memory_for(int parts) const;

    /// Throws, saying what they need, unless so many parts fit.
    void require_room_for(int parts) const { require_room(divide_up(whole_.image_height, parts)); }

private:
    Scene unlimited_scene_of(Part rows, int gutter) const;
    Memory needs(Scene scene, int rows) const;
    bool fits(const Scene& scene, int rows, double share) const;
    void require_room(const Scene& scene, int rows) const;
    void require_room(int rows) const { require_room(one_row_, rows); }
    int count_parts() const;

    ShotView shot_;
    std::shared_ptr<const std::vector<Genome>> own_instants_;  // The shot has these, if there are any.
    RenderOptions options_;
    PixelFormat format_;
    double pilot_seconds_ = 0;
    Layout whole_;
    std::vector<ShadowBounds> shadow_bounds_;
    int count_ = 1;
    int margin_ = 0;

    const Backend* backend_ = nullptr;
    Scene one_row_;
    Memory taken_;  // The process takes this apart from a part's buffers.
    Memory room_;   // A part's buffers may take this.
    bool is_limited_ = false;
};

}  // namespace flambeau
