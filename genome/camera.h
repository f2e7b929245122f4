// How a flame is seen.
#pragma once

#include <array>

#include "genome/affine.h"

namespace flambeau {

/// Where depth of field blurs.
enum class Lens : u8 {
    two_sided,  ///< It blurs on both sides of `focus`.
    one_sided,  ///< It blurs only beyond `focus`. Points behind the eye are hidden too.
};

/// The 3D camera. A point is lowered, turned, moved, blurred, and divided by its distance.
struct Projection {
    double z_position = 0;
    double pitch = 0, yaw = 0, bank = 0;  ///< The angles are in radians.
    std::array<double, 3> offset{};
    double perspective = 0;  ///< One over the eye's distance.
    double blur = 0;         ///< Ten times the blur's radius, one unit from `focus`.
    double blur_scale = 1;
    double blur_curve = 0;  ///< If not zero, the blur grows from the middle, the slower the larger it is.
    double focus = 0;
    Lens lens = Lens::two_sided;
    double blur_curve_share = 1;  ///< The share of the blur that follows the curve. A morph fades it in.

    /// Tells whether the projection leaves x and y as they are.
    bool is_flat() const;

    friend bool operator==(const Projection&, const Projection&) = default;
};

struct Camera {
    std::array<int, 2> size{100, 100};
    std::array<double, 2> center{};
    double scale = 50;  ///< Pixels to a unit, before zoom.
    double zoom = 0;    ///< Doubles the scale, and quadruples the samples, this many times.
    double rotate = 0;  ///< The picture's rotation in degrees.
    Projection projection{};

    double pixels_per_unit() const;

    /// Changes the size and scales the view to fit, so that all of the old view stays in the picture.
    void resize(int width, int height);

    /// Maps the flame's plane to pixels, counted from the middle of the picture, with y downward.
    Affine to_pixels() const;

    friend bool operator==(const Camera&, const Camera&) = default;
};

}  // namespace flambeau
