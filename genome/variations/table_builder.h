// Makes the tables of variations, on the host.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "genome/resource.h"
#include "genome/variations/table.h"

namespace flambeau {

struct VariationUse;

namespace variations {

/// The most floats in one table.
inline constexpr std::size_t max_table_size = std::size_t{1} << 26;

/// What a variation's `build` makes.
struct BuiltTable {
    std::vector<double> constants;
    std::vector<float> table;
    std::vector<std::string>
        warnings;  ///< Each says how the picture may differ, as a font's substitute does.
};

/// What `build` is given, and fills. The result must follow from the parameters and the resources alone.
class TableBuilder : public BuiltTable {
public:
    TableBuilder(std::span<const double> its_parameters, std::span<const ResourceValue> its_resources)
        : parameters(its_parameters), resources(its_resources) {}

    std::string_view resource(std::size_t index) const { return resources[index].bytes(); }

    /// Returns the first parameters, to take apart with a structured binding.
    template <int Count>
    Values<double, Count> take() const {
        return take_from<Count>(parameters.data());
    }

    std::span<const double> parameters;  ///< They are in their declared order, and within their limits.
    std::span<const ResourceValue> resources;
};

/// Builds the table of a use whose variation has one, unless it is among the last that were built. Throws an
/// error that names the variation.
std::shared_ptr<const BuiltTable> built_table(const VariationUse& use);

}  // namespace variations
}  // namespace flambeau
