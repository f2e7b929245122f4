// The variations as data, for code that does not run their maths.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "genome/variations/table.h"

namespace flambeau {

struct ParameterInfo {
    std::string name;  ///< The full name, as in a file: `julian_power`.
    double default_value;
    variations::UsualValues usual;
    variations::Limits limits;
    std::string_view short_names;  ///< Its names without a prefix, with spaces between.
};

/// A variation's definition as data. variation.h describes the members that a definition has too.
struct VariationInfo {
    u16 id;            ///< Its place in the catalog. Only flam3's stay the same from release to release.
    std::string name;  ///< Its spelling, and for one program's form `@` and that program: `crop@jwildfire`.
    std::string_view spelling, aliases, prefixes;
    std::string_view family;  ///< The group that an artist would look in, which is also its folder: `blurs`.
    std::vector<ParameterInfo> parameters;
    int draws;
    Stage stage;
    u32 uses, meant;
    bool weights_z, is_added, is_solid, is_scalar;
    std::vector<double> (*prepare)(const variations::Setup& setup);  ///< Null if the parameters will do.
    std::string_view description, origin;
    std::string_view header;  ///< The file that defines it, as an `#include` names it.
    u32 traits;
    std::span<const variations::Setting> flam3_identity, cuburn_identity;
    std::span<const variations::Setting> jwildfire_defaults, fractorium_defaults;
    std::span<const variations::Resource> resources;
    void (*build)(variations::TableBuilder& builder);  ///< Null if it has no table.
    variations::Caveat caveat;

    /// Whether it has any of these traits.
    bool has(u32 some_traits) const { return (traits & some_traits) != 0; }

    /// Returns the parameters, brought within their limits.
    std::vector<double> limited(const double* values) const;

    /// What a formula without a table is given, for parameters that need not be within their limits.
    std::vector<double> constants(variations::Setup setup) const;
};

inline constexpr std::size_t flam3_variation_count = 99;

/// Every variation that a flame may use. flam3's come first, in its order.
std::span<const VariationInfo> variation_catalog();

/// The variation with this name or alias, in any letter case, or null if there is none.
const VariationInfo* find_variation(std::string_view name);

/// Every form that some program calls so, in any letter case.
std::span<const VariationInfo* const> variations_called(std::string_view spelling);

struct ParameterPlace {
    const VariationInfo* variation;
    std::size_t index;
};

/// The parameter with this full name, in any letter case. Of several programs' forms, the plain one has it.
std::optional<ParameterPlace> find_parameter(std::string_view name);

}  // namespace flambeau
