// Attribute values. Each function throws an `Error` that names the attribute and the cause.
#pragma once

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "genome/fields.h"

namespace flambeau::formats {

struct Attribute {
    std::string_view name, value;

    Attribute(std::string_view attribute_name, std::string_view text) : name(attribute_name), value(text) {}
    explicit Attribute(pugi::xml_attribute attribute) : name(attribute.name()), value(attribute.value()) {}

    [[noreturn]] void reject(std::string_view cause) const;
    bool is_blank() const;

    /// Returns the value in lower case, without the space around it.
    std::string word() const;

    /// Returns nothing unless the value is one of `names_of` the enumeration.
    template <class Enum>
    std::optional<Enum> choice() const {
        constexpr auto names = names_of(Enum{});
        const auto found = std::ranges::find(names, word());
        return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
    }

    /// Reads from `least` to `most` finite numbers, with space between them.
    std::vector<double> numbers(std::size_t least, std::size_t most) const;
    double number() const { return numbers(1, 1)[0]; }

    /// Some programs write `1.0`.
    int whole(double number) const;
    int integer() const { return whole(number()); }

    /// Reads a field that is not a choice.
    template <class Owner>
    void read(const Field<Owner>& field, Owner& owner) const {
        const std::vector<double> found = numbers(field.count(), field.count());
        for (std::size_t i = 0; i < found.size(); ++i)
            field.set(owner, i, field.spec.is_whole ? whole(found[i]) : found[i]);
    }
};

/// The result is blank if there is none. `name` is in lower case, and the attribute's may be in any.
Attribute attribute_in(pugi::xml_node node, std::string_view name);
Attribute attribute_in(const Extras& extras, std::string_view name);

/// Keeps an element that the model has no field for, a comment or plain text.
void keep_node(pugi::xml_node node, Extras& extras);

}  // namespace flambeau::formats
