#include "genome/formats/mending.h"

#include <algorithm>
#include <set>
#include <vector>

#include "base/parse.h"
#include "genome/fields.h"
#include "genome/formats/markup.h"

namespace flambeau::formats {
namespace {

using Names = std::set<std::string, std::less<>>;

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

// With plain spaces and minus signs, and without the marks at which a forum may break a line.
std::string plain(std::string_view text) {
    if (is_ascii(text)) return std::string(text);
    std::string result;
    while (!text.empty()) {
        std::size_t length = space_length(text);
        if (length != 0) {
            result += is_ascii(text.substr(0, 1)) ? text[0] : ' ';
        } else if (text.starts_with("\u2212") || text.starts_with("\u2013") || text.starts_with('\x96')) {
            result += '-';
            length = text.starts_with('\x96') ? 1 : 3;
        } else if (text.starts_with("\u200b") || text.starts_with("\ufeff")) {
            length = 3;
        } else {
            length = character_length(text);
            result += text.substr(0, length);
        }
        text.remove_prefix(length);
    }
    return result;
}

bool is_prose(std::string_view name) {
    static const Names names{"name", "nick", "url", "notes", "comment", "version", "layer_name"};
    return names.contains(lower_case(name));
}

// A forum's spaces and dashes are mended in numbers and in single words, and are meant in anything else.
std::string mended_value(std::string_view name, std::string_view value) {
    if (is_ascii(value) || is_prose(name)) return std::string(value);
    const std::string mended = plain(value);
    const bool is_numeric = mended.find_first_not_of("0123456789abcdefABCDEF+-., \t\r\n") == not_found &&
                            mended.find_first_of("0123456789") != not_found;
    const bool is_word = trimmed(mended).find_first_of(" -") == not_found;
    return is_numeric || is_word ? mended : std::string(value);
}

// Nothing unless the value is numbers with a comma in some and no point in any.
std::optional<std::string> with_points(std::string_view name, std::string_view value) {
    if (value.find(',') == not_found || value.find('.') != not_found || is_prose(name)) return std::nullopt;
    std::string pointed = mended_value(name, value);
    std::ranges::replace(pointed, ',', '.');
    const auto is_number = [](std::string_view word) {
        return !word.ends_with('.') && parse_number<double>(word);
    };
    return std::ranges::all_of(split(pointed), is_number) ? std::optional(pointed) : std::nullopt;
}

// As in 1.500, which had a comma and may be fifteen hundred.
bool could_be_thousands(std::string_view word) {
    const std::size_t point = word.find('.');
    const std::size_t first = word.find_first_not_of("+-");
    return point == not_found ||
           (word.size() == point + 4 && point > first && point - first <= 3 && word[first] != '0');
}

bool is_read_element(std::string_view lower) {
    static const Names names{"flame",   "jwf-flame", "xform",  "finalxform", "symmetry",
                             "palette", "color",     "colors", "layer",      "motion"};
    return names.contains(lower);
}

// Other programs read these only in lower case. Any other name may have its capitals on purpose.
std::string usual_case(std::string_view name) {
    static const Names names = [] {
        Names all;
        for (const std::string_view word :
             split("name nick url version palette hue oversample soloxform chaos symmetry "
                   "plotmode kind "
                   "index rgb rgba a count format data index0 index1 hue0 hue1 blend motion_frequency "
                   "motion_function"))
            all.emplace(word);
        for (const Field<Genome>& field : flame_fields()) all.emplace(field.name);
        for (const Field<Xform>& field : xform_fields()) all.emplace(field.name);
        for (const VariationInfo& info : variation_catalog().first(flam3_variation_count)) {
            all.insert(info.name);
            for (const ParameterInfo& parameter : info.parameters) all.insert(parameter.name);
        }
        return all;
    }();
    // Fractorium and Apophysis's plug-in spell it so.
    if (name.starts_with("Mobius")) return std::string(name);
    const std::string lower = lower_case(name);
    return lower != name && names.contains(lower) ? lower : std::string(name);
}

// The length of the entity that the text begins with, or zero if XML does not know it.
std::size_t entity_length(std::string_view text) {
    const std::string_view name = text.substr(1, text.substr(0, 12).find(';') - 1);
    if (name.empty() || !text.substr(1 + name.size()).starts_with(';')) return 0;
    const bool is_hex = name.starts_with("#x");
    const std::string_view digits = name.substr(std::min<std::size_t>(is_hex ? 2 : 1, name.size()));
    const bool is_number =
        name[0] == '#' && !digits.empty() &&
        digits.find_first_not_of(is_hex ? "0123456789abcdefABCDEF" : "0123456789") == not_found;
    static const Names names{"amp", "lt", "gt", "quot", "apos"};
    return is_number || names.contains(name) ? name.size() + 2 : 0;
}

// XML has no way to write these.
bool is_control(u32 code) {
    return code < ' ' && code != '\t' && code != '\n' && code != '\r';
}

bool is_control_entity(std::string_view entity) {
    const bool is_hex = entity.starts_with("&#x");
    const std::string_view digits = entity.substr(is_hex ? 3 : 2);
    u32 code = ' ';
    std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), code, is_hex ? 16 : 10);
    return entity.starts_with("&#") && is_control(code);
}

