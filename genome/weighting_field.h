// A weighting field: noise in space, by which an xform's numbers vary from point to point.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/portable.h"

namespace flambeau {

enum class FieldKind : u8 {
    none,
    cellular,
    cubic,
    cubic_fractal,
    perlin,
    perlin_fractal,
    simplex,
    simplex_fractal,
    value,
    value_fractal,
    white,
    image,  ///< It is kept, and not drawn.
};

/// Where the field is read.
enum class FieldInput : u8 { after_affine, before_affine };

/// How the octaves of a fractal noise are summed.
enum class OctaveSum : u8 { plain, billow, ridged };

/// What cellular noise gives, of the distances to the nearest and the next site.
enum class CellResult : u8 { value, nearest, next, sum, difference, product, quotient };

enum class CellMetric : u8 { euclidean, manhattan, both };

constexpr auto names_of(FieldKind /*tag*/) {
    return std::to_array<std::string_view>({"none", "cellular_noise", "cubic_noise", "cubic_fractal_noise",
                                            "perlin_noise", "perlin_fractal_noise", "simplex_noise",
                                            "simplex_fractal_noise", "value_noise", "value_fractal_noise",
                                            "white_noise", "image_map"});
}

constexpr auto names_of(FieldInput /*tag*/) {
    return std::to_array<std::string_view>({"affine", "position"});
}

constexpr auto names_of(OctaveSum /*tag*/) {
    return std::to_array<std::string_view>({"fbm", "billow", "rigid_multi"});
}

constexpr auto names_of(CellResult /*tag*/) {
    return std::to_array<std::string_view>({"cell_value", "distance", "distance2", "distance_add",
                                            "distance_sub", "distance_mul", "distance_div"});
}

constexpr auto names_of(CellMetric /*tag*/) {
    return std::to_array<std::string_view>({"euclidian", "manhattan", "natural"});
}

/// A parameter that the field varies.
struct FieldTarget {
    std::string variation;
    std::string parameter;  ///< Its name without the prefix, or `amount` for the weight.
    double intensity = 0;

    friend bool operator==(const FieldTarget&, const FieldTarget&) = default;
};

inline constexpr int max_octaves = 16;

/// Where the noise has the value v, a number is multiplied by 1 + v times its intensity.
struct WeightingField {
    FieldKind kind = FieldKind::none;
    FieldInput input = FieldInput::after_affine;
    double weight_intensity = 0;  ///< It acts on the weights of all variations.
    double color_intensity = 0;   ///< A tenth of it acts on the colour coordinate.
    double jitter = 0;            ///< The xform's result is moved by a tenth of this times the noise.
    std::array<FieldTarget, 3> targets;
    int seed = 1337;
    double frequency = 1;
    OctaveSum octave_sum = OctaveSum::plain;
    int octaves = 3;
    double gain = 0.5, lacunarity = 2;
    CellResult cell_result = CellResult::next;
    CellMetric cell_metric = CellMetric::euclidean;

    /// Tells whether it changes anything.
    bool acts() const {
        bool has_intensity = weight_intensity != 0 || color_intensity != 0 || jitter != 0;
        for (const FieldTarget& target : targets)
            has_intensity = has_intensity || (target.intensity != 0 && !target.variation.empty());
        return has_intensity && kind != FieldKind::none;
    }

    friend bool operator==(const WeightingField&, const WeightingField&) = default;
};

}  // namespace flambeau
