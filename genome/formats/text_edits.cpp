#include "genome/formats/text_edits.h"

#include <pugixml.hpp>

#include <set>

#include "base/parse.h"
#include "genome/formats/markup.h"
#include "genome/formats/xml_tree.h"

namespace flambeau::formats {
namespace {

// The name and the quoted value.
std::string attribute_text(std::string_view name, const std::string& value) {
    pugi::xml_document document;
    document.append_child("a").append_attribute("b") = value.c_str();
    const std::string text = printed(document, pugi::format_raw);
    return std::string(name).append(text, text.find('='), text.rfind('"') + 1 - text.find('='));
}

}  // namespace

std::string with_attributes(std::string_view opening_tag, const AttributeChanges& changes) {
    std::map<std::string, const std::optional<std::string>*> values;
    for (const auto& [name, value] : changes) values[key_of(name)] = &value;
    TextEdits edits(opening_tag);
    std::set<std::string> done;
    std::size_t end = 1 + leading_name(opening_tag.substr(1)).size();
    for (const AttributeText& attribute : attributes_in(opening_tag)) {
        end = attribute.end;
        const auto found = values.find(key_of(attribute.name));
        if (found == values.end()) continue;
        const std::string_view own = trimmed_left(opening_tag.substr(attribute.begin, end - attribute.begin));
        if (const std::optional<std::string>& value = *found->second;
            value && done.insert(found->first).second) {
            edits.replace(own, attribute_text(attribute.name, *value));
        } else {
            edits.erase(own);
        }
    }
    for (const auto& change : changes) {
        const std::optional<std::string>& value = *values[key_of(change.first)];
        if (value && done.insert(key_of(change.first)).second)
            edits.replace(opening_tag.substr(end, 0), ' ' + attribute_text(change.first, *value));
    }
    return edits.result();
}

void TextEdits::replace(std::string_view part, std::string with) {
    const auto begin = static_cast<std::size_t>(part.begin() - text_.begin());
    edits_.emplace(std::pair(begin, begin + part.size()), std::move(with));
}

std::string_view TextEdits::space_before(std::string_view part) const {
    const std::string_view before(text_.begin(), part.begin());
    return before.substr(before.find_last_not_of(white_space) + 1);
}

void TextEdits::erase(std::string_view part) {
    replace({space_before(part).begin(), part.end()}, {});
}

void TextEdits::insert_after(std::string_view part, std::string_view element) {
    replace(part.substr(part.size()), std::string(space_before(part)).append(element));
}

std::string TextEdits::result() const {
    std::string text;
    std::size_t at = 0;
    for (const auto& [span, with] : edits_) {
        text.append(text_.substr(at, span.first - at)).append(with);
        at = span.second;
    }
    return text.append(text_.substr(at));
}

}  // namespace flambeau::formats
