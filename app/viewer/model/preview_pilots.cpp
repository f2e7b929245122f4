#include "app/viewer/model/preview_pilots.h"

#include "base/error.h"
#include "base/future.h"
#include "base/system.h"
#include "genome/animation/timeline.h"
#include "genome/validate.h"
#include "render/pilots.h"
#include "render/precision.h"
#include "render/program/guide.h"

namespace flambeau::viewer {

PreviewPilots::PreviewPilots(RenderOptions options) : options_(std::move(options)) {
    // A preview goes by the flame's quality.
    options_.noise = 0;
    last_.options = {.precision = Precision::float32, .guide = std::make_shared<Guide>()};
}

std::shared_ptr<const Guide> PreviewPilots::guide_for(const Genome& genome) const {
    const Genome& last = last_.genome;
    const bool is_same_flame = genome.xforms == last.xforms && genome.final_xforms == last.final_xforms &&
                               genome.more_layers == last.more_layers && genome.timing == last.timing;
    return is_same_flame ? last_.options.guide : std::make_shared<Guide>();
}

RenderOptions PreviewPilots::likely_for(const Genome& genome) {
    if (is_ready(aside_)) last_ = aside_.get();
    RenderOptions options = options_;
    options.guide = guide_for(genome);
    if (options.precision == Precision::automatic)
        options.precision =
            is_deep_zoom(genome, !options.guide->is_plain()) ? Precision::float64 : last_.options.precision;
    return options;
}

void PreviewPilots::run(const Genome& genome, const std::function<void()>& poll) {
    // It has a head start, and would otherwise replace this answer later.
    while (aside_.valid() && !is_ready(aside_, std::chrono::milliseconds(5))) poll();
    if (aside_.valid()) last_ = aside_.get();
    if (genome == last_.genome) return;
    const Shot shot = still_shot(genome);
    RenderOptions found = piloted(shot.frame, shot.instants, options_, guide_for(genome).get(), poll);
    last_ = {genome, std::move(found)};
}

void PreviewPilots::run_aside(const Genome& genome, double seconds) {
    if (is_ready(aside_)) last_ = aside_.get();
    if (aside_.valid() || seconds_since(aside_begun_) < seconds) return;
    validate(genome);
    aside_begun_ = Clock::now();
    RenderOptions options = options_;
    options.threads = std::max(threads_for(options.threads) / 2, 1);
    aside_ = std::async(std::launch::async, [this, genome, options, earlier = guide_for(genome)] {
        const Shot shot = still_shot(genome);
        return Answer{genome, piloted(shot.frame, shot.instants, options, earlier.get(), [this] {
                          if (stops_) throw Cancelled();
                      })};
    });
}

}  // namespace flambeau::viewer
