// The channel mixer, which maps the mean colour of each bin.
#pragma once

#include <vector>

#include "base/portable.h"

namespace flambeau {

enum class MixerMode : u8 {
    off,
    brightness,  ///< The first curve maps the luminance, and the hue stays.
    rgb,         ///< Each channel goes through its own curve.
    full,        ///< Each channel is the sum of a curve of each of the three.
};

struct ChannelMixer {
    /// A curve has a value for each level from 0 to 256, among which `Tone::palette_level` is white.
    static constexpr int levels = 257;

    MixerMode mode = MixerMode::off;
    /// It has nine curves in turn, or none: red from red, red from green, and so on. A flame is saved with
    /// the attributes that gave them.
    std::vector<float> curves;

    friend bool operator==(const ChannelMixer&, const ChannelMixer&) = default;
};

}  // namespace flambeau