class Mender {
public:
    explicit Mender(std::string_view flame) : flame_(flame) {}

    std::string run() {
        if (flame_.find(',') != not_found) find_decimal_commas();
        xml_.reserve(flame_.size());
        const std::size_t end = for_each_tag(flame_, [this](std::string_view text, std::string_view tag) {
            xml_ += escaped_text(!open_.empty() && open_.back() == "palette" ? plain(text) : text);
            if (non_element_end(tag, 0) != 0) {
                xml_ += tag;
            } else if (tag.starts_with("</")) {
                close(tag.substr(2));
            } else {
                open(tag);
            }
        });
        return xml_.append(flame_.substr(end));
    }

private:
    void find_decimal_commas() {
        for_each_tag(flame_, [this](std::string_view /*text*/, std::string_view tag) {
            if (non_element_end(tag, 0) != 0) return;
            for (const AttributeText& attribute : attributes_in(tag)) {
                const std::optional<std::string> pointed =
                    with_points(trimmed(plain(attribute.name)), attribute.value);
                if (pointed && !std::ranges::all_of(split(*pointed), could_be_thousands))
                    has_decimal_commas_ = true;
            }
        });
    }

    void open(std::string_view tag) {
        std::string name(leading_name(tag.substr(1)));
        const bool is_read = is_read_element(lower_case(name));
        if (is_read) name = lower_case(name);
        (xml_ += '<') += name;
        std::size_t at = 1 + name.size();
        for (const AttributeText& attribute : attributes_in(tag)) {
            append(tag, attribute, is_read, at == 1 + name.size());
            at = attribute.end;
        }
        xml_ += plain(tag.substr(at));
        if (!tag.ends_with("/>")) open_.push_back(std::move(name));
    }

    void append(std::string_view tag, const AttributeText& attribute, bool is_read, bool is_first) {
        const std::string_view before = tag.substr(attribute.begin, attribute.equals - attribute.begin);
        const std::string spaced = plain(before);
        const std::string_view name = trimmed(spaced);
        const std::string_view lead =
            std::string_view(spaced).substr(0, spaced.size() - trimmed_left(spaced).size());
        // An element's name may run on beyond ASCII.
        xml_ += lead.empty() && !is_first ? " " : lead;
        xml_ += is_read ? usual_case(name) : name;
        const std::optional<std::string> pointed =
            has_decimal_commas_ ? with_points(name, attribute.value) : std::nullopt;
        const std::string value = escaped_text(pointed ? *pointed : mended_value(name, attribute.value));
        // Apophysis and JWildfire read no other quotes, and no space around the sign.
        xml_ += "=\"";
        for (const char c : value) c == '"' ? xml_ += "&quot;" : xml_ += c;
        xml_ += '"';
    }

    void close(std::string_view rest) {
        const std::string name = lower_case(leading_name(rest));
        const auto match = std::ranges::find_if(open_.rbegin(), open_.rend(), [&](const std::string& own) {
            return equals_ignoring_case(own, name);
        });
        if (match == open_.rend()) return;
        ((xml_ += "</") += *match) += plain(rest.substr(name.size()));
        open_.erase(std::prev(match.base()), open_.end());
    }

    std::string_view flame_;
    std::string xml_;
    std::vector<std::string> open_;
    bool has_decimal_commas_ = false;
};

}  // namespace

std::string mended_markup(std::string_view flame) {
    return Mender(flame).run();
}

std::string escaped_text(std::string_view text) {
    std::string xml;
    xml.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        const std::size_t entity = c == '&' ? entity_length(text.substr(at)) : 0;
        if (entity != 0) {
            xml += is_control_entity(text.substr(at, entity)) ? " " : text.substr(at, entity);
            at += entity - 1;
        } else if (c == '&' || c == '<') {
            xml += c == '&' ? "&amp;" : "&lt;";
        } else {
            xml += is_control(static_cast<u8>(c)) ? ' ' : c;
        }
    }
    return xml;
}

}  // namespace flambeau::formats
