#include "genome/parameters.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/join.h"
#include "base/parse.h"
#include "genome/formats/xform_reader.h"
#include "genome/layer_fields.h"
#include "genome/parameter_curves.h"
#include "genome/parameter_path.h"
#include "genome/validate.h"

namespace flambeau {
namespace {

using Kind = ParameterPath::Kind;
using List = std::vector<GenomeParameter>;
using Values = std::span<const double>;

template <class Owner>
void list_field(const std::string& path, const Field<Owner>& field, const Owner& owner, List& list) {
    if (field.components.empty()) list.push_back({path, field.get(owner, 0), field.spec});
    for (std::size_t i = 0; i < field.components.size(); ++i)
        list.push_back(
            {fmt::format("{}.{}", path, field.components[i].name), field.get(owner, i), field.spec});
}

template <class Entry>
void list_entries(const std::string& prefix, const Field<Entry>& field, const std::vector<Entry>& entries,
                  List& list) {
    for (std::size_t i = 0; i < entries.size(); ++i)
        list_field(fmt::format("{}{}.{}", prefix, field.name, i), field, entries[i], list);
}

void list_variations(const std::string& prefix, const Xform& xform, List& list) {
    const std::vector<std::string> names = variation_paths(xform);
    for (std::size_t place = 0; place < names.size(); ++place) {
        const VariationUse& use = xform.variations[place];
        const std::string path = prefix + names[place];
        list.push_back({path, use.weight, variation_weight_spec()});
        for (std::size_t i = 0; i < use.parameters.size(); ++i) {
            const ParameterSpec spec = variation_parameter_spec(*use.info, i);
            list.push_back({fmt::format("{}.{}", path, spec.control.label), use.parameters[i], spec});
        }
    }
}

void list_xforms(const Genome& genome, std::size_t layer, XformList kind, List& list) {
    const std::vector<Xform>& xforms = xforms_in(genome, kind);
    for (std::size_t index = 0; index < xforms.size(); ++index) {
        const Xform& xform = xforms[index];
        const std::string prefix = xform_prefix(layer, kind, index);
        for (const Field<Xform>& field : xform_fields()) {
            if (kind != XformList::final || is_in_final_xforms(field))
                list_field(prefix + std::string(field.name), field, xform, list);
        }
        for (std::size_t i = 0; kind == XformList::regular && i < std::min(xform.xaos.size(), xforms.size());
             ++i)
            list.push_back({fmt::format("{}chaos.{}", prefix, i), xform.xaos[i], xaos_spec()});
        list_variations(prefix, xform, list);
    }
}

void list_layer_settings(const Genome& genome, std::size_t layer, List& list) {
    for (const Field<LayerSettings>& field : layer_fields())
        list_field(layer_prefix(layer).append(field.name), field, genome.layer, list);
}

void check_layer(const Genome& genome, const ParameterPath& path) {
    if (path.layer < count_layers(genome)) return;
    path.reject(fmt::format("there is no layer {}: the flame has {}, counted from 0", path.layer,
                            count_layers(genome)));
}

// Returns `action(flame)`, where the flame's first layer is the path's.
template <class Action>
auto in_layer(const Genome& genome, const ParameterPath& path, const Action& action) {
    if (path.layer == 0) return action(genome);
    check_layer(genome, path);
    Genome alone;
    alone.dialect = genome.dialect;
    alone.extras.attributes = genome.extras.attributes;
    Layer layer = genome.more_layers[path.layer - 1];
    swap_layer(alone, layer);
    return action(alone);
}

template <class Items>
auto& item_at(Items& items, std::size_t index, std::string_view noun, const ParameterPath& path) {
    if (items.empty()) path.reject(fmt::format("the flame has no {}", noun));
    if (index >= items.size())
        path.reject(
            fmt::format("there is no {} {}: the flame has {}, counted from 0", noun, index, items.size()));
    return items[index];
}

template <class SomeGenome>
auto& xform_of(SomeGenome& genome, const ParameterPath& path) {
    constexpr std::array nouns{"xform", "final xform", "background xform"};
    return item_at(xforms_in(genome, path.list), path.index, nouns.at(static_cast<std::size_t>(path.list)),
                   path);
}

std::optional<VariationUse> as_read_in(const Genome& genome, std::string_view name, double weight) {
    return formats::variation_as_read(name, weight, formats::ReadingRules::of(genome));
}

// Returns the variation's place in its xform, or nothing if the path is the weight of one that can be added.
std::optional<std::size_t> place_of_variation(const Genome& genome, const ParameterPath& path) {
    const std::vector<VariationUse>& uses = xform_of(genome, path).variations;
    std::vector<std::size_t> places;
    const std::string name = lower_case(path.variation);
    for (std::size_t i = 0; i < uses.size(); ++i) {
        if (equals_ignoring_case(name_in_path(uses[i]), name)) places.push_back(i);
    }
    // The name may be an alias, or give one program's form.
    if (const auto meant = places.empty() ? as_read_in(genome, path.variation, 1) : std::nullopt) {
        for (std::size_t i = 0; i < uses.size(); ++i) {
            if (uses[i].info == meant->info && uses[i].stage == meant->stage) places.push_back(i);
        }
    }
    if (path.repeat < places.size()) return places[path.repeat];
    if (path.repeat > places.size())
        path.reject(fmt::format("the xform has {} of {}, counted from 0", places.size(), path.variation));
    if (!path.parameter.empty()) {
        path.reject(fmt::format("the xform lacks this variation; first add it by setting {}",
                                path.text.substr(0, path.text.rfind('.'))));
    }
    return std::nullopt;
}

std::size_t place_of_parameter(const VariationInfo& variation, const ParameterPath& path) {
    std::vector<std::string_view> names(variation.parameters.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        names[i] = variation_parameter_spec(variation, i).control.label;
        if (names[i] == path.parameter) return i;
    }
    // Other programs have other names for some.
    const std::string wanted = lower_case(path.parameter);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (std::ranges::any_of(split(variation.parameters[i].short_names),
                                [&](std::string_view name) { return equals_ignoring_case(name, wanted); }))
            return i;
    }
    path.reject(fmt::format("{} has {}", path.variation,
                            names.empty() ? "no parameters" : "the parameters " + join(names, ", ")));
}

GenomeParameter variation_parameter_at(const Genome& genome, const ParameterPath& path) {
    const std::optional<std::size_t> place = place_of_variation(genome, path);
    if (!place) return {std::string(path.text), 0, *path.spec};
    const VariationUse& use = xform_of(genome, path).variations[*place];
    if (path.parameter.empty()) return {std::string(path.text), use.weight, *path.spec};
    const std::size_t index = place_of_parameter(*use.info, path);
    return {std::string(path.text), use.parameters[index], variation_parameter_spec(*use.info, index)};
}

// The flame becomes what it would be with that attribute changed or added in its file.
void set_variation(Genome& genome, const ParameterPath& path, double value) {
    Xform& xform = xform_of(genome, path);
    const std::optional<std::size_t> place = place_of_variation(genome, path);
    if (!place) {
        if (std::optional<VariationUse> added = as_read_in(genome, path.variation, value))
            xform.variations.push_back(std::move(*added));
        if (genome.dialect == Dialect::flam3 && xform.is_flam3s())
            std::ranges::stable_sort(xform.variations, {},
                                     [](const VariationUse& use) { return use.info->id; });
        return;
    }
    VariationUse& use = xform.variations[*place];
    if (!path.parameter.empty()) {
        use.parameters[place_of_parameter(*use.info, path)] = value;
    } else if (std::exchange(use.weight, value) != value) {
        const auto read = value == 0 ? as_read_in(genome, use.info->spelling, 0) : std::nullopt;
        use.needs_weight = !read || read->needs_weight;
    }
}

void set_xaos(Genome& genome, const ParameterPath& path, Values values) {
    std::vector<double>& xaos = xform_of(genome, path).xaos;
    const std::size_t last = path.component.value_or(values.size() - 1);
    item_at(genome.xforms, last, "xform", path);
    if (!path.component) {
        xaos.assign(values.begin(), values.end());
    } else if (last < xaos.size() || values[0] != 1) {
        xaos.resize(std::max(xaos.size(), last + 1), 1);
        xaos[last] = values[0];
    }
}

template <class Owner>
void set_field(const Field<Owner>& field, Owner& owner, const ParameterPath& path, Values values) {
    for (std::size_t i = 0; i < values.size(); ++i) field.set(owner, path.component.value_or(i), values[i]);
}

void set_curves(Genome& genome, const ParameterPath& path, Values values) {
    Curves curves(curve_points);
    for (std::size_t i = 0; i < curve_points; ++i) curves[i] = curve_point(genome.curves, i);
    set_field(curve_field(), curves[path.index], path, values);
    genome.curves = std::move(curves);
}

void check_values(const ParameterPath& path, Values values) {
    if (path.kind == Kind::xaos && !path.component) {
        if (values.empty()) path.reject("expected a number for each xform");
    } else if (const std::size_t count =
                   path.component || path.components.empty() ? 1 : path.components.size();
               values.size() != count) {
        path.reject(
            fmt::format("expected {} number{}, found {}", count, count == 1 ? "" : "s", values.size()));
    }
    for (const double value : values) {
        check_range(path.text, value, path.spec->range);
        if (path.spec->is_whole && value != std::floor(value))
            throw GenomeError(fmt::format("{} is {}, but must be a whole number", path.text, value));
    }
}

void set_in_layer(Genome& genome, const ParameterPath& path, Values values) {
    check_values(path, values);
    check_layer(genome, path);
    const LayerInFront in_front(genome, path.layer);
    switch (path.kind) {
        case Kind::flame_field: set_field(*path.flame_field, genome, path, values); break;
        case Kind::layer_field: set_field(*path.layer_field, genome.layer, path, values); break;
        case Kind::palette:
            set_field(palette_field(), item_at(genome.palette, path.index, "colour", path), path, values);
            break;
        case Kind::curves: set_curves(genome, path, values); break;
        case Kind::xform_field: set_field(*path.xform_field, xform_of(genome, path), path, values); break;
        case Kind::xaos: set_xaos(genome, path, values); break;
        case Kind::variation: set_variation(genome, path, values[0]); break;
    }
}

void set_values(Genome& genome, const ParameterPath& path, Values values) {
    set_in_layer(genome, path, values);
    // A curve would hide the value.
    remove_curves(genome, path.text);
}

GenomeParameter parameter_in(const Genome& genome, const ParameterPath& path) {
    const std::size_t component = path.component.value_or(0);
    double value = 0;
    switch (path.kind) {
        case Kind::flame_field: value = path.flame_field->get(genome, component); break;
        case Kind::layer_field: value = path.layer_field->get(genome.layer, component); break;
        case Kind::palette:
            value = palette_field().get(item_at(genome.palette, path.index, "colour", path), component);
            break;
        case Kind::curves:
            value = curve_field().get(curve_point(genome.curves, path.index), component);
            break;
        case Kind::xform_field: value = path.xform_field->get(xform_of(genome, path), component); break;
        case Kind::xaos:
            value = xform_of(genome, path).xaos_to(component);
            item_at(genome.xforms, component, "xform", path);
            break;
        case Kind::variation: return variation_parameter_at(genome, path);
    }
    return {std::string(path.text), value, *path.spec};
}

std::vector<double> read_values(const ParameterPath& path, std::string_view text) {
    if (const std::span choices = path.spec->choices; !choices.empty()) {
        const auto found = std::ranges::find(choices, lower_case(trimmed(text)));
        if (found == choices.end())
            path.reject(fmt::format("expected one of {}, not \"{:.40}\"", join(choices, ", "), text));
        return {static_cast<double>(found - choices.begin())};
    }
    std::vector<double> values;
    for (const std::string_view word : split(text, " \t\r\n,")) {
        const std::optional<double> value = parse_number<double>(word);
        if (!value) path.reject(fmt::format("\"{:.40}\" is not a number", word));
        values.push_back(*value);
    }
    return values;
}

}  // namespace

