#include "genome/formats/values.h"

#include <cmath>
#include <limits>

#include "base/parse.h"
#include "genome/formats/xml_tree.h"

namespace flambeau::formats {

void Attribute::reject(std::string_view cause) const {
    constexpr std::size_t shown = 60;
    throw Error(
        fmt::format("{:.60}=\"{:.60}{}\": {}", name, value, value.size() > shown ? "..." : "", cause));
}

bool Attribute::is_blank() const {
    return trimmed(value).empty();
}

std::string Attribute::word() const {
    return lower_case(trimmed(value));
}

std::vector<double> Attribute::numbers(std::size_t least, std::size_t most) const {
    std::vector<double> found;
    for (const std::string_view word : split(value, white_space, most + 1)) {
        const std::optional<double> number = parse_number<double>(word);
        if (!number) {
            reject(fmt::format("\"{:.40}\" is not a number{}", word,
                               word.find(',') == std::string_view::npos
                                   ? ""
                                   : " (its comma could be a decimal point or a separator: write a decimal "
                                     "point, and spaces between numbers)"));
        }
        if (!std::isfinite(*number)) reject(fmt::format("{} is not a finite number", word));
        found.push_back(*number);
    }
    if (found.size() < least || found.size() > most) {
        reject(fmt::format("expected {}{} number{}, found {}",
                           least == most || found.size() < least ? "" : "at most ",
                           found.size() < least ? least : most, most == 1 ? "" : "s",
                           found.size() > most ? "more" : std::to_string(found.size())));
    }
    return found;
}

int Attribute::whole(double number) const {
    if (number != std::floor(number)) reject("expected a whole number");
    if (number < std::numeric_limits<int>::min() || number > std::numeric_limits<int>::max())
        reject("the number is over the limit");
    return static_cast<int>(number);
}

Attribute attribute_in(pugi::xml_node node, std::string_view name) {
    for (const pugi::xml_attribute attribute : node.attributes()) {
        if (equals_ignoring_case(attribute.name(), name)) return Attribute(attribute);
    }
    return {name, ""};
}

Attribute attribute_in(const Extras& extras, std::string_view name) {
    for (const auto& [own, value] : extras.attributes) {
        if (equals_ignoring_case(own, name)) return {own, value};
    }
    return {name, ""};
}

void keep_node(pugi::xml_node node, Extras& extras) {
    std::string text = printed(node, pugi::format_raw);
    if (node.type() != pugi::node_pcdata) {
        extras.elements.push_back(std::move(text));
        return;
    }
    // Texts in a row are one when they are read again.
    std::erase(text, '\r');
    if (trimmed(text).empty()) return;
    if (extras.elements.empty() || extras.elements.back().starts_with('<')) {
        extras.elements.emplace_back(trimmed(text));
    } else {
        (extras.elements.back() += '\n') += trimmed(text);
    }
}

}  // namespace flambeau::formats
