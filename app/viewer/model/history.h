#pragma once

#include <deque>
#include <functional>

#include "genome/genome.h"

namespace flambeau::viewer {

/// Returns a number that is higher than any that it has returned. Any thread may call this.
u64 next_serial();

/// A flame and the steps that led to it. All the edits of one gesture are one step.
class History {
public:
    /// The oldest steps are dropped once the past is over both of these.
    static constexpr std::size_t least_steps = 500;
    static constexpr u64 most_bytes = u64{128} << 20;

    explicit History(Genome genome) : current_(std::move(genome)) {}

    const Genome& current() const { return current_; }
    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty() && !is_in_gesture_; }

    /// These return when the next step to be undone or redone was made, as a serial. Zero stands for none.
    u64 undo_serial() const { return can_undo() ? past_.back().serial : 0; }
    u64 redo_serial() const { return can_redo() ? future_.back().serial : 0; }

    /// Begins a gesture, or goes on with one. Steps of several flames that are given one serial are one step.
    void edit(Genome genome, u64 serial = 0);
    void end_gesture();

    void undo();
    void redo();

    /// These change the flame in every step, so that no undo changes it back.
    void rename(const std::string& name);
    void retime(double time);

private:
    struct Step {
        Genome genome;
        u64 serial;
    };

    void change_all(const std::function<void(Genome&)>& change);
    void step(std::deque<Step>& from, std::deque<Step>& to);

    Genome current_;
    std::deque<Step> past_, future_;
    bool is_in_gesture_ = false;
};

}  // namespace flambeau::viewer
