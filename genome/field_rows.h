// What the rows of the table of fields are written with. Only the sources that hold rows include it.
#pragma once

#include <numbers>

#include "genome/fields.h"

namespace flambeau::rows {

using enum Blending;
using enum Saved;
using variations::real;
using variations::whole;

inline constexpr std::array affine_members{&Affine::xx, &Affine::xy, &Affine::yx,
                                           &Affine::yy, &Affine::ox, &Affine::oy};
inline constexpr std::array color_members{&Color::red, &Color::green, &Color::blue, &Color::alpha};

template <class Value>
auto& component_of(Value& value, std::size_t index) {
    using Plain = std::remove_const_t<Value>;
    if constexpr (std::is_same_v<Plain, Affine>) {
        return value.*affine_members[index];
    } else if constexpr (std::is_same_v<Plain, Color>) {
        return value.*color_members[index];
    } else if constexpr (std::is_class_v<Plain>) {
        return value[index];
    } else {
        return value;
    }
}

template <class Enum>
constexpr auto choices_of = names_of(Enum{});

// Makes the part of a row that follows from a member's type. `Reach` returns the member of an `Owner`.
template <class Owner, class Reach>
constexpr Field<Owner> member(Reach /*reach*/, std::span<const Component> components = {}) {
    using Number = std::remove_reference_t<decltype(component_of(Reach{}(std::declval<Owner&>()), 0))>;
    Field<Owner> field;
    field.get = [](const Owner& owner, std::size_t index) {
        return static_cast<double>(component_of(Reach{}(owner), index));
    };
    field.set = [](Owner& owner, std::size_t index, double value) {
        using Stored = std::conditional_t<std::is_enum_v<Number>, int, Number>;
        component_of(Reach{}(owner), index) = static_cast<Number>(static_cast<Stored>(value));
    };
    field.components = components;
    field.spec.is_whole = !std::is_floating_point_v<Number>;
    if constexpr (std::is_enum_v<Number>) field.spec.choices = choices_of<Number>;
    return field;
}

#define FLAME(path, ...) \
    member<Genome>([](auto& flame) -> auto& { return flame.path; } __VA_OPT__(, ) __VA_ARGS__)
#define XFORM(path, ...) \
    member<Xform>([](auto& xform) -> auto& { return xform.path; } __VA_OPT__(, ) __VA_ARGS__)

template <class Owner>
constexpr Field<Owner> number(std::string_view name, Field<Owner> field, Saved saved, Range range,
                              Blending blending, const Control& control, Accessor<Owner> share = {}) {
    field.name = name;
    field.saved = saved;
    field.spec.range = range;
    field.spec.blending = blending;
    field.spec.control = control;
    field.share = share;
    return field;
}

template <class Owner>
constexpr Field<Owner> choice(std::string_view name, Field<Owner> field, Saved saved,
                              const Control& control) {
    return number(name, field, saved, {0, static_cast<double>(field.spec.choices.size() - 1)}, step, control);
}

inline constexpr Range any{};
inline constexpr Range not_negative{0};
inline constexpr Range weight_range{0, 1e100};
inline constexpr double quarter_turn = std::numbers::pi / 2;

inline constexpr Component rgb_parts[] = {{"red", "Red"}, {"green", "Green"}, {"blue", "Blue"}};
inline constexpr Component affine_parts[] = {{"xx", "X axis"}, {"xy", "X axis"}, {"yx", "Y axis"},
                                             {"yy", "Y axis"}, {"ox", "Origin"}, {"oy", "Origin"}};

}  // namespace flambeau::rows
