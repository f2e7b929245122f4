#include "genome/formats/flame_reader.h"

#include <cmath>
#include <deque>
#include <set>

#include "base/parse.h"
#include "genome/formats/dead_ends.h"
#include "genome/formats/extensions.h"
#include "genome/formats/layer_settings.h"
#include "genome/formats/markup.h"
#include "genome/formats/mending.h"
#include "genome/formats/motion_curves.h"
#include "genome/formats/palette_reader.h"
#include "genome/formats/settings_reader.h"
#include "genome/formats/source.h"
#include "genome/formats/unsupported.h"
#include "genome/formats/variation_reader.h"
#include "genome/formats/xform_reader.h"
#include "genome/formats/xml_tree.h"
#include "genome/layers.h"
#include "genome/traits.h"
#include "genome/validate.h"

namespace flambeau::formats {
namespace {

std::optional<XformList> list_of(std::string_view element) {
    if (element == "xform") return XformList::regular;
    if (element == "finalxform" || element == extension::final_xform) return XformList::final;
    if (element == "bgxform" || element == extension::background_xform) return XformList::background;
    return std::nullopt;
}

// The elements of one layer, and the colours that have been read from them.
struct LayerNodes {
    pugi::xml_node element;
    std::array<std::vector<pugi::xml_node>, 3> xforms{};
    std::vector<pugi::xml_node> palettes{};  // NOLINT(readability-redundant-member-init): GCC needs it.
    PaletteReader palette{flam3_palette_size};
    PaletteReader whole_palette{0, true};

    std::vector<pugi::xml_node>& in(XformList list) { return xforms.at(static_cast<std::size_t>(list)); }

    // The lists count on from each other.
    pugi::xml_node xform(std::size_t index) const {
        for (const std::vector<pugi::xml_node>& list : xforms) {
            if (index < list.size()) return list[index];
            index -= list.size();
        }
        return element;
    }
};

// Each layer is read while it is the genome's first.
class FlameReader {
public:
    /// `text` is what the nodes' offsets count in.
    FlameReader(std::string_view text, std::size_t line) : text_(text) { flame_.line = line; }

    ReadFlame read(pugi::xml_node root, std::string_view file, Dialect dialect, Validation validation) {
        validation_ = validation;
        try {
            read_unchecked(root, dialect);
            for (layer_ = 0; layer_ < layers_.size(); ++layer_) choose_palette(root);
            current_ = root;
            if (validation == Validation::done) validate(flame_.genome);
        } catch (const GenomeError& error) {
            if (error.layer != 0) current_ = layers_.at(error.layer).element;
            if (error.xform) current_ = layers_.at(error.layer).xform(*error.xform);
            throw PlacedError(file, line_at(current_.offset_debug()), error.what());
        } catch (const Error& error) {
            throw PlacedError(file, line_at(current_.offset_debug()), error.what());
        }
        for (const LayerNodes& nodes : layers_) read_.layers.push_back(places_of(nodes));
        return std::move(read_);
    }

