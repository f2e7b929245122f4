#include "genome/formats/flame_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/error.h"
#include "base/join.h"
#include "base/parse.h"
#include "genome/fields.h"
#include "genome/formats/dialect.h"
#include "genome/formats/extensions.h"
#include "genome/formats/flame_reader.h"
#include "genome/formats/layer_settings.h"
#include "genome/formats/motion_curves.h"
#include "genome/formats/palette_reader.h"
#include "genome/formats/resources.h"
#include "genome/formats/variation_reader.h"
#include "genome/formats/xform_reader.h"
#include "genome/formats/xml_tree.h"
#include "genome/layer_fields.h"
#include "genome/layers.h"
#include "genome/solid_fields.h"

namespace flambeau {
namespace {

namespace extension = formats::extension;
using formats::WrittenLayer;

template <class Value>
std::string text_of(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        return std::string(names_of(value).at(static_cast<std::size_t>(value)));
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_convertible_v<Value, std::string_view>) {
        return fmt::format("{}", value);
    } else {
        return join(value, " ");
    }
}

template <class Value>
void set(pugi::xml_node node, std::string_view name, const Value& value) {
    std::string text = text_of(value);
    // XML has no way to write these.
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n' && c != '\r'; }, ' ');
    node.append_attribute(std::string(name).c_str()) = text.c_str();
}

// JWildfire reads its own choices in capitals only.
template <class Owner>
std::string attribute_text(const Field<Owner>& field, const Owner& owner, Dialect dialect) {
    std::string text = field.text_in(owner);
    if (dialect == Dialect::jwildfire && field.saved == Saved::if_changed && !field.spec.choices.empty())
        std::ranges::transform(text, text.begin(),
                               [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
    return text;
}

// An element's own search for an attribute is linear.
using Names = std::set<std::string>;

Names names_in(pugi::xml_node node) {
    Names names;
    for (const pugi::xml_attribute attribute : node.attributes()) names.insert(attribute.name());
    return names;
}

void write_resources(pugi::xml_node node, const VariationUse& use, const std::string& name, Names& taken) {
    for (std::size_t i = 0; i < use.resources.size(); ++i) {
        const std::string own = fmt::format("{}_{}", name, use.info->resources[i].name);
        if (taken.insert(formats::key_of(own)).second)
            set(node, own, formats::resource_text(use.resources[i]));
    }
}

void write_variation(pugi::xml_node node, const VariationUse& use, Dialect dialect, Names& taken) {
    const std::vector<std::string>* const given =
        use.spelling.stage == use.stage ? use.spelling.names.get() : nullptr;
    const bool is_moved = use.stage != use.info->stage;
    const bool has_priority = dialect == Dialect::jwildfire && is_moved && use.is_added;
    std::string name(use.info->spelling);
    if (is_moved && !has_priority && use.stage != Stage::regular) name = text_of(use.stage) + '_' + name;
    // flam3 knows one spelling.
    const bool keeps_spelling =
        given != nullptr && (dialect != Dialect::flam3 || use.info->id >= flam3_variation_count);
    if (keeps_spelling) name = given->front();
    const std::string stem = name;
    const char mark = dialect == Dialect::jwildfire ? '#' : '_';
    const auto take = [&](const std::string& attribute) {
        return taken.insert(formats::key_of(attribute)).second;
    };
    for (int count = 1; !take(name); ++count) name = fmt::format("{0}{2}{1}{2}", stem, count, mark);
    set(node, name, use.weight);
    if ((has_priority || use.priority) && take(name + "_fx_priority"))
        set(node, name + "_fx_priority", use.priority.value_or(static_cast<int>(use.stage) - 1));
    for (std::size_t i = 0; i < use.parameters.size(); ++i) {
        const ParameterInfo& parameter = use.info->parameters[i];
        std::string own = keeps_spelling && name == stem ? given->at(i + 1) : "";
        if (keeps_spelling && own.empty() && use.parameters[i] == formats::default_in(dialect, use, i))
            continue;
        if (own.empty()) own = name + parameter.name.substr(use.info->spelling.size());
        if (take(own)) set(node, own, use.parameters[i]);
    }
    write_resources(node, use, name, taken);
}

void list_variations(pugi::xml_node list, const Xform& xform) {
    for (const VariationUse& use : xform.variations) {
        const pugi::xml_node node = list.append_child("variation");
        set(node, "name", use.info->name);
        set(node, "weight", use.weight);
        set(node, "stage", use.stage);
        set(node, "added", int{use.is_added});
        set(node, "weights_z", int{use.weights_z});
        set(node, "needs_weight", int{use.needs_weight});
        if (use.priority) set(node, "priority", *use.priority);
        for (std::size_t i = 0; i < use.parameters.size(); ++i)
            set(node, use.info->parameters[i].name, use.parameters[i]);
        for (std::size_t i = 0; i < use.resources.size(); ++i) {
            set(node, fmt::format("{}_{}", use.info->spelling, use.info->resources[i].name),
                formats::resource_text(use.resources[i]));
        }
    }
}

bool is_written(const Field<Xform>& field, const Xform& xform, bool is_final, Dialect dialect) {
    if (field.saved == Saved::as_extension || (is_final && !is_in_final_xforms(field))) return false;
    if (is_final && field.name == "opacity")
        return dialect == Dialect::flam3 || dialect == Dialect::fractorium;
    return field.saved == Saved::always || field.differs(xform, formats::default_xform(dialect, is_final));
}

void write_xform(pugi::xml_node node, const Xform& xform, XformList list, Dialect dialect) {
    const bool is_final = list == XformList::final;
    // Their own programs read only this, and `color_speed` after it is exact.
    if (dialect == Dialect::apophysis || dialect == Dialect::jwildfire)
        set(node, "symmetry", 1 - 2 * xform.color_speed);
    const auto write_fields = [&](bool are_single_numbers) {
        for (const Field<Xform>& field : xform_fields()) {
            if (field.components.empty() == are_single_numbers && is_written(field, xform, is_final, dialect))
                set(node, field.name, attribute_text(field, xform, dialect));
        }
    };
    write_fields(true);
    Names taken;
    for (const VariationUse& use : xform.variations) write_variation(node, use, dialect, taken);
    write_fields(false);
    for (const auto& [name, text] : formats::field_target_names(xform.field)) {
        if (!text->empty()) set(node, name, *text);
    }
    if (!xform.xaos.empty()) set(node, "chaos", xform.xaos);
    if (dialect == Dialect::jwildfire && !xform.motion_curves.empty()) {
        const Xform spelled = formats::read_xform(node, 0, is_final, {dialect});
        formats::write_curves(node, xform.motion_curves, formats::xform_curve_names(spelled, list));
    }
    for (const Motion& motion : xform.motions) {
        const pugi::xml_node child = node.append_child("motion");
        set(child, "motion_frequency", motion.frequency);
        set(child, "motion_function", motion.function);
        for (const MotionTerm& term : motion.terms) set(child, term.name, term.amplitudes);
    }
    formats::write_extras(node, xform.extras);
}

bool fits_in_bytes(const Color& c) {
    return std::ranges::all_of(std::array{c.red, c.green, c.blue, c.alpha}, [](double channel) {
        return channel >= 0 && channel <= 255 && channel == std::floor(channel);
    });
}

void write_hex_palette(pugi::xml_node node, const Palette& palette) {
    const bool opaque = std::ranges::all_of(palette, [](const Color& c) { return c.alpha == 255; });
    std::string text;
    for (std::size_t i = 0; i < palette.size(); ++i) {
        const Color& c = palette[i];
        if (i % 8 == 0) text += "\n    ";
        for (const double channel : {c.red, c.green, c.blue})
            text += fmt::format("{:02X}", static_cast<int>(channel));
        if (!opaque) text += fmt::format("{:02X}", static_cast<int>(c.alpha));
    }
    set(node, "count", palette.size());
    set(node, "format", opaque ? "RGB" : "RGBA");
    node.text() = (text + "\n  ").c_str();
}

// This is as near to the inverse of `covered` as there is one.
Color uncovered(const Color& c) {
    const double cover = c.alpha / 255;
    const Color result{c.red / cover, c.green / cover, c.blue / cover, c.alpha};
    return std::isfinite(result.red + result.green + result.blue) ? result : c;
}

// Returns false if the palette would not read back the same.
bool write_palette(pugi::xml_node parent, const Palette& palette, bool is_literal) {
    if (std::ranges::all_of(palette, fits_in_bytes)) {
        write_hex_palette(parent.append_child("palette"), palette);
        return true;
    }
    bool is_exact = true;
    for (std::size_t i = 0; i < palette.size(); ++i) {
        const Color c = is_literal ? palette[i] : uncovered(palette[i]);
        is_exact = is_exact && (is_literal || formats::covered(c) == palette[i]);
        const pugi::xml_node node = parent.append_child("color");
        set(node, "index", i);
        if (c.alpha == 255) {
            set(node, "rgb", std::array{c.red, c.green, c.blue});
        } else {
            set(node, "rgba", std::array{c.red, c.green, c.blue, c.alpha});
        }
    }
    return is_exact;
}

void write_settings(pugi::xml_node flame, Genome genome) {
    formats::uninterpret(genome);
    if (!genome.name.empty()) set(flame, "name", genome.name);
    const Genome defaults = formats::defaults_of(genome.dialect);
    // JWildfire's defaults are its user's to set, so a value is left out only if it also changes nothing.
    const Genome neutral = genome.dialect == Dialect::jwildfire ? Genome{} : defaults;
    for (const Field<Genome>& field : flame_fields()) {
        const std::vector<std::string_view> names = split(formats::attributes_of(field, {genome.dialect}));
        const std::string text = field.text_in(genome);
        const bool is_needed = field.saved == Saved::always || is_in_use(genome.solid, field.name);
        if (!names.empty() &&
            (is_needed || text != field.text_in(defaults) || text != field.text_in(neutral)))
            set(flame, names[0], attribute_text(field, genome, genome.dialect));
    }
    if (genome.dialect == Dialect::jwildfire && !genome.motion_curves.empty())
        formats::write_curves(flame, genome.motion_curves, formats::flame_curve_names(genome, 1));
}

const char* element_for(XformList list, std::size_t index, Dialect dialect) {
    const bool is_jwildfires = dialect == Dialect::jwildfire;
    if (list == XformList::final) return index == 0 || is_jwildfires ? "finalxform" : extension::final_xform;
    if (list == XformList::background) return is_jwildfires ? "bgxform" : extension::background_xform;
    return "xform";
}

// Writes the xforms and the palette of the genome's first layer.
void write_content(pugi::xml_node parent, const Genome& genome, WrittenLayer& written) {
    for (const XformList list : xform_lists) {
        std::vector<pugi::xml_node>& nodes = written.xforms.at(static_cast<std::size_t>(list));
        for (const Xform& xform : xforms_in(genome, list)) {
            nodes.push_back(parent.append_child(element_for(list, nodes.size(), genome.dialect)));
            write_xform(nodes.back(), xform, list, genome.dialect);
        }
    }
    const bool has_any_length =
        genome.dialect == Dialect::fractorium || genome.palette.size() == flam3_palette_size;
    const bool is_exact = write_palette(
        parent, has_any_length ? genome.palette : resampled(genome.palette, flam3_palette_size), false);
    if (!has_any_length || !is_exact)
        write_palette(parent.append_child(extension::palette), genome.palette, true);
    for (const pugi::xml_node child : parent.children()) {
        if (formats::is_palette_element(child.name())) written.palettes.push_back(child);
    }
}

void write_layer_settings(pugi::xml_node node, const Genome& genome, bool is_first) {
    const LayerSettings& layer = genome.layer;
    for (const Field<LayerSettings>& field : layer_fields()) set(node, field.name, field.text_in(layer));
    if (!layer.name.empty()) set(node, "name", layer.name);
    // Without a word of its own, the first layer has the flame's mode.
    const PaletteMode usual =
        is_first ? genome.palette_mode : formats::defaults_of(genome.dialect).palette_mode;
    if (formats::implied_palette_mode(layer.extras).value_or(usual) != genome.palette_mode)
        set(node, "palette_mode", genome.palette_mode);
    if (genome.dialect == Dialect::jwildfire)
        formats::write_curves(node, layer.motion_curves, formats::layer_curve_names());
    formats::write_extras(node, layer.extras);
}

std::vector<WrittenLayer> write_layers(pugi::xml_node flame, const std::vector<Genome>& layers) {
    const Genome& first = layers[0];
    // JWildfire looks for background xforms only in a layer.
    const bool has_elements = layers.size() > 1 || first.layer != LayerSettings{} ||
                              (first.dialect == Dialect::jwildfire && !first.background_xforms.empty());
    std::vector<WrittenLayer> written(layers.size());
    write_content(flame, first, written[0]);
    for (std::size_t i = 0; has_elements && i < layers.size(); ++i) {
        written[i].element = flame.append_child(extension::layer);
        if (i > 0) write_content(written[i].element, layers[i], written[i]);
        write_layer_settings(written[i].element, layers[i], i == 0);
    }
    return written;
}

// Writes each field that was not read back as it should be under our own name. Returns whether there was any.
template <class Owner>
bool overrule_fields(pugi::xml_node node, Fields<Owner> fields, const Owner& wanted, const Owner& read) {
    bool overrules = false;
    for (const Field<Owner>& field : fields) {
        const std::string text = field.text_in(wanted);
        // Every dialect holds an affine, though it may lose the sign of a zero.
        if (field.spec.blending == Blending::affine || text == field.text_in(read)) continue;
        set(node, std::string(extension::prefix).append(field.name), text);
        overrules = true;
    }
    return overrules;
}

bool overrule_curves(pugi::xml_node node, const MotionCurves& wanted, const MotionCurves& read) {
    if (wanted != read) formats::list_curves(node, wanted);
    return wanted != read;
}

bool overrule_xform(pugi::xml_node node, Xform xform, const Xform& read, XformList list) {
    if (list == XformList::final) xform.weight = read.weight;
    bool overrules = overrule_fields(node, xform_fields(), xform, read);
    if (overrule_curves(node, xform.motion_curves, read.motion_curves)) overrules = true;
    if (xform.variations == read.variations ||
        (xform.is_flam3s() && std::ranges::is_permutation(xform.variations, read.variations)))
        return overrules;
    // The dialect's own form of a variation may lack some of its parameters.
    const std::set own(xform.extras.attributes.begin(), xform.extras.attributes.end());
    for (const auto& extra : read.extras.attributes) {
        if (!own.contains(extra)) node.remove_attribute(extra.first.c_str());
    }
    list_variations(node.append_child(extension::variations), xform);
    return true;
}

bool overrule_layer(const WrittenLayer& written, const Genome& layer, const Genome& read) {
    bool overrules = overrule_curves(written.element, layer.layer.motion_curves, read.layer.motion_curves);
    for (const XformList list : xform_lists) {
        const std::vector<pugi::xml_node>& nodes = written.xforms.at(static_cast<std::size_t>(list));
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            if (overrule_xform(nodes[i], xforms_in(layer, list)[i], xforms_in(read, list).at(i), list))
                overrules = true;
        }
    }
    return overrules;
}

// Says again under our own names whatever the dialect's attributes could not. Returns whether there was any.
bool overrule(pugi::xml_node flame, const std::vector<WrittenLayer>& written,
              const std::vector<Genome>& layers) {
    const std::vector<Genome> read = split_layers(formats::read_back(flame));
    const Genome& genome = layers[0];
    bool overrules = overrule_fields(flame, flame_fields(), genome, read[0]);
    if (overrule_curves(flame, genome.motion_curves, read[0].motion_curves)) overrules = true;
    if (read[0].curves != genome.curves) {
        std::vector<std::string> points;
        for (const auto& point : genome.curves) points.push_back(text_of(point));
        set(flame, extension::curves, points.empty() ? "none" : join(points, " "));
        overrules = true;
    }
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (overrule_layer(written[i], layers[i], read.at(i))) overrules = true;
    }
    return overrules;
}

// Only when it is named does flam3's dialect pass over other programs' attributes, which may hold anything.
bool needs_naming(pugi::xml_node flame, Dialect dialect) try {
    if (formats::detect_dialect(flame) != dialect) return true;
    if (dialect == Dialect::flam3) formats::read_back(flame);
    return false;
} catch (const Error&) {
    return true;
}

// JWildfire's layers hold the xforms and the palette. Those of the first come before its element.
void restore_layers(pugi::xml_node flame) {
    pugi::xml_node first = flame.child(extension::layer);
    if (!first) return;
    flame.set_name("jwf-flame");
    while (flame.first_child() != first) first.prepend_move(first.previous_sibling());
    for (pugi::xml_node child : flame.children()) {
        if (std::string_view(child.name()) == extension::layer) child.set_name("layer");
    }
}

// Returns the least version of our additions that has the name, or 0 if it is none of ours.
int version_of(std::string_view name) {
    static const std::vector<std::string_view> first = split(extension::in_version_1);
    if (!name.starts_with(extension::prefix)) return 0;
    if (std::ranges::count(extension::since_version_2, name) != 0) return 2;
    return std::ranges::count(first, name.substr(extension::prefix.size())) != 0 ? 1 : 3;
}

// Returns the least version that has all of the additions in the element, or 0 if it has none.
int version_for(pugi::xml_node element, Dialect dialect) {
    int version = 0;
    const auto add = [&](pugi::xml_node node) {
        const std::string_view name = node.name();
        if (name != extension::layer || dialect != Dialect::jwildfire)
            version = std::max(version, version_of(name));
        for (const pugi::xml_attribute attribute : node.attributes())
            version = std::max(version, version_of(attribute.name()));
        return false;
    };
    add(element);
    element.find_node(add);
    return version;
}

}  // namespace

