#include "app/viewer/parameter_controls.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/viewer/number_box.h"
#include "app/viewer/widgets.h"
#include "genome/curve_owners.h"
#include "genome/layer_fields.h"

namespace flambeau::viewer {
namespace {

NumberStyle style_of(const ParameterSpec& spec, double value, std::vector<std::string> key_paths) {
    // A drag of so many points spans the usual values.
    constexpr double drag_points = 500;
    const Control& control = spec.control;
    const auto [low, high, are_whole] = control.usual;
    NumberStyle style{(high - low) / drag_points, spec.range,
                      are_whole && value == std::round(value) ? 0 : control.decimals};
    if (control.widget == Widget::relative) style.speed = 0.005 * std::max(value, low);
    if (style.decimals == 0) style.speed = std::max(style.speed, 0.03);
    if (control.widget == Widget::slider || control.widget == Widget::log_slider ||
        control.widget == Widget::palette_slider)
        style.bar = Bar{low, high, control.widget == Widget::log_slider};
    style.key_paths = std::move(key_paths);
    return style;
}

// The settings that say how a flame is played have no key buttons.
std::vector<std::string> key_paths_of(const std::string& path, const ParameterSpec& spec) {
    constexpr std::array timings{Section::keyframe, Section::interpolation, Section::sequence,
                                 Section::timing};
    const bool is_fixed = spec.blending == Blending::by_timeline || plans_a_still(path) ||
                          std::ranges::count(timings, spec.control.section) != 0;
    return is_fixed ? std::vector<std::string>{} : std::vector{path};
}

ParameterSpec in_unit(ParameterSpec spec, const Notation::Unit& unit) {
    const auto convert = [&](double& low, double& high) {
        std::tie(low, high) = std::minmax({unit.shown(low), unit.shown(high)});
    };
    convert(spec.range.low, spec.range.high);
    convert(spec.control.usual.low, spec.control.usual.high);
    if (!unit.label.empty()) spec.control.label = unit.label;
    if (!unit.help.empty()) spec.control.help = unit.help;
    return spec;
}

// The genome gives the view to a position, and the palette to a slider along it.
bool parameter_control(const std::string& label, double& value, const ParameterSpec& spec,
                       const Genome& genome, const std::string& path) {
    const double before = value;
    const std::string help(spec.control.help);
    const Widget widget = spec.control.widget;
    if (!spec.choices.empty()) {
        auto index = static_cast<std::size_t>(value);
        if (choice(label, index, spec.choices, help)) value = static_cast<double>(index);
    } else if (widget == Widget::checkbox) {
        if (bool is_on = value != 0; checkbox(label, is_on, help)) value = is_on ? 1 : 0;
    } else if (widget == Widget::position) {
        const double pixel = 1 / genome.camera.pixels_per_unit();
        number(label, value,
               {pixel,
                spec.range,
                static_cast<int>(std::clamp(std::ceil(1 - std::log10(pixel)), 3.0, 15.0)),
                {},
                {path}},
               help);
    } else if (number(label, value, style_of(spec, value, key_paths_of(path, spec)), help) && spec.is_whole) {
        value = std::round(value);
    }
    if (widget == Widget::palette_slider) {
        const ImVec2 corner(ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y - em(0.1F));
        draw_palette({corner, {ImGui::GetItemRectSize().x, em(0.3F)}}, genome.palette);
    }
    return value != before;
}

template <class Owner>
bool field_controls(const Field<Owner>& field, Owner& owner, const Genome& genome,
                    const Notation::Unit& unit) {
    const ParameterSpec spec = in_unit(field.spec, unit);
    const std::string name(field.name);
    bool is_changed = false;
    ImGui::PushID(name.c_str());
    if (spec.control.widget == Widget::color) {
        std::array levels{field.get(owner, 0), field.get(owner, 1), field.get(owner, 2)};
        is_changed = color(std::string(spec.control.label), {levels.data(), &levels[1], &levels[2]}, 1,
                           std::string(spec.control.help), {name + ".red", name + ".green", name + ".blue"});
        for (std::size_t i = 0; i < levels.size(); ++i) field.set(owner, i, levels[i]);
        mark(name);
    }
    for (std::size_t i = 0; i < field.count() && spec.control.widget != Widget::color; ++i) {
        const bool is_single = field.components.empty();
        const std::string path = is_single ? name : fmt::format("{}.{}", name, field.components[i].name);
        double value = unit.shown(field.get(owner, i));
        if (parameter_control(std::string(is_single ? spec.control.label : field.components[i].label), value,
                              spec, genome, path)) {
            field.set(owner, i, unit.stored(value) + 0.0);
            is_changed = true;
        }
        mark(path);
    }
    ImGui::PopID();
    return is_changed;
}

bool depth_affine_controls(const Field<Xform>& field, Xform& xform) {
    note(std::string(field.spec.control.label));
    const auto get = [&](std::size_t i) { return field.get(xform, i); };
    Affine affine{get(0), get(1), get(2), get(3), get(4), get(5)};
    if (!affine_controls(affine, AffineForm::axes, field)) return false;
    for (std::size_t i = 0; i < field.count(); ++i) field.set(xform, i, coefficients(affine).at(i));
    return true;
}

}  // namespace

bool bare_parameter(const std::string& id, double& value, const ParameterSpec& spec,
                    const std::string& path) {
    return bare_number(id, value, style_of(spec, value, {path}));
}

bool section_controls(Genome& genome, Section section, const Notation& notation, std::string_view suffix) {
    bool is_changed = false;
    for (const Field<Genome>& field : flame_fields()) {
        if (field.spec.control.section != section || !field.name.ends_with(suffix)) continue;
        const Notation::Shares shares = notation.shares_of(genome);
        if (!field_controls(field, genome, genome, notation.unit_of(field.name, genome))) continue;
        notation.keep_shares(shares, genome);
        is_changed = true;
    }
    return is_changed;
}

bool section_controls(Xform& xform, Section section, const Genome& genome, const Notation& notation) {
    const bool is_final =
        std::ranges::any_of(genome.final_xforms, [&](const Xform& other) { return &other == &xform; });
    bool is_changed = false;
    for (const Field<Xform>& field : xform_fields()) {
        if (field.spec.control.section != section || (is_final && !is_in_final_xforms(field))) continue;
        if (section == Section::depth_affines
                ? depth_affine_controls(field, xform)
                : field_controls(field, xform, genome, notation.unit_of(field.name, genome)))
            is_changed = true;
    }
    return is_changed;
}

bool section_controls(LayerSettings& layer, const Genome& genome) {
    bool is_changed = false;
    for (const Field<LayerSettings>& field : layer_fields()) {
        if (field_controls(field, layer, genome, {})) is_changed = true;
    }
    return is_changed;
}

void folding_sections(const char* title, Genome& genome, std::initializer_list<Section> sections,
                      const Notation& notation) {
    if (!folding(title)) return;
    for (const Section section : sections) section_controls(genome, section, notation);
}

bool affine_controls(Affine& affine, AffineForm form, const Field<Xform>& field) {
    const bool is_polar = form == AffineForm::polar;
    const std::array<double, 6> numbers = affine_numbers(affine, form);
    bool is_changed = false;
    float width = 0;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const char corner = "XYO"[i / 2];
        if (i % 2 == 0) {
            row(is_polar ? fmt::format("{} length, angle", corner) : fmt::format("{0}1, {0}2", corner));
            width = share_of_row(2);
        } else {
            ImGui::SameLine();
        }
        ImGui::SetNextItemWidth(width);
        const auto path_of = [&](std::size_t n) {
            return fmt::format("{}.{}", field.name, field.components[n].name);
        };
        const std::string path = path_of(i);
        NumberStyle style =
            is_polar && i % 2 == 1 ? NumberStyle{.speed = 0.2, .decimals = 1} : NumberStyle{.speed = 0.004};
        // A length and an angle each come from both numbers of their line.
        style.key_paths = is_polar ? std::vector{path, path_of(i ^ 1U)} : std::vector{path};
        if (double value = numbers[i]; bare_number("##" + path, value, style)) {
            set_affine_number(affine, form, i, value);
            is_changed = true;
        }
        mark(path);
        if (field.spec.control.section != Section::depth_affines)
            mark(fmt::format("{}{}", corner, i % 2 + 1));
        tip(std::string(field.spec.control.help));
    }
    return is_changed;
}

}  // namespace flambeau::viewer
