#pragma once

#include "genome/palette.h"

namespace flambeau {

/// Changes to a whole palette. The defaults change nothing.
struct PaletteAdjustments {
    double rotation = 0;    ///< The colours slide so many turns along the palette.
    double hue = 0;         ///< The colours go so many turns round the hue circle.
    double saturation = 0;  ///< At -1 the colours are grey, and at 1 twice as saturated.
    double brightness = 0;  ///< At -1 the colours are black, and at 1 white.
    double contrast = 0;    ///< At -1 the colours are middle grey, and at 1 four times as far from it.
    double blur = 0;        ///< At 1 each colour is blended with a quarter of the palette on either side.
    int frequency = 1;      ///< The palette is repeated so many times.
    bool is_inverted = false;
    bool is_reversed = false;

    friend bool operator==(const PaletteAdjustments&, const PaletteAdjustments&) = default;
};

/// The result has the palette's length. Colours that change are whole levels, which files hold in short form.
Palette adjusted(const Palette& palette, const PaletteAdjustments& adjustments);

}  // namespace flambeau