void formats::write_extras(pugi::xml_node node, const Extras& extras) {
    Names taken = names_in(node);
    for (const auto& [name, value] : extras.attributes) {
        if (taken.insert(name).second) set(node, name, value);
    }
    for (const std::string& element : extras.elements) {
        pugi::xml_document parsed;
        if (!parse_xml(element.starts_with('<') ? element : fmt::format("\n{}\n", element), parsed,
                       pugi::parse_fragment))
            throw Error("an extra element is not XML: " + element);
        for (const pugi::xml_node child : parsed.children()) node.append_copy(child);
    }
}

std::vector<WrittenLayer> formats::write_flame(pugi::xml_node flame, Genome genome) {
    std::vector<Genome> layers = split_layers(std::move(genome));
    // flam3 would write beyond its table.
    for (Genome& layer : layers) layer.trim_xaos();
    const Genome& first = layers[0];
    write_settings(flame, first);
    std::vector<WrittenLayer> written = write_layers(flame, layers);
    write_extras(flame, first.extras);
    if (needs_naming(flame, first.dialect)) set(flame, extension::dialect, first.dialect);
    // What is listed for one xform can change what the dialect implies for another.
    for (int round = 0; round < 3; ++round) {
        if (!overrule(flame, written, layers)) break;
    }
    const int version = std::max(version_for(flame, first.dialect), first.bilateral != Bilateral{} ? 1 : 0);
    if (version != 0) set(flame, extension::version_attribute, version);
    return written;
}

std::string formats::fresh_xml(const Genome& genome) {
    pugi::xml_document document;
    const pugi::xml_node flame = document.append_child("flame");
    write_flame(flame, genome);
    if (genome.dialect == Dialect::jwildfire) restore_layers(flame);
    return printed(flame);
}

std::string formats::fresh_xml(std::span<const Genome> genomes) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("flames");
    for (const Genome& genome : genomes) write_flame(root.append_child("flame"), genome);
    return printed(root);
}

std::string edit_element(std::string_view action, const Genome& parent) {
    pugi::xml_document document;
    const pugi::xml_node edit = document.append_child("edit");
    set(edit, "action", action);
    if (!parent.name.empty()) set(edit, "name", parent.name);
    for (const auto& [name, value] : parent.extras.attributes) {
        if ((name == "nick" || name == "url") && !edit.attribute(name.c_str())) set(edit, name, value);
    }
    return formats::printed(edit, pugi::format_raw);
}

}  // namespace flambeau
