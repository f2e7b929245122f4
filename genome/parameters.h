// Every number and named choice of a genome has a path, such as `brightness`, `center.x`, `xforms.0.weight`
// or `xforms.1.julian.power`. docs/parameters.md describes them.
#pragma once

#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "genome/genome.h"

namespace flambeau {

/// The values that are allowed. Both ends are included, except a `low` that is `open`.
struct Range {
    double low = -std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::max();
    bool open = false;
};

/// How a parameter goes from one keyframe's value to the next. Every result is held within its range.
enum class Blending : u8 {
    linear,       ///< It is the weighted sum of the keys' values. A whole number is rounded.
    fraction,     ///< It is linear, and held from 0 to 1.
    degrees,      ///< It is an angle, which turns the short way.
    step,         ///< It keeps the first key's value.
    zero_is_off,  ///< It takes its value from the keys in which it is not zero, and its effect fades in.
    fade_share,   ///< It says how far such an effect has faded in.
    affine,       ///< Each axis goes by its angle and the logarithm of its length, and the origin is linear.
    color,        ///< It follows `palette_interpolation`.
    by_timeline,  ///< A timeline gives each frame its own time and the first key's size.
};

/// The part of the editor that shows a parameter.
enum class Section : u8 {
    none,
    keyframe,
    camera,
    output,
    estimator,
    bilateral,
    projection,
    tone,
    background,
    xform,
    loop,
    further_tone,
    further_filter,
    interpolation,
    sequence,
    shutter,
    timing,
    rules,
    focus,
    bokeh,
    dimming,
    post_symmetry,
    solid,
    occlusion,
    shadows,
    glints,
    material,
    light,
    layer,
    depth_affines,
    coloring,
    weighting_field,
};

enum class Widget : u8 {
    plain,           ///< A number that is dragged or typed, or a list of the choices.
    relative,        ///< A number that a drag changes in proportion to its value.
    position,        ///< A coordinate of the flame's plane, which a drag moves by pixels.
    slider,          ///< A slider that spans the usual values.
    log_slider,      ///< The same, on a logarithmic scale.
    palette_slider,  ///< A slider along the palette.
    color,           ///< A colour picker for red, green and blue from 0 to 1.
    checkbox,        ///< A checkbox that is on for any value but zero.
};

/// What an editor needs to show a parameter.
struct Control {
    std::string_view label;
    std::string_view help;
    variations::UsualValues usual{0, 1, false};
    Section section = Section::none;
    Widget widget = Widget::plain;
    int decimals = 3;
};

/// Describes a parameter, apart from its path and its value. If it has choices, its value is an index.
struct ParameterSpec {
    Range range{};
    Blending blending = Blending::linear;
    Control control{};
    bool is_whole = false;
    std::span<const std::string_view> choices{};  // NOLINT(readability-redundant-member-init): GCC needs it.

    /// Returns a choice's name, or else the fewest digits that read back as exactly that value.
    std::string text_of(double value) const;
};

struct GenomeParameter {
    std::string path;
    double value;
    ParameterSpec spec;
};

/// Lists the flame's own parameters, then those of its xforms, its colour curves and its palette, and then
/// its other layers'. It leaves out what the genome does not store: absent variations, absent curves, and
/// xaos beyond the end of its list.
std::vector<GenomeParameter> parameters_of(const Genome& genome);

/// A variation that the xform lacks has a weight of zero. Throws a `GenomeError` that names the path if the
/// genome has no such parameter.
GenomeParameter parameter_at(const Genome& genome, std::string_view path);

/// The parameter loses any motion curve.
/// Setting the weight of a variation that the xform lacks adds it. If the genome has no such parameter or the
/// value is not in its range, this throws a `GenomeError` that names the path, and changes nothing. Rules
/// that span several parameters are left to `validate`.
void set_parameter(Genome& genome, std::string_view path, double value);

/// A path and its new value. The path may be a whole attribute, such as `center`, with a value for each part.
struct Assignment {
    std::string path;
    std::vector<double> values;

    /// Reads `PATH=VALUE`. Throws a `GenomeError` if it could fit no genome.
    static Assignment parse(std::string_view text);

    /// Acts as `set_parameter` does.
    void apply_to(Genome& genome) const;
};

}  // namespace flambeau
