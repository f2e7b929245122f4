#include "genome/formats/flame_writer.h"

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/join.h"
#include "base/parse.h"
#include "genome/curve_edits.h"
#include "genome/fields.h"
#include "genome/formats/attribute_writer.h"
#include "genome/formats/dialect.h"
#include "genome/formats/extensions.h"
#include "genome/formats/flame_reader.h"
#include "genome/formats/layer_settings.h"
#include "genome/formats/motion_curves.h"
#include "genome/formats/palette_reader.h"
#include "genome/formats/palette_writer.h"
#include "genome/formats/xform_writer.h"
#include "genome/formats/xml_tree.h"
#include "genome/layer_fields.h"
#include "genome/layers.h"
#include "genome/solid_fields.h"

namespace flambeau {
namespace {

namespace extension = formats::extension;
using formats::add_attribute;
using formats::WrittenLayer;

void write_settings(pugi::xml_node flame, Genome genome) {
    formats::uninterpret(genome);
    if (!genome.name.empty()) add_attribute(flame, "name", genome.name);
    const Genome defaults = formats::defaults_of(genome.dialect);
    // JWildfire's defaults are its user's to set, so a value is left out only if it also changes nothing.
    const Genome neutral = genome.dialect == Dialect::jwildfire ? Genome{} : defaults;
    for (const Field<Genome>& field : flame_fields()) {
        const std::vector<std::string_view> names = split(formats::attributes_of(field, {genome.dialect}));
        const std::string text = field.text_in(genome);
        const bool is_needed = field.saved == Saved::always || is_in_use(genome.solid, field.name);
        if (!names.empty() &&
            (is_needed || text != field.text_in(defaults) || text != field.text_in(neutral)))
            add_attribute(flame, names[0], formats::attribute_text(field, genome, genome.dialect));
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
            formats::write_xform(nodes.back(), xform, list, genome.dialect);
        }
    }
    const bool has_any_length =
        genome.dialect == Dialect::fractorium || genome.palette.size() == flam3_palette_size;
    const bool is_exact = formats::write_palette(
        parent, has_any_length ? genome.palette : resampled(genome.palette, flam3_palette_size), false);
    if (!has_any_length || !is_exact)
        formats::write_palette(parent.append_child(extension::palette), genome.palette, true);
    for (const pugi::xml_node child : parent.children()) {
        if (formats::is_palette_element(child.name())) written.palettes.push_back(child);
    }
}

void write_layer_settings(pugi::xml_node node, const Genome& genome, bool is_first) {
    const LayerSettings& layer = genome.layer;
    for (const Field<LayerSettings>& field : layer_fields())
        add_attribute(node, field.name, field.text_in(layer));
    if (!layer.name.empty()) add_attribute(node, "name", layer.name);
    // Without a word of its own, the first layer has the flame's mode.
    const PaletteMode usual =
        is_first ? genome.palette_mode : formats::defaults_of(genome.dialect).palette_mode;
    if (formats::implied_palette_mode(layer.extras).value_or(usual) != genome.palette_mode)
        add_attribute(node, "palette_mode", genome.palette_mode);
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
        add_attribute(node, std::string(extension::prefix).append(field.name), text);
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
    formats::list_variations(node.append_child(extension::variations), xform);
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
        for (const auto& point : genome.curves) points.push_back(formats::written_text(point));
        add_attribute(flame, extension::curves, points.empty() ? "none" : join(points, " "));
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
    if (std::ranges::count(extension::since_version_4, name) != 0) return 4;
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
        if (formats::lists_curves_of_version_4(node)) version = std::max(version, 4);
        return false;
    };
    add(element);
    element.find_node(add);
    return version;
}

}  // namespace

std::vector<WrittenLayer> formats::write_flame(pugi::xml_node flame, Genome genome) {
    std::vector<Genome> layers = split_layers(std::move(genome));
    // flam3 would write beyond its table.
    for (Genome& layer : layers) layer.trim_xaos();
    std::vector<Genome> lined;
    if (layers[0].dialect == Dialect::jwildfire && std::ranges::any_of(layers, has_curves))
        lined = split_layers(with_jwildfires_curves(merge_layers(layers)));
    const Genome& first = layers[0];
    const std::vector<Genome>& native = lined.empty() ? layers : lined;
    write_settings(flame, native[0]);
    std::vector<WrittenLayer> written = write_layers(flame, native);
    write_extras(flame, first.extras);
    if (needs_naming(flame, first.dialect)) add_attribute(flame, extension::dialect, first.dialect);
    // What is listed for one xform can change what the dialect implies for another.
    for (int round = 0; round < 3; ++round) {
        if (!overrule(flame, written, layers)) break;
    }
    const int version = std::max(version_for(flame, first.dialect), first.bilateral != Bilateral{} ? 1 : 0);
    if (version != 0) add_attribute(flame, extension::version_attribute, version);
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
    add_attribute(edit, "action", action);
    if (!parent.name.empty()) add_attribute(edit, "name", parent.name);
    for (const auto& [name, value] : parent.extras.attributes) {
        if ((name == "nick" || name == "url") && !edit.attribute(name.c_str()))
            add_attribute(edit, name, value);
    }
    return formats::printed(edit, pugi::format_raw);
}

}  // namespace flambeau
