// The table of a genome's parameters. A field is one row of it: an attribute that holds a number, a named
// choice or a few numbers. Reading, saving, checking, interpolation, paths and the editor all go through the
// rows, which are in fields.cpp.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "genome/parameters.h"

namespace flambeau {

constexpr Range above_zero(double high = Range{}.high) {
    return {0, high, true};
}

inline constexpr int max_side = 65536;
inline constexpr int max_supersample = 16;

/// Up to here a sample's weight, opacity^3.32, fits the sums that the GPU keeps.
inline constexpr double max_opacity = 3;

constexpr auto names_of(FilterShape /*tag*/) {
    return std::to_array<std::string_view>({"gaussian", "hermite", "box", "triangle", "bell", "bspline",
                                            "lanczos3", "lanczos2", "mitchell", "blackman", "catrom",
                                            "hamming", "hanning", "quadratic", "mitchell_smooth", "sinepow5",
                                            "sinepow10", "sinepow15"});
}

constexpr auto names_of(PaletteMode /*tag*/) {
    return std::to_array<std::string_view>({"step", "linear"});
}

constexpr auto names_of(Interpolation /*tag*/) {
    return std::to_array<std::string_view>({"linear", "smooth"});
}

constexpr auto names_of(InterpolationType /*tag*/) {
    return std::to_array<std::string_view>({"log", "linear", "old", "older"});
}

constexpr auto names_of(PaletteInterpolation /*tag*/) {
    return std::to_array<std::string_view>({"hsv_circular", "hsv", "rgb", "sweep"});
}

constexpr auto names_of(CameraInterpolation /*tag*/) {
    return std::to_array<std::string_view>({"linear", "exponential"});
}

constexpr auto names_of(TemporalFilter /*tag*/) {
    return std::to_array<std::string_view>({"box", "gaussian", "exp"});
}

constexpr auto names_of(MotionFunction /*tag*/) {
    return std::to_array<std::string_view>({"sin", "triangle", "hill"});
}

constexpr auto names_of(Stage /*tag*/) {
    return std::to_array<std::string_view>({"pre", "regular", "post"});
}

constexpr auto names_of(Lens /*tag*/) {
    return std::to_array<std::string_view>({"two_sided", "one_sided"});
}

constexpr auto names_of(FilterStyle /*tag*/) {
    return std::to_array<std::string_view>({"flam3", "plain", "narrow", "wide", "round", "adaptive"});
}

constexpr auto names_of(PaletteSpan /*tag*/) {
    return std::to_array<std::string_view>({"bins", "ends", "nearest", "inner"});
}

constexpr auto names_of(OpacityRule /*tag*/) {
    return std::to_array<std::string_view>({"curved", "weight", "chance"});
}

constexpr auto names_of(Strays /*tag*/) {
    return std::to_array<std::string_view>({"reseeded", "lost", "stalled"});
}

constexpr auto names_of(Guards /*tag*/) {
    return std::to_array<std::string_view>({"flam3", "zero"});
}

/// When and under what name a field is written to a file.
enum class Saved : u8 {
    always,      ///< It is one of flam3's own attributes.
    if_changed,  ///< It is written unless it has its default, by its name in formats/dialect.cpp or its own.
    as_extension,  ///< No other program has it, so it is written as `flambeau_NAME` unless it has its
                   ///< default.
};

/// One of the numbers of a field that has several, such as the `x` of `center`.
struct Component {
    std::string_view name, label;
};

/// Reads and writes a member of an `Owner` as doubles, whatever its type.
template <class Owner>
struct Accessor {
    double (*get)(const Owner& owner, std::size_t component) = nullptr;
    void (*set)(Owner& owner, std::size_t component, double value) = nullptr;
};

template <class Owner>
struct Field : Accessor<Owner> {
    std::string_view name;  ///< Its path, which for one of flam3's is also its attribute.
    Saved saved = Saved::always;
    ParameterSpec spec;
    std::span<const Component> components;  ///< A single number has none.
    Accessor<Owner> share;  ///< Reaches the `fade_share` of a field whose zero is off, if any.

    std::size_t count() const { return components.empty() ? 1 : components.size(); }

    bool differs(const Owner& one, const Owner& other) const {
        for (std::size_t i = 0; i < count(); ++i) {
            if (this->get(one, i) != this->get(other, i)) return true;
        }
        return false;
    }

    /// Returns its value as an attribute holds it.
    std::string text_in(const Owner& owner) const {
        std::string text;
        for (std::size_t i = 0; i < count(); ++i)
            text.append(i == 0 ? "" : " ").append(spec.text_of(this->get(owner, i)));
        return text;
    }
};

template <class Owner>
using Fields = std::span<const Field<Owner>>;

/// These two are in the order in which a file has them.
Fields<Genome> flame_fields();
Fields<Xform> xform_fields();

/// These are the parts of those that have sources of their own. flam3 knows none of them.
Fields<Genome> camera_fields();
Fields<Xform> further_xform_fields();

/// Returns null if no field has that name.
template <class Owner>
const Field<Owner>* find_field(Fields<Owner> fields, std::string_view name) {
    for (const Field<Owner>& field : fields) {
        if (field.name == name) return &field;
    }
    return nullptr;
}

/// A final xform is never picked, so it has no weight.
inline bool is_in_final_xforms(const Field<Xform>& field) {
    return field.name != "weight";
}

/// The rest describe each entry of a list whose length varies.
const Field<Color>& palette_field();
const Field<Curves::value_type>& curve_field();
const ParameterSpec& xaos_spec();
const ParameterSpec& variation_weight_spec();

/// The catalog gives a variation's parameters. The label is the parameter's name in a path.
ParameterSpec variation_parameter_spec(const VariationInfo& variation, std::size_t index);

/// Throws a `GenomeError` that names the number unless it is finite and within the range.
void check_range(std::string_view name, double value, const Range& range);

/// A genome without curves has the straight line.
inline Curves::value_type curve_point(const Curves& curves, std::size_t index) {
    const double straight = static_cast<double>(index) / (curve_points - 1);
    return curves.empty() ? Curves::value_type{straight, straight, straight} : curves[index];
}

inline std::array<double, 6> coefficients(const Affine& a) {
    return {a.xx, a.xy, a.yx, a.yy, a.ox, a.oy};
}

}  // namespace flambeau
