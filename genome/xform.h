// An xform and its variations as data. Defaults are flam3's.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "genome/affine.h"
#include "genome/extras.h"
#include "genome/motion_curve.h"
#include "genome/resource.h"
#include "genome/variations/catalog.h"
#include "genome/weighting_field.h"

namespace flambeau {

/// The attributes that a file gave a variation, under which it is saved again. Comparisons ignore them.
struct Spelling {
    Stage stage = Stage::regular;  ///< The stage that the names imply.
    bool has_priority = false;     ///< Whether the file gave its `fx_priority`.

    /// The weight's name comes first, and then each parameter's, which is empty if the file had none.
    std::shared_ptr<const std::vector<std::string>> names;

    friend bool operator==(const Spelling& /*a*/, const Spelling& /*b*/) { return true; }
};

/// A variation as one xform uses it.
struct VariationUse {
    const VariationInfo* info;
    double weight;
    std::vector<double> parameters;  ///< They are in the order of `info->parameters`.
    Stage stage;
    bool is_added;             ///< As a pre or post step it is added to the point, and does not replace it.
    bool weights_z;            ///< See `Variation::weights_z`.
    bool needs_weight = true;  ///< If this is false, it acts even at a weight of zero.
    Spelling spelling;
    std::vector<ResourceValue> resources;  ///< They are in the order of `info->resources`.

    /// JWildfire's `fx_priority`, where `stage` and `is_added` cannot say it: -1 is before the sum, 0 within
    /// it, 1 after it, and 2 or -2 both before and after.
    std::optional<int> priority;

    /// The parameters and the resources get their defaults.
    explicit VariationUse(const VariationInfo& variation, double variation_weight = 1);

    /// Throws if no variation has that name.
    explicit VariationUse(std::string_view name, double variation_weight = 1);

    /// Returns the variation with parameters that show what it does, as many defaults do not.
    static VariationUse showy(const VariationInfo& variation, double weight);

    /// Tells whether the two differ in their numbers at most.
    bool is_like(const VariationUse& other) const;

    bool acts() const { return weight != 0 || !needs_weight; }

    friend bool operator==(const VariationUse&, const VariationUse&) = default;
};

enum class MotionFunction : u8 { sin, triangle, hill };

/// An xform attribute by its name in a file: six amplitudes for an affine, and one for anything else.
struct MotionTerm {
    std::string name;
    std::vector<double> amplitudes;

    friend bool operator==(const MotionTerm&, const MotionTerm&) = default;
};

/// A wave that is added to an xform's attributes in a sequence.
struct Motion {
    int frequency = 0;  ///< The number of cycles in a loop.
    MotionFunction function = MotionFunction::hill;
    std::vector<MotionTerm> terms;

    friend bool operator==(const Motion&, const Motion&) = default;
};

/// How an xform colours a point.
enum class ColorType : u8 {
    diffusion,  ///< The colour coordinate moves towards the xform's, and finds the colour in the palette.
    none,       ///< The colour stays. Files get a colour speed of zero, and any other makes it diffusion.
    cyclic,     ///< The coordinate moves on round the palette, by one less twice the colour speed.
    distance,   ///< The colour lies as far beyond the xform's as the point moved. The coordinate stays.
    target,     ///< The colour moves towards `Xform::target_color`. The coordinate stays.
    target_in_palette,  ///< The colour moves towards the xform's in the palette, and so does the coordinate.
};

constexpr auto names_of(ColorType /*tag*/) {
    return std::to_array<std::string_view>({"diffusion", "none", "cyclic", "distance", "target", "targetg"});
}

/// A number that a point carries, and that each xform moves towards its own.
struct Carried {
    double value = 0;
    double symmetry = 0;  ///< At 1 the point keeps its number, and at -1 it takes the xform's at once.

    friend bool operator==(const Carried&, const Carried&) = default;
};

/// The maps of the yz and zx planes, which follow an affine map of the xy plane.
struct DepthAffines {
    Affine yz, zx;

    friend bool operator==(const DepthAffines&, const DepthAffines&) = default;
};

struct Xform {
    double weight = 0;
    double color = 0;
    double color_speed = 0.5;
    double direct_color = 1;  ///< How far the colour follows the variations that set it.
    double opacity = 1;       ///< For a final xform, the chance that it is applied.
    double animate = 1;       ///< Zero keeps it still in a loop.
    Affine affine;
    Affine post;
    std::vector<VariationUse> variations;
    std::vector<double> xaos;  ///< Scales each xform's weight in the next pick. Missing entries are 1.
    std::vector<Motion> motions;
    Extras extras;
    MotionCurves motion_curves;
    DepthAffines depth_affines, depth_posts;
    ColorType color_type = ColorType::diffusion;
    std::array<double, 3> target_color{};      ///< Its channels run from 0 to 1.
    Carried gamma, contrast, saturation, hue;  ///< These change a point's colour when it is plotted.
    Carried material;                          ///< The place among a solid's materials.
    WeightingField field;

    /// Returns the colour type as it is drawn.
    ColorType coloring() const {
        return color_type == ColorType::none && color_speed != 0 ? ColorType::diffusion : color_type;
    }

    bool has_depth_affines() const {
        return depth_affines != DepthAffines{} || depth_posts != DepthAffines{};
    }

    double xaos_to(std::size_t next) const { return next < xaos.size() ? xaos[next] : 1; }

    /// Tells whether it has only flam3's variations, each at its own stage, so their order does not matter.
    bool is_flam3s() const;

    /// Adds the variation with weight 0 if it is not there.
    VariationUse& use(const VariationInfo& variation);

    friend bool operator==(const Xform&, const Xform&) = default;
};

}  // namespace flambeau
