#include "app/cli/pilot_queue.h"

#include <algorithm>

#include "base/system.h"
#include "render/precision.h"

namespace flambeau::cli {

std::future<Precision> PilotQueue::next() {
    // A pilot keeps two threads busy.
    const auto at_once = static_cast<std::size_t>(std::clamp(threads_for(options_.render.threads) / 2, 1, 8));
    for (; !inputs_.empty() && begun_.size() < at_once; inputs_ = inputs_.subspan(1)) {
        begun_.push_back(std::async(std::launch::async, [&options = options_, &input = inputs_.front()] {
            if (options.render.precision != Precision::automatic) return options.render.precision;
            Drawable flame = prepare_quietly(input, options);
            raise_preview_quality(input, options, flame);
            return precision_for(flame.genome, options.render);
        }));
    }
    std::future<Precision> first = std::move(begun_.front());
    begun_.pop_front();
    return first;
}

}  // namespace flambeau::cli
