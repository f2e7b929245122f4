#include "genome/palettes/palette_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/embed.h"
#include "base/files.h"
#include "base/join.h"
#include "base/parse.h"
#include "genome/formats/palette_reader.h"
#include "genome/formats/source.h"
#include "genome/formats/text_file.h"
#include "genome/formats/xml_tree.h"
#include "genome/palettes/gradient.h"
#include "genome/validate.h"

FLAMBEAU_EMBED(char, flambeau_palettes, "palettes.ugr");

namespace flambeau {
namespace {

constexpr std::size_t max_palettes = 20'000;
constexpr long long gradient_places = 400;

struct Source {
    std::string_view text;
    std::string name;

    // Throws an error at the line of `piece`, which lies within the text.
    [[noreturn]] void reject(std::string_view piece, std::string_view cause) const {
        throw formats::PlacedError(
            name, 1 + formats::count_lines(text.substr(0, piece.begin() - text.begin())), cause);
    }
};

// Reads gradients of the form: name { gradient: title="..." index=0 color=255 ... opacity: ... }
class GradientReader {
public:
    explicit GradientReader(const Source& source) : source_(source), rest_(source.text) {}

    std::vector<NamedPalette> read() {
        std::vector<NamedPalette> palettes;
        for (std::string name = read_name(); !rest_.empty(); name = read_name()) {
            if (palettes.size() == max_palettes)
                source_.reject(rest_, fmt::format("over the limit of {} palettes", max_palettes));
            const std::vector<Stop> stops = read_body(name);
            // Ultra Fractal also writes `comment { ... }`.
            if (!stops.empty()) palettes.push_back({name, palette_through(stops)});
        }
        if (palettes.empty())
            source_.reject(source_.text, "this is not a gradient file: it has no index= and color=");
        return palettes;
    }

private:
    // Returns the next word, which is empty at the end. Quotes hold a word together, and a semicolon begins a
    // comment.
    std::string_view next_word() {
        for (rest_ = trimmed_left(rest_); rest_.starts_with(';'); rest_ = trimmed_left(rest_))
            rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
        std::size_t end =
            rest_.starts_with('{') || rest_.starts_with('}') ? 1 : rest_.find_first_of(" \t\r\n{}\"");
        if (end < rest_.size() && rest_[end] == '"')
            end = std::min(rest_.find_first_of("\"\r\n", end + 1), rest_.size()) + 1;
        const std::string_view word = rest_.substr(0, end);
        rest_.remove_prefix(word.size());
        return word;
    }

    std::string read_name() {
        std::string name;
        for (std::string_view word = next_word(); !word.empty() && word != "{"; word = next_word())
            name.append(name.empty() ? "" : " ").append(word);
        return name;
    }

    long long number_in(std::string_view word) const {
        const auto number = parse_number<long long>(word.substr(word.find('=') + 1));
        if (!number) source_.reject(word, fmt::format("{:.40}: expected a whole number", word));
        return *number;
    }

    std::vector<Stop> read_body(std::string& name) {
        const std::string_view start = rest_;
        std::vector<Stop> stops;
        long long index = 0;
        for (std::string_view word = next_word(); word != "}"; word = next_word()) {
            if (word.empty()) source_.reject(start, "the file is cut off: { is never closed");
            const std::string key = lower_case(word.substr(0, word.find('=')));
            if (key == "title" && word.size() > key.size() + 1) {
                name = word.substr(key.size() + 1);
                std::erase(name, '"');
            } else if (key == "index") {
                index = (number_in(word) % gradient_places + gradient_places) % gradient_places;
            } else if (key == "color") {
                const long long bgr = number_in(word);
                const auto byte = [bgr](int shift) { return static_cast<double>(bgr >> shift & 0xff); };
                stops.push_back(
                    {static_cast<double>(index) / (gradient_places - 1), {byte(0), byte(8), byte(16)}});
                if (stops.size() > max_palette_size)
                    source_.reject(word, fmt::format("over the limit of {} colours", max_palette_size));
            }
        }
        return stops;
    }

