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
};

struct VariationInfo {
    u16 id;  ///< Its place in the catalog.
    std::string_view name;
    std::vector<ParameterInfo> parameters;
    int draws;
    Stage stage;
    std::vector<double> (*prepare)(const variations::Setup& setup);
};

inline constexpr std::size_t flam3_variation_count = 99;

std::span<const VariationInfo> variation_catalog();

/// Null if there is no such variation.
const VariationInfo* find_variation(std::string_view name);

struct ParameterPlace {
    const VariationInfo* variation;
    std::size_t index;
};

std::optional<ParameterPlace> find_parameter(std::string_view name);

}  // namespace flambeau
