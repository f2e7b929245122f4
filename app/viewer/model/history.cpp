#include "app/viewer/model/history.h"

#include <atomic>

#include "genome/footprint.h"

namespace flambeau::viewer {

u64 next_serial() {
    static std::atomic<u64> last = 0;
    return ++last;
}

void History::edit(Genome genome, u64 serial) {
    if (genome == current_) return;
    if (!std::exchange(is_in_gesture_, true))
        past_.push_back({std::move(current_), serial != 0 ? serial : next_serial()});
    current_ = std::move(genome);
}

void History::end_gesture() {
    if (!std::exchange(is_in_gesture_, false)) return;
    if (past_.back().genome == current_) {
        past_.pop_back();
        return;
    }
    future_.clear();
    // A flame's steps are of much the same size.
    const std::size_t most = std::max<std::size_t>(least_steps, most_bytes / footprint_of(current_));
    while (past_.size() > most) past_.pop_front();
}

void History::step(std::deque<Step>& from, std::deque<Step>& to) {
    end_gesture();
    if (from.empty()) return;
    std::swap(current_, from.back().genome);
    to.push_back(std::move(from.back()));
    from.pop_back();
}

void History::undo() {
    step(past_, future_);
}

void History::redo() {
    step(future_, past_);
}

void History::change_all(const std::function<void(Genome&)>& change) {
    change(current_);
    for (std::deque<Step>* const steps : {&past_, &future_}) {
        for (Step& each : *steps) change(each.genome);
    }
}

void History::rename(const std::string& name) {
    change_all([&](Genome& genome) { genome.name = name; });
}

void History::retime(double time) {
    change_all([&](Genome& genome) { genome.time = time; });
}

}  // namespace flambeau::viewer
