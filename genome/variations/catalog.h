// The variations as data, for code that does not run their maths.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "genome/variations/variation.h"

namespace flambeau {

struct ParameterInfo {
    std::string name;  ///< In full, as in a file: `julian_power`.
    double default_value;
    variations::UsualValues usual;
    variations::Limits limits;
    std::string_view short_names;  ///< Without a prefix, and with spaces between.
};

/// See `variations::Variation` for the members that it has too.
struct VariationInfo {
    u16 id;            ///< Its place in the catalog. Only flam3's stay the same from release to release.
    std::string name;  ///< Its spelling, and for one program's form `@` and that program: `crop@jwildfire`.
    std::string_view spelling, aliases, prefixes;
    std::string_view family;
    std::vector<ParameterInfo> parameters;
    int draws;
    Stage stage;
    u32 uses, meant;
    bool weights_z, is_added, is_solid, is_scalar;
    std::vector<double> (*prepare)(const variations::Setup& setup);  ///< Null if the parameters will do.

    /// What the formula is given, for parameters that need not be within their limits.
    std::vector<double> constants(variations::Setup setup) const;
};

inline constexpr std::size_t flam3_variation_count = 99;

/// flam3's come first, in its order.
std::span<const VariationInfo> variation_catalog();

/// By its name or an alias, in any letter case. Null if there is no such variation.
const VariationInfo* find_variation(std::string_view name);

/// Every form that some program calls so, in any letter case.
std::span<const VariationInfo* const> variations_called(std::string_view spelling);

struct ParameterPlace {
    const VariationInfo* variation;
    std::size_t index;
};

/// By its full name, in any letter case. Of several programs' forms, the plain one has it.
std::optional<ParameterPlace> find_parameter(std::string_view name);

}  // namespace flambeau
