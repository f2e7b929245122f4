#include "render/jobs/frame_precisions.h"

#include <algorithm>

#include "genome/validate.h"
#include "render/precision.h"

namespace flambeau::jobs {

FramePrecisions::FramePrecisions(const Timeline& timeline, const RenderOptions& options)
    : timeline_(timeline), options_(options) {
    if (options.backend != BackendKind::cuda) return;
    // A card takes several times as long for these as a pilot does.
    constexpr double iterations_a_pilot = 2e10;
    frames_a_pilot_ = static_cast<int>(
        std::clamp(iterations_a_pilot / timeline.at(timeline.first_frame).iterations(), 1.0, 8.0));
}

Precision FramePrecisions::choice_for(int frame, const Shot& shot) {
    if (options_.precision != Precision::automatic) return options_.precision;
    if (std::ranges::any_of(shot.instants, [](const Genome& instant) { return is_deep_zoom(instant); }))
        return Precision::float64;
    const int before = frame - (frame - timeline_.first_frame) % frames_a_pilot_;
    const int after = before == frame ? frame : std::min(before + frames_a_pilot_, timeline_.last_frame);
    return std::max(pilot_at(after).get(), pilot_at(before).get());
}

std::shared_future<Precision> FramePrecisions::pilot_at(int frame) {
    const std::scoped_lock lock(mutex_);
    constexpr std::size_t most_kept = 32;
    if (pilots_.size() > most_kept) pilots_.erase(pilots_.begin());
    std::shared_future<Precision>& pilot = pilots_[frame];
    if (pilot.valid()) return pilot;
    return pilot = std::async(std::launch::deferred, [this, frame] {
               try {
                   const Genome genome = timeline_.at(frame);
                   validate(genome);
                   return precision_for(genome, options_);
               } catch (const Error&) {
                   // A bad frame is reported if it is drawn.
                   return Precision::float32;
               }
           });
}

}  // namespace flambeau::jobs
