#pragma once

#include <pugixml.hpp>

#include <array>

#include "genome/formats/flame_file.h"

namespace flambeau::formats {

/// Where a layer's parts begin in its flame's source.
struct LayerPlaces {
    std::optional<std::size_t> element;  ///< The first layer need not have one.

    /// They are by `XformList`. Those of one `<symmetry>` share its place.
    std::array<std::vector<std::size_t>, 3> xforms;

    std::vector<std::size_t> palettes;
};

struct ReadFlame {
    Flame flame;
    std::vector<LayerPlaces> layers;
    bool has_numbered_palette = false;
    bool has_solo = false;
};

/// A flame that is still being built may break the rules that span several parameters.
enum class Validation : bool { skipped, done };

/// `text` is one flame element, which begins on that line of that file.
ReadFlame read_flame(std::string_view text, std::string_view file, std::size_t line, Dialect dialect,
                     Validation validation = Validation::done);

/// Returns a flame's `time`, if that can be told from its opening tag alone.
std::optional<double> read_time(std::string_view text);

/// What an element that is being written would be read as, without its palette and unchecked.
Genome read_back(pugi::xml_node flame);

/// Whether an element of that name holds colours.
bool is_palette_element(std::string_view name);

}  // namespace flambeau::formats
