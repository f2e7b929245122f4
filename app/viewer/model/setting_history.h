#pragma once

#include <deque>
#include <functional>
#include <string>

#include "app/viewer/model/history.h"

namespace flambeau::viewer {

/// The steps that changed no flame, such as the marking of a loop range.
class SettingHistory {
public:
    /// `exchange` swaps the setting with the value that it holds, so it serves for undo and for redo. With a
    /// flame's serial, the step is a part of that flame's.
    void add(std::string label, std::function<void()> exchange, u64 serial = 0) {
        // A step may hold a whole sound.
        constexpr std::size_t most_steps = 20;
        past_.push_back({std::move(label), std::move(exchange), serial != 0 ? serial : next_serial()});
        if (past_.size() > most_steps) past_.pop_front();
        future_.clear();
    }

    /// These are as `History`'s.
    u64 undo_serial() const { return past_.empty() ? 0 : past_.back().serial; }
    u64 redo_serial() const { return future_.empty() ? 0 : future_.back().serial; }

    /// These return the step's label.
    std::string undo() { return step(past_, future_); }
    std::string redo() { return step(future_, past_); }

    void forget(std::string_view label) {
        for (std::deque<Step>* const steps : {&past_, &future_})
            std::erase_if(*steps, [&](const Step& each) { return each.label == label; });
    }

private:
    struct Step {
        std::string label;
        std::function<void()> exchange;
        u64 serial;
    };

    static std::string step(std::deque<Step>& from, std::deque<Step>& to) {
        to.push_back(std::move(from.back()));
        from.pop_back();
        to.back().exchange();
        return to.back().label;
    }

    std::deque<Step> past_, future_;
};

}  // namespace flambeau::viewer
