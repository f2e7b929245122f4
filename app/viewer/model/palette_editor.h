#pragma once

#include <deque>

#include "genome/palettes/adjustments.h"
#include "genome/palettes/gradient.h"

namespace flambeau::viewer {

/// A flame stores only colours. This keeps the palette that they were made from, its stops and its
/// adjustments, so that no adjustment loses anything.
class PaletteEditor {
public:
    static constexpr std::size_t most_stops = 24;

    /// Takes up the base and the adjustments that gave this palette, if they are remembered. Otherwise it
    /// becomes the base.
    void follow(const Palette& palette);

    /// Lets `follow` find the present adjustments again, after an undo or a visit to another flame.
    void remember();

    const Palette& palette() const { return now_.result; }
    const Palette& base() const { return now_.base; }
    const PaletteAdjustments& adjustments() const { return now_.adjustments; }

    /// These are the base's stops.
    const std::vector<Stop>& stops() const { return stops_; }

    void adjust(const PaletteAdjustments& adjustments);

    /// The stops may come in any order, which is kept. The base changes as a blend through its stops does,
    /// and keeps the detail between them. A new stop that has the base's own colour changes nothing.
    void set_stops(std::vector<Stop> stops);

private:
    struct Adjusted {
        Palette base, result;
        PaletteAdjustments adjustments;
    };

    Adjusted now_;
    std::deque<Adjusted> remembered_;  // The latest comes first.
    std::vector<Stop> stops_;
    Palette detailed_, outline_;  // The base before its stops were edited, and the blend through those.
};

}  // namespace flambeau::viewer
