// The genome is written afresh before and after its edits, and what differs between the two is changed in the
// source. A tag that does not then read back as it should is replaced whole.
#include "genome/formats/source_editor.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "base/join.h"
#include "base/parse.h"
#include "genome/formats/dialect.h"
#include "genome/formats/extensions.h"
#include "genome/formats/flame_reader.h"
#include "genome/formats/flame_writer.h"
#include "genome/formats/markup.h"
#include "genome/formats/text_edits.h"
#include "genome/formats/values.h"
#include "genome/formats/xml_tree.h"
#include "genome/layers.h"

namespace flambeau::formats {
namespace {

// Attributes that are read into one value. When one of them changes, all are as we would write them.
constexpr std::array<std::string_view, 8> related_attributes{"rotate angle",
                                                             "cam_perspective cam_persp cam_dist",
                                                             "scale cam_zoom",
                                                             "zoom cam_zoom",
                                                             "interpolation_type interpolation_space",
                                                             "supersample oversample",
                                                             "opacity plotmode",
                                                             "symmetry color_speed animate"};

using Values = std::map<std::string, std::string_view>;

Values values_in(pugi::xml_node node) {
    Values values;
    for (const pugi::xml_attribute attribute : node.attributes())
        values[key_of(attribute.name())] = attribute.value();
    return values;
}

void add_change(std::string_view name, const Values& values, AttributeChanges& changes) {
    const auto found = values.find(key_of(name));
    changes.emplace_back(name,
                         found == values.end() ? std::nullopt : std::optional<std::string>(found->second));
}

AttributeChanges changes_between(pugi::xml_node before, pugi::xml_node after) {
    const Values old_values = values_in(before);
    const Values values = values_in(after);
    AttributeChanges changes;
    for (const pugi::xml_attribute attribute : after.attributes()) {
        const auto old = old_values.find(key_of(attribute.name()));
        if (old == old_values.end() || old->second != attribute.value())
            add_change(attribute.name(), values, changes);
    }
    for (const auto& old : old_values) {
        if (!values.contains(old.first)) add_change(old.first, values, changes);
    }
    AttributeChanges all;
    for (const std::string_view related : related_attributes) {
        const std::vector<std::string_view> names = split(related);
        if (std::ranges::any_of(
                changes, [&](const auto& change) { return std::ranges::count(names, change.first) != 0; })) {
            for (const std::string_view name : names) add_change(name, values, all);
        }
    }
    all.insert(all.end(), changes.begin(), changes.end());
    return all;
}

std::string children_of(pugi::xml_node node) {
    std::string text;
    for (const pugi::xml_node child : node.children()) text += printed(child, pugi::format_raw);
    return text;
}

std::string text_of(pugi::xml_node node) {
    return std::string(trimmed(printed(node)));
}

// What is written as it stands needs no checking, and may be read in another order.
Genome without_extras(Genome genome) {
    drop_extras(genome);
    return genome;
}

bool are_alike(const Xform& a, const Xform& b) {
    return a.affine == b.affine && a.variations == b.variations && a.post == b.post && a.color == b.color;
}

// For each xform, the place of the one that it was, or none. Edited ones are paired in order with those left.
std::vector<std::size_t> origins_of(const std::vector<Xform>& xforms, const std::vector<Xform>& originals) {
    std::vector<std::size_t> origins(xforms.size(), not_found);
    std::set<std::size_t> left;
    for (std::size_t i = 0; i < originals.size(); ++i) {
        if (i < xforms.size() && are_alike(xforms[i], originals[i])) {
            origins[i] = i;
        } else {
            left.insert(i);
        }
    }
    for (const bool must_be_alike : {true, false}) {
        for (std::size_t i = 0; i < xforms.size(); ++i) {
            if (origins[i] != not_found) continue;
            const auto found = std::ranges::find_if(left, [&](std::size_t place) {
                return !must_be_alike || are_alike(xforms[i], originals[place]);
            });
            if (found != left.end()) origins[i] = left.extract(found).value();
        }
    }
    return origins;
}

// A genome as we would write it.
struct WrittenFlame {
    explicit WrittenFlame(const Genome& genome)
        : flame(document.append_child("flame")),
          layers(split_layers(genome)),
          nodes(write_flame(flame, genome)) {}

