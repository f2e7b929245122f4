// What the export dialog asks for, and remembers.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/portable.h"

namespace flambeau::viewer {

enum class LengthUnit : u8 { pixels, centimetres, inches };

inline constexpr auto unit_names = std::to_array<std::string_view>({"Pixels", "Centimetres", "Inches"});

/// The sizes of paper are turned to suit each flame.
enum class SizePreset : u8 {
    flame,
    window,
    hd,
    full_hd,
    uhd_4k,
    uhd_8k,
    a4,
    a3,
    a2,
    letter,
    other,
    qhd,
    square,
    vertical
};

inline constexpr auto preset_names =
    std::to_array<std::string_view>({"The flame's", "The window's", "HD", "Full HD", "4K", "8K", "A4", "A3",
                                     "A2", "Letter", "Other", "1440p", "Square", "Vertical"});

struct ExportSettings {
    using Pixels = std::array<int, 2>;
    using Sides = std::array<double, 2>;

    SizePreset preset = SizePreset::flame;
    LengthUnit unit = LengthUnit::pixels;
    Sides sides{1920, 1080};   ///< The size that is `other`, in the unit.
    bool keeps_shape = false;  ///< Whether the height of that size follows each flame's shape.
    double dpi = 300;
    double quality = 0;  ///< Zero stands for each flame's own.
    std::string extension = ".png";
    bool is_deep = false;  ///< Whether a channel has 16 bits, or 10 in a video.
    double noise = 0;      ///< Unless it is zero, it takes the quality's place.
    double fps = 0;        ///< A video's rate. Zero stands for the animation's own.

    /// A paper's preset also turns pixels into the paper's unit.
    void set_preset(SizePreset chosen);

    /// The size stays the same.
    void set_unit(LengthUnit chosen);

    /// These return the size for a flame and a window of so many pixels.
    Sides sides_for(Pixels flame, Pixels window) const;
    Pixels pixels_for(Pixels flame, Pixels window) const;

    /// A size in pixels records none.
    double recorded_dpi() const { return unit == LengthUnit::pixels ? 0 : dpi; }

    friend bool operator==(const ExportSettings&, const ExportSettings&) = default;
};

}  // namespace flambeau::viewer