    const Source& source_;
    std::string_view rest_;
};

// Reads a line for each colour: three levels, and then any comment.
Palette read_map(const Source& source) {
    Palette palette;
    for (const std::string_view line : split(source.text, "\r\n\x1a")) {
        const std::vector<std::string_view> words = split(line, " \t,;", 3);
        if (words.empty() || trimmed(line).starts_with(';') || trimmed(line).starts_with('#')) continue;
        const auto level = [&](std::size_t i) {
            const int value = i < words.size() ? parse_number<int>(words[i]).value_or(-1) : -1;
            if (value < 0 || value > 255)
                source.reject(line, "expected red, green and blue, each from 0 to 255");
            return static_cast<double>(value);
        };
        palette.push_back({level(0), level(1), level(2)});
        if (palette.size() > max_palette_size)
            source.reject(line, fmt::format("over the limit of {} colours", max_palette_size));
    }
    if (palette.empty()) source.reject(source.text, "the file has no colours");
    return resampled(palette, std::max(palette.size(), flam3_palette_size));
}

// Flames are kept in .xml files too.
bool is_library(const std::filesystem::path& path) {
    constexpr std::size_t head_bytes = 4096;
    const std::string head =
        formats::decoded_text(peek_file(path, head_bytes), path.string(), std::string::npos);
    pugi::xml_document document;
    formats::parse_xml(head, document);
    return equals_ignoring_case(document.document_element().name(), "palettes");
}

// Reads flam3's and Fractorium's libraries: <palettes><palette number="0" name="..." data="..."/>...
std::vector<NamedPalette> read_library(const Source& source) {
    const auto place_of = [&](std::ptrdiff_t offset) {
        return source.text.substr(std::min<std::size_t>(offset, source.text.size()));
    };
    if (std::cmp_greater(std::ranges::count(source.text, '<') + std::ranges::count(source.text, '='),
                         formats::max_flame_items))
        source.reject(source.text,
                      fmt::format("over the limit of {} elements and attributes", formats::max_flame_items));
    pugi::xml_document document;
    if (const pugi::xml_parse_result parsed = formats::parse_xml(source.text, document); !parsed)
        source.reject(place_of(parsed.offset), "malformed XML: " + lower_case(parsed.description()));
    std::vector<NamedPalette> palettes;
    for (const pugi::xml_node node : document.document_element().children("palette")) {
        try {
            if (palettes.size() == max_palettes)
                throw Error(fmt::format("over the limit of {} palettes", max_palettes));
            const Palette colors = formats::library_palette(node.attribute("data").value());
            palettes.push_back({node.attribute("name").as_string(node.attribute("number").value()),
                                resampled(colors, std::max(colors.size(), flam3_palette_size))});
        } catch (const Error& error) {
            source.reject(place_of(node.offset_debug()), error.what());
        }
    }
    if (palettes.empty()) source.reject(source.text, "the library has no <palette>");
    return palettes;
}

long whole_level(double channel) {
    return std::lround(std::clamp(channel, 0.0, 255.0));
}

std::string map_text(const Palette& palette) {
    std::string text;
    for (const Color& c : palette)
        text +=
            fmt::format("{:3} {:3} {:3}\n", whole_level(c.red), whole_level(c.green), whole_level(c.blue));
    return text;
}

std::string gradient_text(const NamedPalette& palette) {
    // The format has no escapes.
    const std::string title = join(split(palette.name, " \t\r\n\"{};="), " ");
    std::string text =
        fmt::format("{} {{\ngradient:\n title=\"{}\" smooth=no\n", join(split(title), "_"), title);
    const Palette colors = resampled(palette.colors, flam3_palette_size);
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const Color& c = colors[i];
        text += fmt::format(
            " index={} color={}\n",
            std::lround(static_cast<double>(i) * (gradient_places - 1) / (flam3_palette_size - 1)),
            whole_level(c.red) + 256 * (whole_level(c.green) + 256 * whole_level(c.blue)));
    }
    return text + "}\n";
}

}  // namespace

const std::vector<NamedPalette>& built_in_palettes() {
    static const std::vector<NamedPalette> palettes =
        GradientReader({{flambeau_palettes, flambeau_palettes_end}, "palettes.ugr"}).read();
    return palettes;
}

std::vector<NamedPalette> flam3_palettes() {
    const std::filesystem::path path = formats::flam3_palettes_path();
    std::error_code error;
    return exists(path, error) ? read_palette_file(path) : std::vector<NamedPalette>{};
}

bool is_palette_path(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension == ".ugr" || extension == ".gradient" || extension == ".map" || is_library(path);
}

std::vector<NamedPalette> read_palette_file(const std::filesystem::path& path) {
    const std::string text = formats::read_text_file(path);
    const Source source{text, path.string()};
    if (lower_case(path.extension().string()) == ".map") return {{path.stem().string(), read_map(source)}};
    return is_library(path) ? read_library(source) : GradientReader(source).read();
}

std::string palette_file_text(const std::filesystem::path& path, const NamedPalette& palette) {
    const std::string extension = lower_case(path.extension().string());
    if (extension == ".map") return map_text(palette.colors);
    if (extension == ".gradient" || extension == ".ugr") return gradient_text(palette);
    throw Error(path.string() + ": a palette is saved as .map, .gradient or .ugr");
}

}  // namespace flambeau
