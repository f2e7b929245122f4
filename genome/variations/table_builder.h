// Makes the tables of variations, on the host.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "genome/palette.h"
#include "genome/resource.h"
#include "genome/variations/table.h"

namespace flambeau {

struct Genome;
struct VariationUse;

namespace variations {

/// The most floats in one table.
inline constexpr std::size_t max_table_size = std::size_t{1} << 26;

/// What a variation's `build` makes.
struct BuiltTable {
    std::vector<double> constants;
    std::vector<float> table;

    /// Each says how the picture may differ, as a font's substitute does.
    std::vector<std::string> warnings;

    /// Each names a choice that is not implemented, and that the table leaves out.
    std::vector<std::string> unsupported;

    /// The flame whose chaos game gives the variation its points, if it has one.
    std::shared_ptr<const Genome> subflame;

    /// See `TableBuilder::pass_parameters`.
    std::optional<std::vector<std::size_t>> shaping_parameters;

    /// Returns the constants that the formula of that use is given.
    std::vector<double> constants_for(const VariationUse& use) const;
};

/// What `build` is given, and fills. The result must follow from what it is given alone.
class TableBuilder : public BuiltTable {
public:
    TableBuilder(std::span<const double> its_parameters, std::span<const ResourceValue> its_resources,
                 std::span<const Color> its_palette = {})
        : parameters(its_parameters), resources(its_resources), palette_(its_palette) {}

    std::string_view resource(std::size_t index) const { return resources[index].bytes(); }

    /// Returns the content of the file that the resource names. Throws if the flame may not use that file.
    std::string_view file(std::size_t index) {
        files_.push_back(index);
        return resources[index].file();
    }

    /// Returns the palette of the variation's layer. The table is then built again for another palette.
    std::span<const Color> palette() {
        has_read_palette_ = true;
        return palette_;
    }

    /// Gives the formula all the parameters, before the builder's own constants, and promises that nothing
    /// else depends on any but the `shaping` ones. An animation of the others then needs only one table.
    void pass_parameters(std::vector<std::size_t> shaping = {}) { shaping_parameters = std::move(shaping); }

    /// Returns the first parameters, to take apart with a structured binding.
    template <int Count>
    Values<double, Count> take() const {
        return take_from<Count>(parameters.data());
    }

    const std::vector<std::size_t>& files_read() const { return files_; }
    bool has_read_palette() const { return has_read_palette_; }

    std::span<const double> parameters;  ///< They are in their declared order, and within their limits.
    std::span<const ResourceValue> resources;

private:
    std::span<const Color> palette_;
    std::vector<std::size_t> files_;
    bool has_read_palette_ = false;
};

/// Builds the table of a use whose variation has one, unless it is among the last that were built. Throws an
/// error that names the variation.
std::shared_ptr<const BuiltTable> built_table(const VariationUse& use, std::span<const Color> palette = {});

}  // namespace variations
}  // namespace flambeau
