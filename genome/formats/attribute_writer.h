// Values as the attributes of an element that we write.
#pragma once

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>

#include "base/join.h"
#include "genome/fields.h"

namespace flambeau::formats {

template <class Value>
std::string written_text(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        return std::string(names_of(value).at(static_cast<std::size_t>(value)));
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_convertible_v<Value, std::string_view>) {
        return fmt::format("{}", value);
    } else {
        return join(value, " ");
    }
}

template <class Value>
void add_attribute(pugi::xml_node node, std::string_view name, const Value& value) {
    std::string text = written_text(value);
    // XML has no way to write these.
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n' && c != '\r'; }, ' ');
    node.append_attribute(std::string(name).c_str()) = text.c_str();
}

/// JWildfire reads its own choices in capitals only.
template <class Owner>
std::string attribute_text(const Field<Owner>& field, const Owner& owner, Dialect dialect) {
    std::string text = field.text_in(owner);
    if (dialect == Dialect::jwildfire && field.saved == Saved::if_changed && !field.spec.choices.empty())
        std::ranges::transform(text, text.begin(),
                               [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
    return text;
}

/// Attributes whose names the node has already are left out.
void write_extras(pugi::xml_node node, const Extras& extras);

}  // namespace flambeau::formats
