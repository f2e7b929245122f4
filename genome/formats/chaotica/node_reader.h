// Chaotica's elements. A tag gives a value's type, and its `name` attribute says which value it is.
#pragma once

#include <set>

#include "genome/formats/flame_file.h"
#include "genome/formats/values.h"

namespace flambeau::formats::chaotica {

inline std::string_view label_of(pugi::xml_node node) {
    return node.attribute("name").value();
}

/// Returns the first child with that `name`, or an empty node.
inline pugi::xml_node labelled(pugi::xml_node parent, const char* label) {
    return parent.find_child_by_attribute("name", label);
}

/// Gives the line of a node in the text that it was parsed from.
class LineIndex {
public:
    explicit LineIndex(std::string_view text);

    std::size_t line_at(std::ptrdiff_t offset) const;
    std::size_t line_of(pugi::xml_node node) const { return line_at(node.offset_debug()); }

private:
    std::vector<u32> line_ends_;
};

/// Reads the values of one flame, and keeps what has to be said about them. Errors name the node's line.
class NodeReader {
public:
    NodeReader(std::string_view file, const LineIndex& lines, Flame& flame)
        : file_(file), lines_(lines), flame_(flame) {}

    /// Reads an element's own text, or that of a table's `<values>`. An empty node has no numbers.
    std::vector<double> numbers(pugi::xml_node node, std::size_t least, std::size_t most) const;

    /// Returns `otherwise` for an empty node. An animated number has its curve's first value.
    double number(pugi::xml_node node, double otherwise);

    /// The same, for a number that must be whole.
    int integer(pugi::xml_node node, int otherwise);

    /// Returns a curve's knots with their values, in order, and one for each place.
    std::vector<Vec2<double>> knots(pugi::xml_node curve) const;

    /// Warns unless the element's `layer_weights` change nothing.
    void check_layer_weights(pugi::xml_node parent);

    /// These say each thing once.
    void name_as_unsupported(pugi::xml_node node, const std::string& name, bool is_variation);
    void warn(const std::string& warning);

    /// Names an element by its tag.
    void name_as_unsupported(pugi::xml_node element);

    [[noreturn]] void reject(pugi::xml_node node, std::string_view cause) const;

private:
    std::string_view file_;
    const LineIndex& lines_;
    Flame& flame_;
    std::set<std::string> said_;
};

}  // namespace flambeau::formats::chaotica
