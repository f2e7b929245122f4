// What lies behind the flame, and how the two become a pixel.
#pragma once

#include <array>
#include <optional>

#include "base/portable.h"
#include "genome/resource.h"

namespace flambeau {

enum class BackgroundType : u8 {
    single_color,    ///< It is `Tone::background`.
    gradient_2x2,    ///< Four corners are blended.
    gradient_2x2_c,  ///< The middle has a colour of its own too.
};

/// How the flame and its background become levels of 8 bits.
enum class LevelRule : u8 {
    truncated,  ///< Their sum is truncated.
    rounded,    ///< Colour, alpha and the background are each rounded first.
};

struct Compositing {
    BackgroundType type = BackgroundType::single_color;
    std::array<double, 3> upper_left{}, upper_right{}, lower_left{}, lower_right{}, middle{};
    /// Whether the picture has alpha unless the user says otherwise. Its colours keep the background.
    bool is_transparent = false;
    LevelRule levels = LevelRule::truncated;
    double zoom = 1;  ///< Magnifies what the background xforms paint.
    /// Names a file that takes the place of the colours. A flame is saved with the attribute that gave it.
    std::optional<ResourceValue> picture;

    friend bool operator==(const Compositing&, const Compositing&) = default;
};

}  // namespace flambeau