    pugi::xml_document document;
    pugi::xml_node flame;
    std::vector<Genome> layers;
    std::vector<WrittenLayer> nodes;
};

// One list of xforms of one layer.
struct ListPlace {
    std::size_t layer;
    XformList list;

    const auto& in(const auto& layers) const {
        return layers[layer].xforms.at(static_cast<std::size_t>(list));
    }
};

// The genome has as many layers as its source.
class SourceEditor {
public:
    SourceEditor(std::string_view source, const ReadFlame& original, const Genome& genome,
                 bool writes_palette)
        : source_(source),
          original_(original),
          genome_(genome),
          writes_palettes_(writes_palette),
          before_(original.flame.genome),
          after_(genome) {}

    std::optional<std::string> run() {
        const std::vector<Genome> wanted = layers_in(fresh_xml(genome_));
        for (int round = 0; round < 3; ++round) {
            std::string text = edited();
            const std::vector<Genome> found = layers_in(text);
            if (found == wanted) return text;
            if (!marks_unlike_xforms(found, wanted)) break;
            replaces_settings_ =
                replaces_settings_ || round > 0 || flame_settings(found[0]) != flame_settings(wanted[0]);
        }
        return std::nullopt;
    }

private:
    static std::vector<Genome> layers_in(std::string_view text) {
        return split_layers(without_extras(read_flame(text, {}, 1, Dialect::automatic).flame.genome));
    }

    static Genome flame_settings(Genome genome) {
        for (const XformList list : xform_lists) xforms_in(genome, list).clear();
        return genome;
    }

    // Returns false if they are not as many.
    bool marks_unlike_xforms(const std::vector<Genome>& found, const std::vector<Genome>& wanted) {
        for (std::size_t layer = 0; layer < std::min(found.size(), wanted.size()); ++layer) {
            for (const XformList list : xform_lists) {
                const std::vector<Xform>& xforms = xforms_in(found[layer], list);
                const std::vector<Xform>& others = xforms_in(wanted[layer], list);
                if (xforms.size() != others.size()) return false;
                for (std::size_t i = 0; i < xforms.size(); ++i) {
                    if (xforms[i] != others[i]) replaced_.emplace(layer, list, i);
                }
            }
        }
        return found.size() == wanted.size();
    }

    const Genome& old() const { return original_.flame.genome; }
    std::string_view element_at(std::size_t offset) const { return whole_element(source_, offset); }

    bool writes_palette(std::size_t layer) const {
        return writes_palettes_ || after_.layers[layer].palette != before_.layers[layer].palette;
    }

    std::string edited() const {
        TextEdits edits(source_);
        const std::string_view tag = opening_tag(source_, 0);
        edits.replace(tag, with_attributes(tag, settings_changes(tag)));
        for (std::size_t layer = 0; layer < after_.layers.size(); ++layer) edit_layer(layer, tag, edits);
        const std::vector<std::string>& elements = genome_.extras.elements;
        for (std::size_t i = old().extras.elements.size(); i < elements.size(); ++i)
            edits.replace(source_.substr(source_.rfind("</"), 0), elements[i] + '\n');
        return edits.result();
    }

    // What is added goes after the last of the layer's xforms, or else after `last`.
    void edit_layer(std::size_t layer, std::string_view last, TextEdits& edits) const {
        const LayerPlaces& places = original_.layers[layer];
        const WrittenLayer& fresh = after_.nodes[layer];
        if (places.element) {
            const std::string_view tag = opening_tag(source_, *places.element);
            edits.replace(tag,
                          with_attributes(tag, changes_between(before_.nodes[layer].element, fresh.element)));
            if (!tag.ends_with("/>")) last = tag;
        }
        for (const XformList list : xform_lists) last = place_xforms({layer, list}, last, edits);
        if (!writes_palette(layer)) return;
        for (const std::size_t offset : places.palettes) edits.erase(element_at(offset));
        std::vector<std::string> texts(fresh.palettes.size());
        std::ranges::transform(fresh.palettes, texts.begin(), text_of);
        edits.insert_after(last, join(texts, "\n"));
    }

