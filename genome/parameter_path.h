// The grammar of parameter paths.
#pragma once

#include <optional>

#include "genome/fields.h"

namespace flambeau {

/// A path taken apart, before it meets any genome. It points into the text that it was read from.
struct ParameterPath {
    enum class Kind : u8 { flame_field, palette, curves, xform_field, xaos, variation };

    /// Throws a `GenomeError` if no genome could have the path.
    explicit ParameterPath(std::string_view path);

    /// Throws a `GenomeError` that names the path and the cause.
    [[noreturn]] void reject(std::string_view cause) const;

    std::string_view text;
    Kind kind = Kind::flame_field;
    const ParameterSpec* spec = nullptr;  ///< A variation's parameters have the range of its weight.
    const Field<Genome>* flame_field = nullptr;
    const Field<Xform>* xform_field = nullptr;

    std::size_t index = 0;  ///< The number of the xform, the palette's entry or the curves' point.
    bool is_final = false;

    std::span<const Component> components;  ///< The parts of the attribute, if it has several.
    std::optional<std::size_t> component;   ///< The one that the path names, or for xaos the next xform.

    std::string_view variation, parameter;  ///< The path of a weight has no parameter.
    std::size_t repeat = 0;                 ///< The number of earlier variations that have the same name.
};

/// Returns a variation's spelling, after `pre_` or `post_` if it has been moved to that stage.
std::string name_in_path(const VariationUse& use);

}  // namespace flambeau
