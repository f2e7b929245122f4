#include "genome/formats/surroundings.h"

#include <algorithm>

#include "base/join.h"
#include "base/parse.h"
#include "genome/formats/markup.h"
#include "genome/formats/mending.h"
#include "genome/formats/values.h"
#include "genome/formats/xml_tree.h"

namespace flambeau::formats {
namespace {

constexpr std::string_view flame_place = "flambeau_flame";

std::string outline_of(Gaps gaps) {
    return join(gaps, fmt::format("<{}/>", flame_place));
}

bool is_flame(pugi::xml_node node) {
    return node.name() == flame_place;
}

// Returns whether it had any.
bool remove_flames(pugi::xml_node parent) {
    std::vector<pugi::xml_node> flames;
    parent.find_node([&](pugi::xml_node node) {
        if (is_flame(node)) flames.push_back(node);
        return false;
    });
    for (const pugi::xml_node flame : flames) flame.parent().remove_child(flame);
    return !flames.empty();
}

void keep_nodes(pugi::xml_node document, Extras& extras) {
    for (const pugi::xml_node top : document.children()) {
        if (is_flame(top)) continue;
        if (!remove_flames(top)) {
            keep_node(top, extras);
            continue;
        }
        for (const pugi::xml_attribute attribute : top.attributes())
            extras.attributes.emplace_back(attribute.name(), attribute.value());
        for (const pugi::xml_node child : top.children()) keep_node(child, extras);
    }
}

// A forum's post, or files that were cut or joined by hand. All but a root's tags is kept as text.
void keep_as_text(std::string_view gap, Extras& extras) {
    std::string text;
    for (std::size_t at = 0; at < gap.size();) {
        const std::size_t begin = std::min(gap.find('<', at), gap.size());
        text += gap.substr(at, begin - at);
        if (begin == gap.size()) break;
        const std::string_view rest = gap.substr(begin, 4096);
        const std::string_view name = leading_name(rest.substr(rest.starts_with("</") ? 2 : 1));
        const std::size_t end =
            equals_ignoring_case(name, "flames") || rest.starts_with("<?xml") ? tag_end(rest, 0) : 0;
        const bool is_markup = end != 0 && end != std::string_view::npos;
        if (!is_markup) text += '<';
        at = begin + (is_markup ? end : 1);
        if (pugi::xml_document root; is_markup && !name.empty()) {
            parse_xml(mended_markup(rest.substr(0, end)), root);
            for (const pugi::xml_attribute attribute : root.first_child().attributes())
                extras.attributes.emplace_back(attribute.name(), attribute.value());
        }
    }
    pugi::xml_document document;
    parse_xml(escaped_text(text), document, pugi::parse_fragment);
    for (const pugi::xml_node node : document.children()) keep_node(node, extras);
}

}  // namespace

bool is_document(Gaps gaps) {
    const std::string outline = outline_of(gaps);
    pugi::xml_document document;
    if (!parse_xml(outline, document, pugi::parse_fragment)) return false;
    const auto is_content = [](pugi::xml_node node) { return node.type() != pugi::node_comment; };
    return std::ranges::count_if(document.children(), is_content) == 1 &&
           outline.find("<?xml", 1) == std::string::npos;
}

Extras extras_in(Gaps gaps) {
    Extras extras;
    if (pugi::xml_document document; parse_xml(outline_of(gaps), document, pugi::parse_fragment)) {
        keep_nodes(document, extras);
    } else {
        for (const std::string_view gap : gaps) keep_as_text(gap, extras);
    }
    return extras;
}

}  // namespace flambeau::formats