    AttributeChanges settings_changes(std::string_view tag) const {
        const Values values = values_in(after_.flame);
        AttributeChanges changes;
        if (replaces_settings_ || changes_zoom_curves(tag)) {
            for (const AttributeText& attribute : attributes_in(tag)) {
                const std::string key = key_of(attribute.name);
                if (key != "soloxform" && key != "palette" && key != "hue") add_change(key, values, changes);
            }
            for (const pugi::xml_attribute attribute : after_.flame.attributes())
                add_change(attribute.name(), values, changes);
        } else {
            changes = changes_between(before_.flame, after_.flame);
            keep_zoom(tag, changes);
        }
        for (const char* const name : {"palette", "hue"}) {
            if (writes_palette(0)) add_change(name, values, changes);
        }
        if (values.contains(extension::version_attribute))
            add_change(extension::version_attribute, values, changes);
        return changes;
    }

    // JWildfire's curves of the scale are written for a `cam_zoom` of 1. Reading back would not show a
    // mismatch, since our own list of curves overrules them.
    bool changes_zoom_curves(std::string_view tag) const {
        const auto is_zoom = [](const AttributeText& attribute) {
            return attribute.name == "cam_zoom" && parse_number<double>(attribute.value) != 1;
        };
        const auto is_of_scale = [](const MotionCurve& curve) { return curve.path.starts_with("scale"); };
        return genome_.dialect == Dialect::jwildfire && std::ranges::any_of(attributes_in(tag), is_zoom) &&
               std::ranges::any_of(genome_.motion_curves, is_of_scale) &&
               !after_.flame.attribute(extension::motion_curves).empty() &&
               !changes_between(before_.flame, after_.flame).empty();
    }

    // JWildfire's users set their zoom apart from the scale, and we hold only the product.
    void keep_zoom(std::string_view tag, AttributeChanges& changes) const {
        const std::vector<AttributeText> attributes = attributes_in(tag);
        const auto given = std::ranges::find(attributes, "cam_zoom", &AttributeText::name);
        const double scale = genome_.camera.scale;
        if (genome_.dialect != Dialect::jwildfire || given == attributes.end() || scale == old().camera.scale)
            return;
        const double zoom = parse_number<double>(given->value).value_or(1);
        const bool is_exact = scale / zoom * zoom == scale;
        changes.emplace_back("scale", fmt::format("{}", is_exact ? scale / zoom : scale));
        changes.emplace_back("cam_zoom", is_exact ? given->value : "1.0");
    }

    // Puts the xforms where the originals were. Returns the last such place, or else `anchor`, after which
    // any more are put.
    std::string_view place_xforms(ListPlace place, std::string_view anchor, TextEdits& edits) const {
        const std::vector<Xform>& xforms = xforms_in(after_.layers[place.layer], place.list);
        const std::vector<Xform>& originals = xforms_in(before_.layers[place.layer], place.list);
        const std::vector<std::size_t>& offsets = place.in(original_.layers);
        const std::vector<std::size_t> origins = origins_of(xforms, originals);
        std::vector<std::string> elements;
        for (std::size_t i = 0; i < xforms.size();) {
            const std::string_view own = origins[i] == not_found ? "" : element_at(offsets[origins[i]]);
            if (!own.starts_with("<symmetry")) {
                elements.push_back(xform_text(own, place, origins[i], i));
                ++i;
                continue;
            }
            // One element stands for all the xforms that it adds.
            const auto added = std::ranges::equal_range(offsets, offsets[origins[i]]);
            const std::span old_run =
                std::span(originals).subspan(added.begin() - offsets.begin(), added.size());
            const bool is_kept = !replaced_.contains({place.layer, place.list, i}) &&
                                 i + added.size() <= xforms.size() &&
                                 std::ranges::equal(old_run, std::span(xforms).subspan(i, added.size()));
            elements.push_back(is_kept ? std::string(own) : text_of(place.in(after_.nodes)[i]));
            i += is_kept ? added.size() : 1;
        }
        std::size_t next = 0;
        for (const std::size_t offset : std::set(offsets.begin(), offsets.end())) {
            if (next == elements.size()) {
                edits.erase(element_at(offset));
            } else {
                edits.replace(anchor = element_at(offset), elements[next++]);
            }
        }
        for (; next < elements.size(); ++next) edits.insert_after(anchor, elements[next]);
        return anchor;
    }

