#include "genome/palettes/palette_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/embed.h"
#include "base/encoding.h"
#include "base/files.h"
#include "base/parse.h"
#include "genome/formats/source.h"
#include "genome/palettes/gradient.h"
#include "genome/validate.h"

FLAMBEAU_EMBED(char, flambeau_palettes, "palettes.ugr");

namespace flambeau {
namespace {

constexpr std::size_t max_palettes = 20'000;

struct Source {
    std::string_view text;
    std::string name;

    // `part` lies within the text.
    [[noreturn]] void reject(std::string_view part, std::string_view cause) const {
        throw formats::PlacedError(
            name, 1 + formats::count_lines(text.substr(0, part.begin() - text.begin())), cause);
    }
};

// name { gradient: title="..." index=0 color=255 ... opacity: ... }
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
    // Empty at the end. Quotes hold a word together, and a semicolon begins a comment.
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
        constexpr long long places = 400;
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
                index = (number_in(word) % places + places) % places;
            } else if (key == "color") {
                const long long bgr = number_in(word);
                const auto byte = [bgr](int shift) { return static_cast<double>(bgr >> shift & 0xff); };
                stops.push_back({static_cast<double>(index) / (places - 1), {byte(0), byte(8), byte(16)}});
                if (stops.size() > max_palette_size)
                    source_.reject(word, fmt::format("over the limit of {} colours", max_palette_size));
            }
        }
        return stops;
    }

    const Source& source_;
    std::string_view rest_;
};

// A line for each colour: three levels, and then any comment.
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

}  // namespace

const std::vector<NamedPalette>& built_in_palettes() {
    static const std::vector<NamedPalette> palettes =
        GradientReader({{flambeau_palettes, flambeau_palettes_end}, "palettes.ugr"}).read();
    return palettes;
}

bool is_palette_path(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension == ".ugr" || extension == ".gradient" || extension == ".map";
}

std::vector<NamedPalette> read_palette_file(const std::filesystem::path& path) {
    const std::string text = to_utf8(read_file(path, formats::max_flame_bytes));
    const Source source{text, path.string()};
    if (lower_case(path.extension().string()) == ".map") return {{path.stem().string(), read_map(source)}};
    return GradientReader(source).read();
}

}  // namespace flambeau
