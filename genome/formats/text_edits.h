// Changes to XML as text, which leave every other byte as it is.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flambeau::formats {

/// New values by their attributes' names. Nothing removes one.
using AttributeChanges = std::vector<std::pair<std::string, std::optional<std::string>>>;

/// An attribute keeps its place and its spelling, and a new one comes last.
std::string with_attributes(std::string_view opening_tag, const AttributeChanges& changes);

/// Parts of one text that are to be replaced. No two may overlap.
class TextEdits {
public:
    explicit TextEdits(std::string_view text) : text_(text) {}

    /// `part` lies within the text. An empty one is a place to insert at.
    void replace(std::string_view part, std::string with);

    /// Erases the part, and the space before it.
    void erase(std::string_view part);

    /// The text gets a line of its own if `part` has one.
    void insert_after(std::string_view part, std::string_view element);

    std::string result() const;

private:
    std::string_view space_before(std::string_view part) const;

    std::string_view text_;
    std::multimap<std::pair<std::size_t, std::size_t>, std::string> edits_;  // By where they begin and end.
};

}  // namespace flambeau::formats