    Genome& read_unchecked(pugi::xml_node root, Dialect dialect) {
        Genome& genome = flame_.genome;
        current_ = root;
        rules_ = ReadingRules::of(root, dialect);
        flame_.dialect = name_of(rules_.dialect);
        read_flame_settings(root);
        note(unsupported_features(genome, rules_), false);
        note(misspelt_settings(root), false);
        add_layer({});
        read_children(root, genome.extras);
        current_ = root;
        apply_solo(attribute_in(root, "soloxform"));
        finish_layer();
        for (layer_ = 1; layer_ < layers_.size(); ++layer_) {
            genome.more_layers.emplace_back().palette_mode = defaults_of(rules_.dialect).palette_mode;
            const LayerInFront in_front(genome, layer_);
            read_layer(nodes().element);
            finish_layer();
        }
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

    static LayerPlaces places_of(const LayerNodes& nodes) {
        LayerPlaces places;
        if (nodes.element) places.element = offset_of(nodes.element);
        for (std::size_t i = 0; i < nodes.xforms.size(); ++i)
            std::ranges::transform(nodes.xforms.at(i), std::back_inserter(places.xforms.at(i)), offset_of);
        std::ranges::transform(nodes.palettes, std::back_inserter(places.palettes), offset_of);
        return places;
    }

    LayerNodes& nodes() { return layers_[layer_]; }

    void read_flame_settings(pugi::xml_node root) {
        Genome& genome = flame_.genome;
        std::optional<MotionCurves> listed = take_listed_curves(root);
        genome = read_settings(root, rules_, flame_.warnings);
        if (!rules_.is_strict && has_enabled_curve(genome.extras)) {
            const Attribute zoom = attribute_in(root, "cam_zoom");
            const bool has_zoom = rules_.dialect == Dialect::jwildfire && !zoom.is_blank();
            genome.motion_curves =
                take_curves(genome.extras, flame_curve_names(genome, has_zoom ? zoom.number() : 1));
            genome.layer.motion_curves = take_curves(genome.extras, palette_curve_names());
        }
        if (listed) genome.motion_curves = std::move(*listed);
    }

    void add_layer(pugi::xml_node element) {
        check_layer_count(layers_.size() + 1);
        layers_.push_back({element});
        // Fractorium takes a palette at its own length, where flam3 blends across what is missing.
        if (rules_.dialect == Dialect::fractorium) layers_.back().palette = PaletteReader(0);
    }

    void finish_layer() {
        flame_.genome.trim_xaos();
        imply_variations();
        if (rules_.dialect != Dialect::flam3 && validation_ == Validation::done)
            open_dead_ends(flame_.genome);
    }

    void imply_variations() {
        Genome& genome = flame_.genome;
        const bool has_z = makes_z(genome);
        for (std::size_t i = 0; i < count_xforms(genome); ++i) {
            if (!nodes().xform(i).child(extension::variations))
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

    // What is not known goes into the extras.
    void read_children(pugi::xml_node parent, Extras& extras) {
        for (const pugi::xml_node child : parent.children()) {
            current_ = child;
            child.type() == pugi::node_element ? read_element(child, extras) : keep_node(child, extras);
        }
    }

    void read_layer(pugi::xml_node node) {
        Genome& genome = flame_.genome;
        current_ = node;
        read_layer_settings(node, rules_, genome);
        // A layer has the same kinds of attributes that we lack as an xform has.
        Xform holder;
        holder.extras = genome.layer.extras;
        note(unsupported_features(holder, rules_), false);
        read_children(node, genome.layer.extras);
    }

    void add_xform(pugi::xml_node node, XformList list) {
        Genome& genome = flame_.genome;
        check_xform_count(++xforms_);
        std::optional<MotionCurves> listed = take_listed_curves(node);
        Xform xform = read_xform(node, count_xforms(genome), list == XformList::final, rules_);
        check_variation_count(xform.variations.size(), variations_ += xform.variations.size());
        if (!rules_.is_strict && has_enabled_curve(xform.extras))
            xform.motion_curves = take_curves(xform.extras, xform_curve_names(xform, list));
        if (listed) xform.motion_curves = std::move(*listed);
        if (list == XformList::background) xform.xaos.clear();
        note(unknown_variations(xform), true);
        append_warnings(xform, flame_.warnings);
        note(unsupported_features(xform, rules_), false);
        for (const pugi::xml_node child : node.children()) note(unknown_elements(child), false);
        xforms_in(genome, list).push_back(std::move(xform));
        nodes().in(list).push_back(node);
    }

    void read_element(pugi::xml_node node, Extras& extras) {
        Genome& genome = flame_.genome;
        const std::string_view name = node.name();
        if (const std::optional<XformList> list = list_of(name)) {
            add_xform(node, *list);
        } else if (name == "symmetry" && rules_.dialect < Dialect::fractorium) {
            const int kind = Attribute("kind", node.attribute("kind").value()).integer();
            if (kind == 0)
                flame_.warnings.emplace_back("symmetry kind 0 is a random one in flam3; using none");
            genome.add_symmetry(kind);
            std::vector<pugi::xml_node>& own = nodes().in(XformList::regular);
            check_xform_count(xforms_ += genome.xforms.size() - own.size());
            own.resize(genome.xforms.size(), node);
        } else if (name == "layer" || name == extension::layer) {
            // The first layer also has whatever lies in no layer. The others wait until it is whole.
            layers_[0].element ? add_layer(node) : read_layer(layers_[0].element = node);
        } else if (is_palette_element(name)) {
            read_palette(node);
        } else {
            note(unknown_elements(node), false);
            keep_node(node, extras);
        }
    }

    void read_palette(pugi::xml_node node) {
        nodes().palettes.push_back(node);
        if (node.attribute("index0") || node.attribute("index1")) read_.has_numbered_palette = true;
        if (nodes().palette.read(node)) return;
        for (const pugi::xml_node child : node.children()) nodes().whole_palette.read(child);
    }

    // As in flam3, a number wins over colours, and `hue` turns a numbered palette only.
    void choose_palette(pugi::xml_node root) {
        Genome& genome = flame_.genome;
        const LayerInFront in_front(genome, layer_);
        const Attribute number = attribute_in(root, "palette");
        if (std::optional<Palette> whole = nodes().whole_palette.finish()) {
            genome.palette = std::move(*whole);
        } else if (layer_ == 0 && !number.is_blank() && number.integer() != -1) {
            read_.has_numbered_palette = true;
            const Attribute hue = attribute_in(root, "hue");
            genome.palette = numbered_palette(number.integer(), hue.is_blank() ? 0 : hue.number());
            std::erase_if(genome.extras.attributes,
                          [](const auto& extra) { return equals_ignoring_case(extra.first, "hue"); });
        } else if (std::optional<Palette> palette = nodes().palette.finish()) {
            genome.palette = std::move(*palette);
        } else if (!genome.xforms.empty()) {
            flame_.warnings.push_back(
                fmt::format("{} has no palette; using white",
                            layer_ == 0 ? "the flame" : fmt::format("layer {}", layer_)));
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
    Validation validation_ = Validation::done;
    ReadFlame read_;
    Flame& flame_ = read_.flame;
    pugi::xml_node current_;  // Whose line an error names.
    std::deque<LayerNodes> layers_;
    std::size_t layer_ = 0;  // The one that is being read.
    std::set<std::string> noted_;
    std::size_t xforms_ = 0, variations_ = 0;
    std::size_t counted_ = 0, lines_ = 0;  // The text whose lines were last counted, and their number.
};

}  // namespace

ReadFlame read_flame(std::string_view text, std::string_view file, std::size_t line, Dialect dialect,
                     Validation validation) {
    const auto source = std::make_shared<const std::string>(mended_markup(text));
    pugi::xml_document document;
    if (const pugi::xml_parse_result parsed = parse_xml(*source, document); !parsed) {
        throw PlacedError(file,
                          line + count_lines(source->substr(0, static_cast<std::size_t>(parsed.offset))),
                          "malformed XML: " + lower_case(parsed.description()));
    }
    const pugi::xml_node root = document.document_element();
    ReadFlame read = FlameReader(*source, line).read(root, file, dialect, validation);
    // JWildfire does not read such layers, so the flame is better written afresh.
    Genome& genome = read.flame.genome;
    if (genome.dialect != Dialect::jwildfire || !root.child(extension::layer)) genome.source = {source};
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
