#include "app/cli/pilot_queue.h"

#include "genome/animation/timeline.h"
#include "render/pilots.h"

namespace flambeau::cli {
namespace {

PilotedFlame begin_pilot(const Input& input, const DrawOptions& options) {
    Drawable flame = prepare_for_drawing(input, options);
    std::future<RenderOptions> chosen = std::async(std::launch::async, [genome = flame.genome, &options] {
        const Shot shot = still_shot(genome);
        return piloted(shot.frame, shot.instants, options.render);
    });
    return {std::move(flame), std::move(chosen)};
}

}  // namespace

PilotedFlame PilotQueue::next() {
    const std::size_t at_once = pilots_at_once(options_.render);
    for (; !inputs_.empty() && begun_.size() < at_once; inputs_ = inputs_.subspan(1))
        begun_.push_back(
            std::async(std::launch::async, begin_pilot, std::cref(inputs_.front()), std::cref(options_)));
    std::future<PilotedFlame> first = std::move(begun_.front());
    begun_.pop_front();
    return first.get();
}

}  // namespace flambeau::cli