    // `own` is the text of the xform that it was, if any.
    std::string xform_text(std::string_view own, ListPlace place, std::size_t origin,
                           std::size_t index) const {
        const pugi::xml_node fresh = place.in(after_.nodes)[index];
        if (own.empty() || replaced_.contains({place.layer, place.list, index})) return text_of(fresh);
        const pugi::xml_node before = place.in(before_.nodes)[origin];
        if (children_of(before) != children_of(fresh) || std::string_view(before.name()) != fresh.name())
            return text_of(fresh);
        const std::string_view tag = opening_tag(own, 0);
        return with_attributes(tag, changes_between(before, fresh)).append(own.substr(tag.size()));
    }

    std::string_view source_;
    const ReadFlame& original_;
    const Genome& genome_;
    bool writes_palettes_;
    WrittenFlame before_, after_;
    bool replaces_settings_ = false;
    std::set<std::tuple<std::size_t, XformList, std::size_t>>
        replaced_;  // The xforms that are written afresh.
};

std::string with_flame_attributes(std::string_view source, const AttributeChanges& changes) {
    const std::string_view tag = opening_tag(source, 0);
    return with_attributes(tag, changes).append(source.substr(tag.size()));
}

// `soloxform` hides the opacities of the other xforms, so it stays only while one xform alone is shown.
std::string with_solo_followed(std::string_view source, const ReadFlame& original, const Genome& genome) {
    const std::vector<Xform>& old = original.flame.genome.xforms;
    const auto shows = [](const Xform& xform) { return xform.opacity != 0; };
    if (std::ranges::equal(genome.xforms, old, {}, &Xform::opacity, &Xform::opacity))
        return std::string(source);
    const auto shown = std::ranges::find_if(genome.xforms, shows);
    const auto was_shown = std::ranges::find_if(old, shows);
    const bool stays = std::ranges::count_if(genome.xforms, shows) == 1 && was_shown != old.end() &&
                       are_alike(*shown, *was_shown) && shown->opacity == was_shown->opacity;
    return with_flame_attributes(
        source,
        {{"soloxform", stays ? std::optional(std::to_string(shown - genome.xforms.begin())) : std::nullopt}});
}

std::optional<std::string> edited(const std::string& source, const Genome& genome,
                                  bool writes_palette_out) try {
    const ReadFlame original = read_flame(source, {}, 1, Dialect::automatic);
    const Genome& old = original.flame.genome;
    const bool writes_palette = writes_palette_out && original.has_numbered_palette;
    if (old.dialect != genome.dialect || count_layers(old) != count_layers(genome)) return std::nullopt;
    if (old == genome && !writes_palette) return source;
    if (old.extras.elements.size() > genome.extras.elements.size() ||
        !std::ranges::equal(old.extras.elements,
                            std::span(genome.extras.elements).first(old.extras.elements.size())))
        return std::nullopt;
    if (!original.has_solo) return SourceEditor(source, original, genome, writes_palette).run();
    const std::string followed = with_solo_followed(source, original, genome);
    ReadFlame again = read_flame(followed, {}, 1, Dialect::automatic);
    if (again.has_solo) again.flame.genome = old;
    return SourceEditor(followed, again, genome, writes_palette).run();
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace

std::optional<std::string> edited_source(const Genome& genome, bool writes_palette_out) {
    if (!genome.source.xml) return std::nullopt;
    const std::string& source = *genome.source.xml;
    if (std::optional<std::string> text = edited(source, genome, writes_palette_out)) return text;
    // It may have been read in a dialect that was asked for.
    return edited(with_flame_attributes(source, {{extension::dialect, std::string(name_of(genome.dialect))},
                                                 {extension::version_attribute, "1"}}),
                  genome, writes_palette_out);
}

}  // namespace flambeau::formats
