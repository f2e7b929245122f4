#include "genome/formats/xml_tree.h"

#include <algorithm>
#include <sstream>

#include "base/parse.h"
#include "genome/formats/markup.h"

namespace flambeau::formats {
namespace {

bool is_mark(char c) {
    constexpr std::string_view marks = " !#$%&()*+,/;?@[\\]^`{|}~";
    return (c < 'a' || c > 'z') && c != '_' && marks.find(c) != std::string_view::npos;
}

}  // namespace

pugi::xml_parse_result parse_xml(std::string_view text, pugi::xml_document& document, unsigned more_flags) {
    const auto parse = [&](std::string_view legal) {
        return document.load_buffer(std::to_address(legal.begin()), legal.size(),
                                    pugi::parse_default | pugi::parse_comments | more_flags,
                                    pugi::encoding_utf8);
    };
    if (const pugi::xml_parse_result parsed = parse(text)) return parsed;
    std::string legal(text);
    for_each_tag(text, [&](std::string_view /*before*/, std::string_view tag) {
        if (non_element_end(tag, 0) != 0) return;
        for (const AttributeText& attribute : attributes_in(tag)) {
            const auto name = legal.begin() + (attribute.name.begin() - text.begin());
            std::replace_if(name, name + std::ssize(attribute.name), is_mark, '_');
        }
    });
    const pugi::xml_parse_result parsed = parse(legal);
    if (!parsed) return parsed;
    document.find_node([&](pugi::xml_node node) {
        if (node.type() != pugi::node_element) return false;
        pugi::xml_attribute own = node.first_attribute();
        for (const AttributeText& attribute : attributes_in(opening_tag(text, node.offset_debug() - 1))) {
            if (attribute.name != own.name() && key_of(attribute.name) == lower_case(own.name()))
                own.set_name(std::string(attribute.name).c_str());
            own = own.next_attribute();
        }
        return false;
    });
    return parsed;
}

std::string key_of(std::string_view attribute) {
    std::string key = lower_case(attribute);
    std::ranges::replace_if(key, is_mark, '_');
    return key;
}

std::string printed(pugi::xml_node node, unsigned flags) {
    std::ostringstream text;
    node.print(text, "  ", flags);
    return std::move(text).str();
}

}  // namespace flambeau::formats
