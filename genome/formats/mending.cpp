#include "genome/formats/mending.h"

#include <algorithm>
#include <set>
#include <vector>

#include "base/parse.h"
#include "genome/formats/markup.h"

namespace flambeau::formats {
namespace {

constexpr std::size_t none = std::string_view::npos;

// With plain spaces and minus signs, and without the marks at which a forum may break a line.
std::string plain(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        std::size_t length = std::max<std::size_t>(space_length(text), 1);
        if (text.starts_with("\u2212") || text.starts_with("\u2013")) {
            result += '-';
            length = 3;
        } else if (text.starts_with("\u200b") || text.starts_with("\ufeff")) {
            length = 3;
        } else {
            result += length > 1 ? ' ' : text[0];
        }
        text.remove_prefix(length);
    }
    return result;
}

bool is_prose(std::string_view name) {
    static const std::set<std::string, std::less<>> names{"name",    "nick",    "url",       "notes",
                                                          "comment", "version", "layer_name"};
    return names.contains(lower_case(name));
}

void append_attribute(std::string_view before, std::string_view value, std::string& xml) {
    constexpr std::string_view marks = " !#$%&()*+,/;?@[\\]^`{|}~";
    const std::string spaced = plain(before);
    const std::string_view name = trimmed(spaced);
    xml += ' ';
    for (const char c : spaced) {
        if (c == '\n' || c == '\r') xml += c;
    }
    for (const char c : name) xml += marks.find(c) != none ? '_' : c;
    xml += "=\"";
    for (const char c : is_prose(name) ? std::string(value) : plain(value))
        xml += c == '"' ? "&quot;" : std::string(1, c);
    xml += '"';
}

// `tag` runs from after its name to its closing bracket.
void append_attributes(std::string_view tag, std::string& xml) {
    std::size_t at = 0;
    for (std::size_t equals = tag.find('='); equals != none; equals = tag.find('=', at)) {
        const Value value = value_after(tag, equals);
        if (value.end == none) break;
        append_attribute(tag.substr(at, equals - at), value.text, xml);
        at = value.end;
    }
    xml += plain(tag.substr(at));
}

// Calls `action(attribute, words)` where a value is numbers with a comma in some and no point in any.
template <class Action>
void for_each_comma_value(pugi::xml_node flame, const Action& action) {
    const auto search = [&](pugi::xml_node node) {
        for (const pugi::xml_attribute attribute : node.attributes()) {
            std::string value = attribute.value();
            if (value.find(',') == none || value.find('.') != none || is_prose(attribute.name())) continue;
            std::ranges::replace(value, ',', '.');
            const auto is_number = [](std::string_view word) {
                return !word.ends_with('.') && parse_number<double>(word);
            };
            if (std::ranges::all_of(split(value), is_number)) action(attribute, value);
        }
        return false;
    };
    search(flame);
    flame.find_node(search);
}

// As in 1.500, which had a comma and may be fifteen hundred.
bool could_be_thousands(std::string_view word) {
    const std::size_t point = word.find('.');
    const std::size_t first = word.find_first_not_of("+-");
    return point == none ||
           (word.size() == point + 4 && point > first && point - first <= 3 && word[first] != '0');
}

}  // namespace

bool is_typeset(std::string_view flame) {
    return std::ranges::any_of(flame, [](unsigned char c) { return c >= 0x80; });
}

std::string mended_markup(std::string_view flame) {
    std::string xml;
    std::vector<std::string> open;
    std::size_t at = 0;
    for (std::size_t begin = flame.find('<'); begin != none; begin = flame.find('<', at)) {
        const std::string_view text = flame.substr(at, begin - at);
        xml += !open.empty() && open.back() == "palette" ? plain(text) : std::string(text);
        at = aside_end(flame, begin);
        const bool is_aside = at != begin;
        at = std::min(is_aside ? at : tag_end(flame, begin), flame.size());
        std::string_view tag = flame.substr(begin, at - begin);
        if (is_aside) {
            xml += tag;
            continue;
        }
        const bool closes = tag.starts_with("</");
        tag.remove_prefix(closes ? 2 : 1);
        const std::string name = lower_case(leading_name(tag));
        if (!closes) {
            (xml += '<') += name;
            append_attributes(tag.substr(name.size()), xml);
            if (!tag.ends_with("/>")) open.push_back(name);
        } else if (const auto match = std::ranges::find(open.rbegin(), open.rend(), name);
                   match != open.rend()) {
            ((xml += "</") += name) += plain(tag.substr(name.size()));
            open.erase(std::prev(match.base()), open.end());
        }
    }
    return xml.append(flame.substr(at));
}

void mend_tree(pugi::xml_node flame) {
    flame.find_node([](pugi::xml_node node) {
        static const std::set<std::string, std::less<>> known{"xform", "finalxform", "symmetry", "palette",
                                                              "color", "colors",     "layer",    "motion"};
        const std::string name = lower_case(node.name());
        if (node.type() != pugi::node_element || !known.contains(name)) return false;
        if (name != node.name()) node.set_name(name.c_str());
        // These keep their attributes' spelling for saving.
        if (name.ends_with("xform") || name == "layer") return false;
        for (pugi::xml_attribute attribute : node.attributes())
            attribute.set_name(lower_case(attribute.name()).c_str());
        return false;
    });
    bool has_decimal_commas = false;
    for_each_comma_value(flame, [&](pugi::xml_attribute /*attribute*/, const std::string& value) {
        has_decimal_commas = has_decimal_commas || !std::ranges::all_of(split(value), could_be_thousands);
    });
    if (has_decimal_commas)
        for_each_comma_value(flame, [](pugi::xml_attribute attribute, const std::string& value) {
            attribute = value.c_str();
        });
}

}  // namespace flambeau::formats
