#pragma once

#include <deque>

#include "genome/genome.h"

namespace flambeau::viewer {

/// A flame and the steps that led to it. All the edits of one gesture are one step.
class History {
public:
    static constexpr std::size_t most_steps = 500;

    explicit History(Genome genome) : current_(std::move(genome)) {}

    const Genome& current() const { return current_; }
    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty() && !is_in_gesture_; }

    /// Begins a gesture, or goes on with one.
    void edit(Genome genome);
    void end_gesture();

    void undo();
    void redo();

private:
    Genome current_;
    std::deque<Genome> past_, future_;
    bool is_in_gesture_ = false;
};

}  // namespace flambeau::viewer
