#include "genome/formats/flame_reader.h"

#include <cmath>
#include <set>

#include "base/parse.h"
#include "genome/formats/extensions.h"
#include "genome/formats/markup.h"
#include "genome/formats/mending.h"
#include "genome/formats/palette_reader.h"
#include "genome/formats/settings_reader.h"
#include "genome/formats/source.h"
#include "genome/formats/unsupported.h"
#include "genome/formats/variation_reader.h"
#include "genome/formats/xform_reader.h"
#include "genome/formats/xml_tree.h"
#include "genome/traits.h"
#include "genome/validate.h"

namespace flambeau::formats {
namespace {

class FlameReader {
public:
    /// `text` is what the nodes' offsets count in.
    FlameReader(std::string_view text, std::size_t line) : text_(text) { flame_.line = line; }

    ReadFlame read(pugi::xml_node root, std::string_view file, Dialect dialect) {
        try {
            read_unchecked(root, dialect);
            choose_palette(root);
            validate(flame_.genome);
        } catch (const GenomeError& error) {
            if (error.xform) current_ = node_of_xform(*error.xform);
            throw PlacedError(file, line_at(current_.offset_debug()), error.what());
        } catch (const Error& error) {
            throw PlacedError(file, line_at(current_.offset_debug()), error.what());
        }
        for (std::size_t i = 0; i < count_xforms(flame_.genome); ++i)
            read_.xforms.push_back(offset_of(node_of_xform(i)));
        return std::move(read_);
    }

    Genome& read_unchecked(pugi::xml_node root, Dialect dialect) {
        Genome& genome = flame_.genome;
        current_ = root;
        rules_ = ReadingRules::of(root, dialect);
        flame_.dialect = name_of(rules_.dialect);
        genome = read_settings(root, rules_, flame_.warnings);
        note(unsupported_features(genome, rules_), false);
        note(misspelt_settings(root), false);
        // Fractorium takes a palette at its own length, where flam3 blends across what is missing.
        if (rules_.dialect == Dialect::fractorium) palette_ = PaletteReader(0);
        read_children(root);
        if (layers_ > 1) note({"layers"}, false);
        current_ = root;
        genome.trim_xaos();
        imply_variations();
        apply_solo(attribute_in(root, "soloxform"));
        if (rules_.dialect != Dialect::flam3) open_dead_ends();
        return genome;
    }

private:
    // pugixml gives that of the name.
    static std::size_t offset_of(pugi::xml_node node) {
        return static_cast<std::size_t>(node.offset_debug() - 1);
    }

    std::size_t line_at(std::ptrdiff_t offset) {
        const std::size_t end = std::min(static_cast<std::size_t>(offset), text_.size());
        if (end < counted_) counted_ = lines_ = 0;
        lines_ += count_lines(text_.substr(counted_, end - counted_));
        counted_ = end;
        return flame_.line + lines_;
    }

    pugi::xml_node node_of_xform(std::size_t index) const {
        return index < xform_nodes_.size() ? xform_nodes_[index]
                                           : final_nodes_.at(index - xform_nodes_.size());
    }

    void imply_variations() {
        Genome& genome = flame_.genome;
        const bool has_z = makes_z(genome);
        for (std::size_t i = 0; i < count_xforms(genome); ++i) {
            if (!node_of_xform(i).child(extension::variations))
                add_implied_variations(xform_at(genome, i), rules_, has_z);
        }
    }

    void apply_solo(const Attribute& attribute) {
        const int solo = attribute.is_blank() ? -1 : attribute.integer();
        read_.has_solo = solo >= 0;
        std::vector<Xform>& xforms = flame_.genome.xforms;
        for (std::size_t i = 0; solo >= 0 && i < xforms.size(); ++i) {
            if (std::cmp_not_equal(i, solo)) {
                xforms[i].opacity = 0;
            } else if (rules_.dialect != Dialect::flam3) {
                xforms[i].opacity = 1;
            }
        }
    }

    // flam3 refuses an xform that xaos lets nothing follow. The others go on from their first.
    void open_dead_ends() {
        Genome& genome = flame_.genome;
        const auto first =
            std::ranges::find_if(genome.xforms, [](const Xform& xform) { return xform.weight > 0; });
        for (std::size_t i = 0; first != genome.xforms.end() && i < genome.xforms.size(); ++i) {
            if (genome.is_dead_end(i)) genome.xforms[i].xaos.at(first - genome.xforms.begin()) = 1;
        }
    }

    void read_children(pugi::xml_node parent) {
        for (const pugi::xml_node child : parent.children()) {
            current_ = child;
            child.type() == pugi::node_element ? read_element(child) : keep_node(child, flame_.genome.extras);
        }
    }

    // The first layer's content becomes the flame's own. The rest is kept, under a name that nothing draws.
    void read_layer(pugi::xml_node node) {
        if (layers_ == 0) note(unsupported_layer_features(node, rules_), false);
        if (++layers_ == 1 && std::string_view(node.name()) != extension::layer) {
            read_children(node);
            pugi::xml_document shell;
            pugi::xml_node copy = shell.append_child(extension::layer);
            for (const pugi::xml_attribute attribute : node.attributes()) copy.append_copy(attribute);
            keep_node(copy, flame_.genome.extras);
            return;
        }
        node.set_name(extension::layer);
        keep_node(node, flame_.genome.extras);
    }