std::string ParameterSpec::text_of(double value) const {
    const bool is_choice = value >= 0 && value < static_cast<double>(choices.size());
    return is_choice ? std::string(choices[static_cast<std::size_t>(value)]) : fmt::format("{}", value);
}

std::vector<GenomeParameter> parameters_of(const Genome& genome) {
    List list;
    for (const Field<Genome>& field : flame_fields())
        list_field(std::string(field.name), field, genome, list);
    if (!genome.more_layers.empty() || genome.layer != LayerSettings{}) list_layer_settings(genome, 0, list);
    for (const XformList kind : xform_lists) list_xforms(genome, 0, kind, list);
    list_entries({}, curve_field(), genome.curves, list);
    list_entries({}, palette_field(), genome.palette, list);
    const std::vector<Genome> layers = split_layers(genome);
    for (std::size_t i = 1; i < layers.size(); ++i) {
        list_layer_settings(layers[i], i, list);
        list_field(layer_prefix(i) + "palette_mode", *find_field(flame_fields(), "palette_mode"), layers[i],
                   list);
        for (const XformList kind : xform_lists) list_xforms(layers[i], i, kind, list);
        list_entries(layer_prefix(i), palette_field(), layers[i].palette, list);
    }
    return list;
}

GenomeParameter parameter_at(const Genome& genome, std::string_view path) {
    const ParameterPath parts(path);
    parts.require_one_number();
    return in_layer(genome, parts, [&](const Genome& layer) { return parameter_in(layer, parts); });
}

bool has_parameter(const Genome& genome, const ParameterPath& path) try {
    return in_layer(genome, path, [&](const Genome& layer) {
        parameter_in(layer, path);
        return path.kind != Kind::variation || place_of_variation(layer, path).has_value();
    });
} catch (const GenomeError&) {
    return false;
}

void set_parameter(Genome& genome, std::string_view path, double value) {
    set_values(genome, ParameterPath(path), {&value, 1});
}

void set_under_curves(Genome& genome, const ParameterPath& path, double value) {
    set_in_layer(genome, path, {&value, 1});
}

Assignment Assignment::parse(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        throw GenomeError(fmt::format("expected PATH=VALUE, but \"{:.200}\" has no equals sign", text));
    const ParameterPath parts(trimmed(text.substr(0, equals)));
    Assignment assignment{std::string(parts.text), read_values(parts, text.substr(equals + 1))};
    check_values(parts, assignment.values);
    return assignment;
}

void Assignment::apply_to(Genome& genome) const {
    set_values(genome, ParameterPath(path), values);
}

}  // namespace flambeau
