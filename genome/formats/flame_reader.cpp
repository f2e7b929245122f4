#include "genome/formats/flame_reader.h"

#include <set>

#include "base/parse.h"
#include "genome/formats/dialect.h"
#include "genome/formats/extensions.h"
#include "genome/formats/palette_reader.h"
#include "genome/formats/source.h"
#include "genome/formats/values.h"
#include "genome/formats/xform_reader.h"
#include "genome/validate.h"

namespace flambeau::formats {
namespace {

class FlameReader {
public:
    FlameReader(std::string_view text, std::string_view file, std::size_t line, Dialect dialect)
        : text_(text), file_(file), dialect_(dialect) {
        flame_.line = line;
    }

    Flame read() {
        pugi::xml_document document;
        const auto parse = [&](std::string_view text) {
            return document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_comments,
                                        pugi::encoding_utf8);
        };
        pugi::xml_parse_result parsed = parse(text_);
        if (parsed.status == pugi::status_bad_attribute) parsed = parse(with_legal_names(text_));
        if (!parsed)
            throw PlacedError(file_, line_at(parsed.offset),
                              "malformed XML: " + lower_case(parsed.description()));
        const pugi::xml_node root = document.document_element();
        try {
            read_root(root);
            current_ = root;
            validate(flame_.genome);
        } catch (const GenomeError& error) {
            if (error.xform) current_ = node_of_xform(*error.xform);
            throw PlacedError(file_, line_at(current_.offset_debug()), error.what());
        } catch (const Error& error) {
            throw PlacedError(file_, line_at(current_.offset_debug()), error.what());
        }
        return std::move(flame_);
    }

private:
    std::size_t line_at(std::ptrdiff_t offset) const {
        return flame_.line + count_lines(text_.substr(0, static_cast<std::size_t>(offset)));
    }

    pugi::xml_node node_of_xform(std::size_t index) const {
        return index < xform_nodes_.size() ? xform_nodes_[index]
                                           : final_nodes_.at(index - xform_nodes_.size());
    }

    void read_root(pugi::xml_node root) {
        Genome& genome = flame_.genome;
        current_ = root;
        for (const pugi::xml_attribute given : root.attributes()) {
            const Attribute attribute(given);
            if (!read_attribute(attribute))
                genome.extras.attributes.emplace_back(attribute.name, attribute.value);
        }
        flame_.dialect = dialect_ == Dialect::flam3 ? "flam3" : detect_dialect(genome.extras);
        note_features(genome.extras);

        read_children(root);
        if (layers_ > 1) note({"layers"}, false);
        current_ = root;
        choose_palette(root);
        genome.trim_xaos();
        for (std::size_t i = 0; i < genome.xforms.size(); ++i) {
            if (solo_ >= 0 && std::cmp_not_equal(i, solo_)) genome.xforms[i].opacity = 0;
        }
    }

    void read_children(pugi::xml_node parent) {
        for (const pugi::xml_node child : parent.children()) {
            current_ = child;
            if (child.type() == pugi::node_element) read_element(child);
            if (child.type() == pugi::node_comment) keep_element(child, flame_.genome.extras);
        }
    }

    // The first layer's content becomes the flame's own. The rest is kept, under a name that no program
    // draws.
    void read_layer(pugi::xml_node node) {
        if (++layers_ == 1 && std::string_view(node.name()) != extension::layer) {
            read_children(node);
            pugi::xml_document shell;
            pugi::xml_node copy = shell.append_child(extension::layer);
            for (const pugi::xml_attribute attribute : node.attributes()) copy.append_copy(attribute);
            keep_element(copy, flame_.genome.extras);
            return;
        }
        node.set_name(extension::layer);
        keep_element(node, flame_.genome.extras);
    }

    bool read_attribute(const Attribute& attribute) {
        std::string_view name = attribute.name;
        if (name == "oversample") name = "supersample";
        if (name == "interpolation_space") name = "interpolation_type";
        if (name == "name") {
            flame_.genome.name = attribute.value;
        } else if (name == extension::version_attribute) {
            if (attribute.integer() > extension::version)
                attribute.reject("this flame needs a later version of Flambeau");
        } else if (name == "palette") {
            if (!attribute.is_blank()) attribute.read(palette_number_);
        } else if (name == "soloxform") {
            if (!attribute.is_blank()) attribute.read(solo_);
        } else {
            bool known = false;
            for_each_flame_field(flame_.genome,
                                 [&](std::string_view field_name, auto& field, Range /*range*/) {
                                     if (field_name != name) return;
                                     known = true;
                                     if (!attribute.is_blank()) read_field(attribute, field);
                                 });
            return known;
        }
        return true;
    }

