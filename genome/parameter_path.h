// The grammar of parameter paths.
#pragma once

#include <optional>

#include "genome/fields.h"
#include "genome/layers.h"

namespace flambeau {

/// A path taken apart, before it meets any genome. It points into the text that it was read from.
struct ParameterPath {
    enum class Kind : u8 { flame_field, layer_field, palette, curves, xform_field, xaos, variation };

    /// What a curve can do to a parameter in place of setting it.
    enum class Modifier : u8 {
        none,
        factor,    ///< It multiplies the scale, or the axes of an affine.
        rotation,  ///< It turns the axes of an affine from x towards y, in degrees.
        shift,     ///< It moves the palette's colours up by so many entries.
    };

    /// Only a curve's path may end in a modifier.
    enum class Use : u8 { value, curve };

    /// Throws a `GenomeError` if no genome could have the path.
    explicit ParameterPath(std::string_view path, Use use = Use::value);

    /// Throws a `GenomeError` that names the path and the cause.
    [[noreturn]] void reject(std::string_view cause) const;

    /// Throws if the path names several numbers.
    void require_one_number() const;

    bool is_in_xform() const { return kind >= Kind::xform_field; }

    /// Tells whether each layer has its own.
    bool is_in_layer() const;

    std::string_view text;
    std::string_view within_owner;  ///< The end of the text, after the layer and the xform.
    Modifier modifier = Modifier::none;
    Kind kind = Kind::flame_field;
    const ParameterSpec* spec = nullptr;  ///< A variation's parameters have the range of its weight.
    const Field<Genome>* flame_field = nullptr;
    const Field<LayerSettings>* layer_field = nullptr;
    const Field<Xform>* xform_field = nullptr;

    std::size_t layer = 0;
    std::size_t index = 0;  ///< The number of the xform, the palette's entry or the curves' point.
    XformList list = XformList::regular;

    std::span<const Component> components;  ///< The parts of the attribute, if it has several.
    std::optional<std::size_t> component;   ///< The one that the path names, or for xaos the next xform.

    std::string_view variation, parameter;  ///< The path of a weight has no parameter.
    std::size_t repeat = 0;                 ///< The number of earlier variations that have the same name.
};

/// Returns a variation's spelling, after `pre_` or `post_` if it has been moved to that stage.
std::string name_in_path(const VariationUse& use);

/// Returns the name of each of the xform's variations, with `#N` after one that it has more than once.
std::vector<std::string> variation_paths(const Xform& xform);

/// These return the beginning of a path, with its last dot. The first layer's xforms need no `layers.0.`.
std::string layer_prefix(std::size_t layer);
std::string xform_prefix(std::size_t layer, XformList list, std::size_t index);

/// Acts as `set_parameter` does, but leaves the parameter's motion curves.
void set_under_curves(Genome& genome, const ParameterPath& path, double value);

/// Tells whether the genome has the layer, and the xform, the variation or the entry that the path names.
bool has_parameter(const Genome& genome, const ParameterPath& path);

}  // namespace flambeau
