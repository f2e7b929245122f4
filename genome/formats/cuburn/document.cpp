#include "genome/formats/cuburn/document.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/encoding.h"
#include "base/json.h"
#include "base/parse.h"
#include "genome/formats/source.h"
#include "genome/formats/text_file.h"

namespace flambeau::cuburn {
namespace {

using Json = nlohmann::json;

constexpr int max_bases = 64;
constexpr std::size_t max_key_bytes = 256;

// After the space and the comments, in any of three styles, that the text begins with.
std::string_view after_comments(std::string_view text) {
    for (text = trimmed_left(text); text.starts_with('#') || text.starts_with("//") || text.starts_with("/*");
         text = trimmed_left(text)) {
        const bool is_block = text.starts_with("/*");
        const std::size_t end = is_block ? text.find("*/", 2) : text.find_first_of("\r\n");
        text = end == std::string_view::npos ? "" : text.substr(end + (is_block ? 2 : 1));
    }
    return text;
}

// JSON has neither comments nor stray bytes. The lines stay as they were.
std::string as_json(std::string_view text) {
    std::string json = displayable(text);
    bool is_quoted = false;
    for (std::size_t at = 0; at < json.size(); ++at) {
        if (json[at] == '"') is_quoted = !is_quoted;
        if (is_quoted && json[at] == '\\') ++at;
        if (is_quoted || (json[at] != '#' && json[at] != '/')) continue;
        const auto end = json.end() - std::ssize(after_comments(std::string_view(json).substr(at)));
        std::replace_if(
            json.begin() + static_cast<std::ptrdiff_t>(at), end, [](char c) { return c != '\n'; }, ' ');
    }
    return json;
}

Json parse(std::string_view given, const std::string& name) {
    if (given.size() > formats::max_flame_bytes)
        throw formats::PlacedError(name, 1,
                                   fmt::format("JSON is limited to {} MB", formats::max_flame_bytes >> 20));
    const std::string text = as_json(given);
    try {
        return parse_json(text);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", name, error.what()));
    } catch (const Json::parse_error& error) {
        const std::string_view cause = error.what();
        throw formats::PlacedError(name, 1 + formats::count_lines(text.substr(0, error.byte - 1)),
                                   fmt::format("malformed JSON{:.200}", cause.substr(cause.find(": "))));
    } catch (const Json::exception& error) {
        throw Error(fmt::format("{}: malformed JSON: {:.200}", name, error.what()));
    }
}

// "rgb8", and then 768 bytes in base 64, cut into any number of strings.
Palette decode_palette(const Document& document, Json::const_iterator piece,
                       const Json::const_iterator& end) {
    static constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    if (piece == end || *piece != "rgb8") document.reject("palette", "expected \"rgb8\" and its colours");
    std::string text;
    while (++piece != end) text += piece->is_string() ? piece->get<std::string>() : "?";
    if (text.size() != 1024 || text.find_first_not_of(digits) != std::string::npos)
        document.reject("palette", "expected 256 colours in base 64");
    Palette palette;
    for (std::size_t at = 0; at < text.size(); at += 4) {
        std::size_t word = 0;
        for (const char digit : text.substr(at, 4)) word = word << 6 | digits.find(digit);
        const auto byte = [word](int shift) { return static_cast<double>(word >> shift & 0xffU); };
        palette.push_back({byte(16), byte(8), byte(0)});
    }
    return palette;
}

void add_palettes(const Json& list, Document& document) {
    if (!list.is_array()) document.reject("palette", "expected a list");
    if (!list.empty() && !list[0].is_array()) {
        document.palettes[0] = decode_palette(document, list.begin(), list.end());
        return;
    }
    for (const Json& timed : list) {
        if (!timed.is_array() || timed.empty() || !timed[0].is_number())
            document.reject("palette", "expected a time before each palette");
        document.palettes[timed[0].get<double>()] = decode_palette(document, timed.begin() + 1, timed.end());
    }
}

void add_words(const Json& value, std::vector<std::string>& words) {
    if (value.is_array()) {
        for (const Json& item : value) add_words(item, words);
    } else if (value.is_object()) {
        // One of an animation's authors.
        if (value.contains("name")) add_words(value["name"], words);
    } else {
        words.push_back(value.is_string() ? value.get<std::string>() : value.dump());
    }
}

void add(std::string key, const Json& value, Document& document) {
    if (key.size() > max_key_bytes)
        document.reject(key, fmt::format("a key is limited to {} bytes", max_key_bytes));
    if (const std::size_t at = key.find("variations.oscope."); at != std::string::npos)
        key.replace(key.find("oscope", at), std::string_view("oscope").size(), "oscilloscope");
    const auto is_number = [](const Json& item) { return item.is_number() || item.is_null(); };
    if (key == "palette") {
        add_palettes(value, document);
    } else if (value.is_object()) {
        for (const auto& [name, inner] : value.items())
            add(key.empty() ? name : fmt::format("{}.{}", key, name), inner, document);
    } else if (value.is_number()) {
        document.numbers[key] = {value.get<double>()};
    } else if (value.is_array() && !value.empty() && std::ranges::all_of(value, is_number)) {
        std::vector<double>& numbers = document.numbers[key] = {};
        for (const Json& item : value) numbers.push_back(item.is_null() ? std::nan("") : item.get<double>());
    } else if (value.is_array()) {
        add_words(value, document.lists[key]);
    } else if (!value.is_null()) {
        document.texts[key] = value.is_string() ? value.get<std::string>() : value.dump();
    }
}

Document flatten(const Json& value, const std::string& place) {
    Document document;
    document.place = place;
    if (!value.is_object())
        throw formats::PlacedError(place, 1, "this is not a flame file: expected a JSON object");
    add("", value, document);
    return document;
}

// Roughly the bytes that it takes.
std::size_t size_of(const Document& document) {
    constexpr std::size_t entry = 64;
    std::size_t size = 0;
    for (const auto& [key, numbers] : document.numbers)
        size += entry + key.size() + sizeof(double) * numbers.size();
    for (const auto& [key, text] : document.texts) size += entry + key.size() + text.size();
    for (const auto& [key, words] : document.lists) {
        for (const std::string& word : words) size += entry + word.size();
    }
    for (const auto& [time, palette] : document.palettes) size += sizeof(Color) * palette.size();
    return size;
}

// An edge adds its knots to its base's. All else replaces.
void lay_over(const Document& top, Document& base) {
    const bool is_edge = top.text("type") == "edge";
    for (const auto& [key, numbers] : top.numbers) {
        std::vector<double>& all = base.numbers[key];
        if (!is_edge || numbers.size() == 1) all.clear();
        all.insert(all.end(), numbers.begin(), numbers.end());
    }
    for (const auto& [key, words] : top.lists) {
        std::vector<std::string>& all = base.lists[key];
        if (!is_edge) all.clear();
        all.insert(all.end(), words.begin(), words.end());
    }
    for (const auto& [key, text] : top.texts) base.texts[key] = text;
    for (const auto& [time, palette] : top.palettes) base.palettes[time] = palette;
    base.place = top.place;
}

}  // namespace

std::string Document::text(const std::string& key, const std::string& absent) const {
    const auto found = texts.find(key);
    return found == texts.end() ? absent : found->second;
}

std::optional<double> Document::number(const std::string& key) const {
    const auto found = numbers.find(key);
    if (texts.contains(key) ||
        (found != numbers.end() && (found->second.size() != 1 || std::isnan(found->second[0]))))
        reject(key, "expected a number");
    return found == numbers.end() ? std::nullopt : std::optional(found->second[0]);
}

void Document::reject(std::string_view key, std::string_view cause) const {
    throw Error(fmt::format("{}: {:.100}: {}", place, key, cause));
}

Numbers under(const Numbers& numbers, const std::string& prefix) {
    Numbers found;
    for (auto at = numbers.lower_bound(prefix); at != numbers.end() && at->first.starts_with(prefix); ++at)
        found.emplace(at->first.substr(prefix.size()), at->second);
    return found;
}

std::vector<std::string> names_under(const Numbers& numbers, const std::string& prefix) {
    std::set<std::pair<double, std::string>> ordered;
    for (const auto& [key, value] : under(numbers, prefix)) {
        const std::string name = key.substr(0, key.find('.'));
        // An animation's xforms have names such as 10_pad.
        const std::optional<int> numeral = parse_number<int>(name.substr(0, name.find('_')));
        ordered.emplace(numeral ? *numeral : HUGE_VAL, name);
    }
    std::vector<std::string> names;
    names.reserve(ordered.size());
    for (const auto& [numeral, name] : ordered) names.push_back(name);
    return names;
}

bool is_json(std::string_view text) {
    return after_comments(text).starts_with('{');
}

Flock::Flock(std::string_view text, const std::string& name, std::optional<std::filesystem::path> folder)
    : folder_(std::move(folder)) {
    const Json all = parse(text, name);
    if (!all.contains("type") || all["type"] != "onefiledb") {
        own_.emplace_back("", flatten(all, name));
        return;
    }
    for (const auto& [id, value] : all.items()) {
        if (value.is_object()) own_.emplace_back(id, flatten(value, fmt::format("{}: {:.100}", name, id)));
    }
    if (own_.empty()) throw formats::PlacedError(name, 1, "the database is empty");
}

Document Flock::own(std::size_t index) const {
    return over_bases(own_.at(index).second);
}

Document Flock::linked(const Document& from, const std::string& key, const std::string& id) const {
    return over_bases(load(from, key, id));
}

Document Flock::load(const Document& from, const std::string& key, const std::string& id) const {
    if (id.empty()) from.reject(key, "expected the name of a file in the flock");
    if (const auto found = std::ranges::lower_bound(own_, id, {}, &decltype(own_)::value_type::first);
        found != own_.end() && found->first == id)
        return found->second;
    const std::filesystem::path relative = id.ends_with(".json") ? id : id + ".json";
    if (relative.is_absolute() || id.find('\0') != std::string::npos ||
        std::count(relative.begin(), relative.end(), "..") != 0)
        from.reject(key, fmt::format("\"{:.100}\" leads out of the flock", id));
    if (!folder_) from.reject(key, fmt::format("\"{:.100}\" can be found only from a file in its flock", id));
    std::error_code error;
    std::filesystem::path path = *folder_ / relative;
    // A flock's usual folders lie side by side.
    if (!is_regular_file(path, error) && (id.starts_with("nodes/") || id.starts_with("edges/")))
        path = (*folder_ / ".." / relative).lexically_normal();
    if (!is_regular_file(path, error)) from.reject(key, fmt::format("there is no {:.300}", path.string()));
    return flatten(parse(formats::read_text_file(path), path.string()), path.string());
}

Document Flock::over_bases(Document top) const {
    Document next = top;
    std::size_t size = size_of(top);
    for (int depth = 0; next.texts.contains("base"); ++depth) {
        if (depth == max_bases)
            top.reject("base", fmt::format("the bases go round in a circle, or are over {} deep", max_bases));
        next = load(next, "base", next.text("base"));
        size += size_of(next);
        if (size > formats::max_flame_bytes)
            top.reject("base", fmt::format("with its bases, a file is limited to {} MB",
                                           formats::max_flame_bytes >> 20));
        Document merged = next;
        lay_over(top, merged);
        top = std::move(merged);
    }
    return top;
}

}  // namespace flambeau::cuburn
