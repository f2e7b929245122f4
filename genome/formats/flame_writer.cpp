#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "base/error.h"
#include "base/join.h"
#include "genome/fields.h"
#include "genome/formats/extensions.h"
#include "genome/formats/flame_file.h"

namespace flambeau {
namespace {

namespace extension = formats::extension;

template <class Field>
void set(pugi::xml_node node, std::string_view name, const Field& field) {
    std::string text;
    if constexpr (std::is_enum_v<Field>) {
        text = names_of(field).at(static_cast<std::size_t>(field));
    } else if constexpr (std::is_arithmetic_v<Field> || std::is_convertible_v<Field, std::string_view>) {
        text = fmt::format("{}", field);
    } else {
        text = join(field, " ");
    }
    // XML has no way to write these.
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n' && c != '\r'; }, ' ');
    node.append_attribute(std::string(name).c_str()) = text.c_str();
}

auto setter(pugi::xml_node node) {
    return [node](std::string_view name, const auto& field, Range /*range*/) { set(node, name, field); };
}

void write_extras(pugi::xml_node node, const Extras& extras) {
    for (const auto& [name, value] : extras.attributes) {
        if (!node.attribute(name.c_str())) set(node, name, value);
    }
    for (const std::string& element : extras.elements) {
        if (!node.append_buffer(element.data(), element.size(),
                                pugi::parse_default | pugi::parse_comments | pugi::parse_fragment))
            throw Error("an extra element is not XML: " + element);
    }
}

void write_xform(pugi::xml_node node, const Xform& xform, bool is_final) {
    for_each_xform_field(xform, setter(node));
    // flam3 refuses a weight there.
    if (is_final) node.remove_attribute("weight");
    for (const VariationUse& use : xform.variations) {
        if (use.stage != use.info->stage || node.attribute(std::string(use.info->name).c_str())) {
            throw Error(fmt::format("flam3's XML cannot hold {} twice in an xform or at another stage",
                                    use.info->name));
        }
        set(node, use.info->name, use.weight);
        for (std::size_t i = 0; i < use.parameters.size(); ++i)
            set(node, use.info->parameters[i].name, use.parameters[i]);
    }
    set(node, "coefs", coefficients(xform.affine));
    if (xform.post != Affine{}) set(node, "post", coefficients(xform.post));
    if (!xform.xaos.empty()) set(node, "chaos", xform.xaos);
    for (const Motion& motion : xform.motions) {
        const pugi::xml_node child = node.append_child("motion");
        set(child, "motion_frequency", motion.frequency);
        set(child, "motion_function", motion.function);
        for (const MotionTerm& term : motion.terms) set(child, term.name, term.amplitudes);
    }
    write_extras(node, xform.extras);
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

void write_palette(pugi::xml_node flame, const Palette& palette) {
    if (std::ranges::all_of(palette, fits_in_bytes)) {
        write_hex_palette(flame.append_child("palette"), palette);
        return;
    }
    for (std::size_t i = 0; i < palette.size(); ++i) {
        const Color& c = palette[i];
        const pugi::xml_node node = flame.append_child("color");
        set(node, "index", i);
        if (c.alpha == 255) {
            set(node, "rgb", std::array{c.red, c.green, c.blue});
        } else {
            const double cover = c.alpha == 0 ? 1 : c.alpha / 255;
            set(node, "rgba", std::array{c.red / cover, c.green / cover, c.blue / cover, c.alpha});
        }
    }
}

void write_flame(pugi::xml_node flame, Genome genome) {
    // flam3 would write beyond its table.
    genome.trim_xaos();
    if (!genome.name.empty()) set(flame, "name", genome.name);
    const bool has_bilateral = genome.bilateral != Bilateral{};
    for_each_flame_field(genome, [&](std::string_view name, const auto& field, Range /*range*/) {
        if (has_bilateral || !name.starts_with("bilateral_")) set(flame, name, field);
    });
    for (const Xform& xform : genome.xforms) write_xform(flame.append_child("xform"), xform, false);
    for (std::size_t i = 0; i < genome.final_xforms.size(); ++i)
        write_xform(flame.append_child(i == 0 ? "finalxform" : extension::final_xform),
                    genome.final_xforms[i], true);
    write_palette(flame, resampled(genome.palette, flam3_palette_size));
    if (genome.palette.size() != flam3_palette_size)
        write_palette(flame.append_child(extension::palette), genome.palette);
    write_extras(flame, genome.extras);
    const auto is_ours = [](pugi::xml_node node) {
        return std::string_view(node.name()).starts_with(extension::version_attribute);
    };
    if (has_bilateral || flame.find_child(is_ours))
        set(flame, extension::version_attribute, extension::version);
}

std::string printed(pugi::xml_node node, unsigned flags = pugi::format_default) {
    std::ostringstream text;
    node.print(text, "  ", flags);
    return std::move(text).str();
}

}  // namespace

std::string to_xml(const Genome& genome) {
    pugi::xml_document document;
    write_flame(document.append_child("flame"), genome);
    return printed(document.document_element());
}

std::string to_xml(std::span<const Genome> genomes, const Extras& extras) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("flames");
    write_extras(root, extras);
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
    return printed(edit, pugi::format_raw);
}

}  // namespace flambeau
