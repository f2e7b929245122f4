// Solid rendering, which draws the nearest samples as a lit surface. docs/solid.md describes it. Defaults are
// JWildfire's.
#pragma once

#include <array>
#include <string_view>

#include "base/portable.h"
#include "genome/filter.h"

namespace flambeau {

inline constexpr int max_lights = 8;
inline constexpr int max_materials = 8;

/// A light that is infinitely far away.
struct DistantLight {
    double altitude = 0, azimuth = 0;  ///< The angles are in degrees, from the flame's z axis.
    double intensity = 0.5;
    std::array<double, 3> color{1, 1, 1};
    bool casts_shadows = true;
    double shadow_intensity = 0.8;

    friend bool operator==(const DistantLight&, const DistantLight&) = default;
};

/// How a surface answers light, as a function of a cosine c.
enum class LightResponse : u8 {
    cosine,        ///< c
    squared,       ///< c^2
    half,          ///< (1 + c) / 2
    half_squared,  ///< (1 + c)^2 / 4
};

struct Material {
    double diffuse = 0.7;
    double ambient = 0.5;
    double specular = 0.6;
    double shininess = 24;  ///< Phong's exponent.
    std::array<double, 3> specular_color{1, 1, 1};
    LightResponse response = LightResponse::cosine;
    double reflection = 0.5;  ///< Between two materials this takes the place of `diffuse`.

    friend bool operator==(const Material&, const Material&) = default;
};

/// Ambient occlusion. Its radii are in 500ths of the picture's diagonal.
struct Occlusion {
    bool is_on = true;
    double intensity = 0.6;
    double search_radius = 4;
    double blur_radius = 1.5;
    int radius_samples = 6, azimuth_samples = 7;
    double falloff = 0.5;
    double diffuse_share = 0.1;  ///< How much it dims diffuse light, beside ambient light.

    friend bool operator==(const Occlusion&, const Occlusion&) = default;
};

enum class ShadowKind : u8 { off, fast, smooth };

struct Shadows {
    ShadowKind kind = ShadowKind::off;
    double smooth_radius = 1;  ///< Its unit is 0.6% of the picture's diagonal.
    int map_size = 2048;
    double bias = 0.01;  ///< A point is in shadow only this far behind the one nearest to the light.

    friend bool operator==(const Shadows&, const Shadows&) = default;
};

/// The shape of a solid's depth of field, and the glints that random pixels become in it.
struct PostBokeh {
    FilterShape shape = FilterShape::sinepow15;
    double intensity = 0.005;  ///< The share of pixels that glint, in a picture whose diagonal is 1,000.
    double brightness = 1;
    double activation = 0.2;  ///< Darker pixels never glint.

    friend bool operator==(const PostBokeh&, const PostBokeh&) = default;
};

struct Solid {
    bool is_on = false;
    int light_count = 2;
    std::array<DistantLight, max_lights> lights{
        {{55, -22, 0.8, {1, 1, 1}, true, 0.8}, {64, 55, 0.6, {1, 1, 1}, false, 0.7}}};
    int material_count = 1;
    std::array<Material, max_materials> materials{};
    Occlusion occlusion{};
    Shadows shadows{};
    PostBokeh bokeh{};

    /// Whether that light has a shadow map.
    bool casts_shadows(int light) const {
        return is_on && shadows.kind != ShadowKind::off && light < light_count &&
               lights.at(light).casts_shadows;
    }

    bool has_shadows() const {
        for (int light = 0; light < light_count; ++light) {
            if (casts_shadows(light)) return true;
        }
        return false;
    }

    friend bool operator==(const Solid&, const Solid&) = default;
};

constexpr auto names_of(LightResponse /*tag*/) {
    return std::to_array<std::string_view>({"cosa", "cosa_square", "cosa_halve", "cosa_halve_square"});
}

constexpr auto names_of(ShadowKind /*tag*/) {
    return std::to_array<std::string_view>({"off", "fast", "smooth"});
}

}  // namespace flambeau
