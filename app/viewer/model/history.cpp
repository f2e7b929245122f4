#include "app/viewer/model/history.h"

namespace flambeau::viewer {

void History::edit(Genome genome) {
    if (genome == current_) return;
    if (!std::exchange(is_in_gesture_, true)) past_.push_back(std::move(current_));
    current_ = std::move(genome);
}

void History::end_gesture() {
    if (!std::exchange(is_in_gesture_, false)) return;
    if (past_.back() == current_) {
        past_.pop_back();
        return;
    }
    future_.clear();
    if (past_.size() > most_steps) past_.pop_front();
}

void History::undo() {
    end_gesture();
    if (past_.empty()) return;
    future_.push_back(std::exchange(current_, std::move(past_.back())));
    past_.pop_back();
}

void History::redo() {
    end_gesture();
    if (future_.empty()) return;
    past_.push_back(std::exchange(current_, std::move(future_.back())));
    future_.pop_back();
}

}  // namespace flambeau::viewer
