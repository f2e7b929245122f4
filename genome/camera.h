// How a flame is seen.
#pragma once

#include <array>
#include <string_view>

#include "genome/affine.h"

namespace flambeau {

/// Where depth of field blurs.
enum class Lens : u8 {
    two_sided,  ///< It blurs on both sides of `focus`.
    one_sided,  ///< It blurs only beyond `focus`. Points behind the eye are hidden too.
};

/// The shape into which depth of field spreads a point.
enum class BokehShape : u8 {
    bubble,
    cannabis_curve,
    clover_leaf,
    flower,
    perlin_noise,
    rectangle,
    sine_blur,
    star,
    torus,
    polygon,
    heart,
    snowflake,
    brush_stroke,  ///< It is kept, and not drawn.
    subflame,      ///< It is kept, and not drawn.
};

constexpr auto names_of(BokehShape /*tag*/) {
    return std::to_array<std::string_view>({"bubble", "cannabiscurve", "cloverleaf", "flower", "perlin_noise",
                                            "rect", "sineblur", "starblur", "taurus", "nblur", "heart",
                                            "snowflake", "brush_stroke", "sub_flame"});
}

struct Bokeh {
    BokehShape shape = BokehShape::bubble;
    double angle = 0;                    ///< The angle in degrees.
    double fade = 1;                     ///< The share of the samples whose shape is shrunk at random.
    std::array<double, 6> parameters{};  ///< Those of the shape's variation.

    friend bool operator==(const Bokeh&, const Bokeh&) = default;
};

/// A place that is sharp. The blur grows with the distance from it in any direction.
struct FocusPoint {
    bool is_used = false;  ///< Otherwise the blur grows with the depth from `Projection::focus`.
    std::array<double, 3> place{};
    double area = 0.5;    ///< The blur fades out within this distance.
    double exponent = 2;  ///< The distance is taken as this root of the sum of the squares.

    friend bool operator==(const FocusPoint&, const FocusPoint&) = default;
};

/// Points that are d beyond `distance` keep exp(-strength d^2) of their colour, and take the rest from
/// `color`.
struct Dimming {
    double strength = 0;
    double distance = 0;
    std::array<double, 3> color{};

    friend bool operator==(const Dimming&, const Dimming&) = default;
};

enum class SymmetryKind : u8 { none, x_axis, y_axis, point };

constexpr auto names_of(SymmetryKind /*tag*/) {
    return std::to_array<std::string_view>({"none", "x_axis", "y_axis", "point"});
}

/// Copies of the whole flame, which are made after the final xforms.
struct PostSymmetry {
    static constexpr int most_turns = 64;

    SymmetryKind kind = SymmetryKind::none;
    int order = 3;  ///< The number of copies round a point.
    std::array<double, 2> center{};
    double distance = 1.25;  ///< How far two mirror images are moved apart.
    double rotation = 6;     ///< The degrees by which each mirror image is turned.

    /// Returns the number of samples for each point. As in JWildfire, the unturned copy counts twice.
    int copies() const {
        if (kind != SymmetryKind::point) return kind == SymmetryKind::none ? 1 : 2;
        return order > 1 ? math::min(order, most_turns) + 1 : 1;
    }

    /// Returns what the light is divided by.
    int divisor() const { return kind == SymmetryKind::point ? math::max(order, 1) : copies(); }

    friend bool operator==(const PostSymmetry&, const PostSymmetry&) = default;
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
    FocusPoint focus_point{};
    Bokeh bokeh{};
    Dimming dimming{};

    /// Tells whether the projection leaves x, y and the colour as they are.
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
    PostSymmetry symmetry{};

    double pixels_per_unit() const;

    /// Changes the size and scales the view to fit, so that all of the old view stays in the picture.
    void resize(int width, int height);

    /// Maps the flame's plane to pixels, counted from the middle of the picture, with y downward.
    Affine to_pixels() const;

    friend bool operator==(const Camera&, const Camera&) = default;
};

}  // namespace flambeau
