#pragma once

#include "genome/palettes/gradient.h"

namespace flambeau::viewer {

/// A flame stores only colours. This remembers the rotation, hue and stops that made them, for as long as
/// nothing else changes the palette.
class PaletteEditor {
public:
    static constexpr std::size_t most_stops = 24;

    /// Starts afresh from the palette, unless that is the editor's own last result.
    void follow(const Palette& palette);

    const Palette& palette() const { return result_; }
    const std::vector<Stop>& stops() const { return stops_; }
    double rotation() const { return rotation_; }
    double hue() const { return hue_; }

    /// Sets the rotation and the shift of hue, both in turns.
    void adjust(double rotation, double hue);

    /// The stops may come in any order, which is kept. The palette changes as a blend through its stops does,
    /// and keeps the detail between them. A new stop that has the palette's own colour changes nothing.
    void set_stops(std::vector<Stop> stops);

private:
    Palette base_, result_;
    std::vector<Stop> stops_;
    Palette detailed_, outline_;  // The palette before its stops were edited, and the blend through those.
    double rotation_ = 0, hue_ = 0;
};

}  // namespace flambeau::viewer