    template <class Field>
    void read_field(const Attribute& attribute, Field& field) {
        if constexpr (std::is_enum_v<Field>) {
            constexpr auto names = names_of(Field{});
            const auto found = std::ranges::find(names, lower_case(trimmed(attribute.value)));
            if (found != names.end()) {
                field = static_cast<Field>(found - names.begin());
            } else {
                flame_.warnings.push_back(fmt::format("unknown {} \"{:.40}\"; using {}, as flam3 does",
                                                      attribute.name, attribute.value, names[0]));
            }
        } else {
            attribute.read(field);
        }
    }

    void read_element(pugi::xml_node node) {
        Genome& genome = flame_.genome;
        const std::string_view name = node.name();
        if (name == "xform" || name == "finalxform" || name == extension::final_xform) {
            const std::size_t position = genome.xforms.size() + genome.final_xforms.size();
            check_xform_count(position + 1);
            Xform xform = read_xform(node, position);
            note(unknown_variations(xform.extras), true);
            note_features(xform.extras);
            (name == "xform" ? genome.xforms : genome.final_xforms).push_back(std::move(xform));
            (name == "xform" ? xform_nodes_ : final_nodes_).push_back(node);
        } else if (name == "symmetry") {
            const int kind = Attribute("kind", node.attribute("kind").value()).integer();
            if (kind == 0)
                flame_.warnings.emplace_back("symmetry kind 0 is a random one in flam3; using none");
            genome.add_symmetry(kind);
            xform_nodes_.resize(genome.xforms.size(), node);
        } else if (name == "layer" || name == extension::layer) {
            read_layer(node);
        } else if (name == extension::palette) {
            for (const pugi::xml_node child : node.children()) whole_palette_.read(child);
        } else if (!palette_.read(node)) {
            keep_element(node, genome.extras);
        }
    }

    // As in flam3, a number wins over colours, and `hue` turns a numbered palette only.
    void choose_palette(pugi::xml_node root) {
        Genome& genome = flame_.genome;
        if (std::optional<Palette> whole = whole_palette_.finish()) {
            genome.palette = std::move(*whole);
        } else if (palette_number_ != -1) {
            const Attribute hue("hue", root.attribute("hue").value());
            genome.palette = numbered_palette(palette_number_, hue.is_blank() ? 0 : hue.number());
            std::erase_if(genome.extras.attributes, [](const auto& extra) { return extra.first == "hue"; });
        } else if (std::optional<Palette> palette = palette_.finish()) {
            genome.palette = std::move(*palette);
        } else {
            flame_.warnings.emplace_back("the flame has no palette; using white");
        }
    }

    void note_features(const Extras& extras) {
        if (dialect_ != Dialect::flam3) note(foreign_features(extras, flame_.dialect), false);
    }

    void note(const std::vector<std::string>& names, bool are_variations) {
        std::size_t line = 0;
        for (const std::string& name : names) {
            if (!noted_.insert(name).second) continue;
            if (line == 0) line = line_at(current_.offset_debug());
            flame_.unsupported.push_back({name, are_variations, line});
        }
    }

    std::string_view text_, file_;
    Dialect dialect_;
    Flame flame_;
    pugi::xml_node current_;  // Whose line an error names.
    std::vector<pugi::xml_node> xform_nodes_, final_nodes_;
    std::set<std::string> noted_;
    PaletteReader palette_{flam3_palette_size};
    PaletteReader whole_palette_{0};
    int layers_ = 0;
    int palette_number_ = -1;
    int solo_ = -1;
};

}  // namespace

Flame read_flame(std::string_view text, std::string_view file, std::size_t line, Dialect dialect) {
    return FlameReader(text, file, line, dialect).read();
}

}  // namespace flambeau::formats
