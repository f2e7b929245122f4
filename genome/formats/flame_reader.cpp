#include <set>

#include "base/encoding.h"
#include "base/files.h"
#include "base/parse.h"
#include "genome/formats/dialect.h"
#include "genome/formats/flame_file.h"
#include "genome/formats/palette_reader.h"
#include "genome/formats/source.h"
#include "genome/formats/values.h"
#include "genome/formats/xform_reader.h"
#include "genome/validate.h"

namespace flambeau {
namespace formats {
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
            return document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        };
        pugi::xml_parse_result parsed = parse(text_);
        if (parsed.status == pugi::status_bad_attribute) parsed = parse(with_legal_names(text_));
        if (!parsed)
            throw PlacedError(file_, line_at(parsed.offset),
                              "malformed XML: " + lower_case(parsed.description()));
        const pugi::xml_node root = document.document_element();
        try {
            read_flame(root);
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

    void read_flame(pugi::xml_node root) {
        Genome& genome = flame_.genome;
        current_ = root;
        for (const pugi::xml_attribute given : root.attributes()) {
            const Attribute attribute(given);
            if (!read_attribute(attribute))
                genome.extras.attributes.emplace_back(attribute.name, attribute.value);
        }
        flame_.dialect = dialect_ == Dialect::flam3 ? "flam3" : detect_dialect(genome.extras);
        note_features(genome.extras);

        const pugi::xml_node layer = root.child("layer");
        if (layer.next_sibling("layer")) note({"layers"}, false);
        for (const pugi::xml_node child : (layer ? layer : root).children()) {
            current_ = child;
            if (child.type() == pugi::node_element) read_element(child);
        }
        current_ = root;
        choose_palette(root);
        for (std::size_t i = 0; i < genome.xforms.size(); ++i) {
            if (solo_ >= 0 && std::cmp_not_equal(i, solo_)) genome.xforms[i].opacity = 0;
        }
    }

    bool read_attribute(const Attribute& attribute) {
        std::string_view name = attribute.name;
        if (name == "oversample") name = "supersample";
        if (name == "interpolation_space") name = "interpolation_type";
        if (name == "name") {
            flame_.genome.name = attribute.value;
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
        if (name == "xform" || name == "finalxform") {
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
        } else if (!palette_.read(node)) {
            keep_element(node, genome.extras);
        }
    }

    // As in flam3, a number wins over colours, and `hue` turns a numbered palette only.
    void choose_palette(pugi::xml_node root) {
        Genome& genome = flame_.genome;
        if (palette_number_ != -1) {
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
    PaletteReader palette_;
    int palette_number_ = -1;
    int solo_ = -1;
};

void refuse_binary(std::string_view head, std::string_view file) {
    if (!is_utf16(head) && head.find('\0') != std::string_view::npos) {
        throw PlacedError(file, 1, "this is not a flame file: it is not text");
    }
}

constexpr std::size_t head_bytes = 256;

}  // namespace
}  // namespace formats

struct FlameFile::Content {
    std::string name, text;
    std::vector<formats::FlameSpan> flames;
};

FlameFile::FlameFile(std::string text, std::string name) {
    formats::refuse_binary(std::string_view(text).substr(0, formats::head_bytes), name);
    Content content{std::move(name), to_utf8(std::move(text)), {}};
    content.flames = formats::find_flames(content.text, content.name);
    content_ = std::make_shared<const Content>(std::move(content));
}

FlameFile FlameFile::open(const std::filesystem::path& path) {
    std::error_code error;
    if (std::filesystem::file_size(path, error) <= formats::max_file_bytes) {
        formats::refuse_binary(peek_file(path, formats::head_bytes), path.string());
    }
    return {read_file(path, formats::max_file_bytes), path == "-" ? "<stdin>" : path.string()};
}

const std::string& FlameFile::name() const {
    return content_->name;
}

std::size_t FlameFile::size() const {
    return content_->flames.size();
}

Flame FlameFile::read(std::size_t index, Dialect dialect) const {
    if (index >= size()) {
        throw Error(fmt::format("{}: there is no flame {}: the file holds {}, counted from 0", name(), index,
                                size()));
    }
    const formats::FlameSpan& span = content_->flames[index];
    const std::string_view text = std::string_view(content_->text).substr(span.begin, span.end - span.begin);
    return formats::FlameReader(text, name(), span.line, dialect).read();
}

}  // namespace flambeau