    void read_element(pugi::xml_node node) {
        Genome& genome = flame_.genome;
        const std::string_view name = node.name();
        if (name == "xform" || name == "finalxform" || name == extension::final_xform) {
            const std::size_t position = count_xforms(genome);
            check_xform_count(position + 1);
            Xform xform = read_xform(node, position, name != "xform", rules_);
            check_variation_count(xform.variations.size(), variations_ += xform.variations.size());
            note(unknown_variations(xform), true);
            note(unsupported_features(xform, rules_), false);
            for (const pugi::xml_node child : node.children()) note(unknown_elements(child), false);
            (name == "xform" ? genome.xforms : genome.final_xforms).push_back(std::move(xform));
            (name == "xform" ? xform_nodes_ : final_nodes_).push_back(node);
        } else if (name == "symmetry" && rules_.dialect < Dialect::fractorium) {
            const int kind = Attribute("kind", node.attribute("kind").value()).integer();
            if (kind == 0)
                flame_.warnings.emplace_back("symmetry kind 0 is a random one in flam3; using none");
            genome.add_symmetry(kind);
            xform_nodes_.resize(genome.xforms.size(), node);
        } else if (name == "layer" || name == extension::layer) {
            read_layer(node);
        } else if (is_palette_element(name)) {
            read_palette(node);
        } else {
            note(unknown_elements(node), false);
            keep_node(node, genome.extras);
        }
    }

    void read_palette(pugi::xml_node node) {
        read_.palettes.push_back(offset_of(node));
        if (node.attribute("index0") || node.attribute("index1")) read_.has_numbered_palette = true;
        if (palette_.read(node)) return;
        for (const pugi::xml_node child : node.children()) whole_palette_.read(child);
    }

    // As in flam3, a number wins over colours, and `hue` turns a numbered palette only.
    void choose_palette(pugi::xml_node root) {
        Genome& genome = flame_.genome;
        const Attribute number = attribute_in(root, "palette");
        if (std::optional<Palette> whole = whole_palette_.finish()) {
            genome.palette = std::move(*whole);
        } else if (!number.is_blank() && number.integer() != -1) {
            read_.has_numbered_palette = true;
            const Attribute hue = attribute_in(root, "hue");
            genome.palette = numbered_palette(number.integer(), hue.is_blank() ? 0 : hue.number());
            std::erase_if(genome.extras.attributes,
                          [](const auto& extra) { return equals_ignoring_case(extra.first, "hue"); });
        } else if (std::optional<Palette> palette = palette_.finish()) {
            genome.palette = std::move(*palette);
        } else {
            flame_.warnings.emplace_back("the flame has no palette; using white");
        }
    }

    void note(const std::vector<std::string>& names, bool are_variations) {
        std::size_t line = 0;
        for (const std::string& name : names) {
            if (!noted_.insert(name).second) continue;
            if (line == 0) line = line_at(current_.offset_debug());
            flame_.unsupported.push_back({name, are_variations, line});
        }
    }

    std::string_view text_;
    ReadingRules rules_;
    ReadFlame read_;
    Flame& flame_ = read_.flame;
    pugi::xml_node current_;  // Whose line an error names.
    std::vector<pugi::xml_node> xform_nodes_, final_nodes_;
    std::set<std::string> noted_;
    PaletteReader palette_{flam3_palette_size};
    PaletteReader whole_palette_{0, true};
    int layers_ = 0;
    std::size_t variations_ = 0;
    std::size_t counted_ = 0, lines_ = 0;  // The text whose lines were last counted, and their number.
};

}  // namespace

ReadFlame read_flame(std::string_view text, std::string_view file, std::size_t line, Dialect dialect) {
    const auto source = std::make_shared<const std::string>(mended_markup(text));
    pugi::xml_document document;
    if (const pugi::xml_parse_result parsed = parse_xml(*source, document); !parsed) {
        throw PlacedError(file,
                          line + count_lines(source->substr(0, static_cast<std::size_t>(parsed.offset))),
                          "malformed XML: " + lower_case(parsed.description()));
    }
    const pugi::xml_node root = document.document_element();
    // No other program reads such layers, so the flame is better written afresh.
    const bool has_old_layers = !root.child(extension::layer).empty();
    ReadFlame read = FlameReader(*source, line).read(root, file, dialect);
    if (!has_old_layers) read.flame.genome.source = {source};
    return read;
}

std::optional<double> read_time(std::string_view text) {
    std::optional<double> time = 0;
    for (const AttributeText& attribute : attributes_in(opening_tag(text, 0))) {
        const std::string key = key_of(attribute.name);
        if (key == "time") {
            time = parse_number<double>(attribute.value);
        } else if (key.find("time") != std::string::npos) {
            return std::nullopt;
        }
    }
    return time && std::isfinite(*time) ? time : std::nullopt;
}

bool is_palette_element(std::string_view name) {
    return name == "color" || name == "colors" || name == "palette" || name == extension::palette;
}

Genome read_back(pugi::xml_node flame) {
    pugi::xml_document copy;
    return FlameReader({}, 1).read_unchecked(copy.append_copy(flame), Dialect::automatic);
}

}  // namespace flambeau::formats
