#include "genome/formats/palette_reader.h"

#include <cstdlib>
#include <filesystem>
#include <map>
#include <mutex>

#include "base/files.h"
#include "base/parse.h"
#include "genome/formats/source.h"
#include "genome/formats/values.h"
#include "genome/validate.h"

namespace flambeau::formats {
namespace {

enum class HexLayout : u8 { rgb, rgba, padded_rgb };

// flam3 pads a level under 16 with a space, so only its place in its line tells its digits. Nothing unless
// every line is so.
std::optional<std::string> zero_padded(std::string_view text) {
    std::string digits;
    for (std::string_view line : split(text, "\r\n")) {
        line = trimmed(line);
        if (line.size() % 6 == 5) digits += '0';
        for (const char c : line) {
            if (c == ' ' && digits.size() % 2 != 0) return std::nullopt;
            digits += c == ' ' ? '0' : c;
        }
        if (digits.size() % 6 != 0) return std::nullopt;
    }
    return digits;
}

Palette parse_hex(std::string_view text, HexLayout layout, pugi::xml_attribute count) {
    const std::size_t width = layout == HexLayout::rgb ? 6 : 8;
    if (count && std::cmp_greater(Attribute(count).integer(), max_palette_size)) {
        Attribute(count).reject(fmt::format("a palette is limited to {} colours", max_palette_size));
    }
    Palette palette;
    std::string digits;
    for (const char c : text) {
        if (white_space.find(c) == std::string_view::npos) digits += c;
        if (digits.size() < width) continue;
        u32 word = 0;
        if (std::from_chars(digits.data(), digits.data() + width, word, 16).ptr != digits.data() + width) {
            throw Error(
                fmt::format("palette colour {} is \"{}\", which is not hexadecimal", palette.size(), digits));
        }
        if (layout != HexLayout::rgba) word = word << 8 | 0xffU;
        const auto byte = [word](int shift) { return static_cast<double>(word >> shift & 0xffU); };
        palette.push_back({byte(24), byte(16), byte(8), byte(0)});
        if (palette.size() > max_palette_size)
            throw Error(fmt::format("a palette is limited to {} colours", max_palette_size));
        digits.clear();
    }
    if (!digits.empty()) throw Error(fmt::format("palette colour {} is incomplete", palette.size()));
    if (count && std::cmp_not_equal(Attribute(count).integer(), palette.size())) {
        Attribute(count).reject(fmt::format("the palette holds {} colours", palette.size()));
    }
    return palette;
}

std::map<int, std::string> load_library(const std::string& path) {
    std::string text = read_file(path, max_flame_bytes);
    pugi::xml_document document;
    if (const auto result = document.load_buffer_inplace(text.data(), text.size()); !result) {
        throw Error(fmt::format("{}: {}", path, result.description()));
    }
    std::map<int, std::string> library;
    for (const pugi::xml_node node : document.document_element().children("palette")) {
        library.emplace(node.attribute("number").as_int(), node.attribute("data").value());
    }
    return library;
}

}  // namespace

std::string flam3_palettes_path() {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing in the program sets variables.
    if (const char* const chosen = std::getenv("flam3_palettes")) return chosen;
    const char* const local = "/usr/local/share/flam3/flam3-palettes.xml";
    std::error_code error;
    return std::filesystem::exists(local, error) ? local : "/usr/share/flam3/flam3-palettes.xml";
}

Palette numbered_palette(int number, double hue_turns) {
    static std::mutex mutex;
    static std::map<std::string, std::map<int, std::string>> libraries;
    const std::scoped_lock lock(mutex);
    const std::string path = flam3_palettes_path();
    try {
        if (!libraries.contains(path)) libraries.emplace(path, load_library(path));
    } catch (const Error& error) {
        throw Error(fmt::format(
            "palette {} is one of flam3's numbered palettes: install the flam3-palette package, or "
            "set flam3_palettes to the path of flam3-palettes.xml ({})",
            number, error.what()));
    }
    const auto found = libraries[path].find(number);
    if (found == libraries[path].end())
        throw Error(fmt::format("there is no palette {} in {}", number, path));
    Palette palette = library_palette(found->second);
    if (palette.size() < flam3_palette_size)
        throw Error(fmt::format("palette {} in {} has under 256 colours", number, path));
    palette.resize(flam3_palette_size);
    return with_hue_turned(std::move(palette), hue_turns);
}

Palette library_palette(std::string_view data) {
    Palette palette = parse_hex(data, HexLayout::padded_rgb, {});
    if (palette.empty()) throw Error("the palette has no colours");
    return palette;
}

Color covered(const Color& color) {
    const double cover = color.alpha / 255;
    return {color.red * cover, color.green * cover, color.blue * cover, color.alpha};
}

bool PaletteReader::read(pugi::xml_node node) {
    const std::string_view name = node.name();
    if (name == "color") {
        read_color(node);
    } else if (name == "colors") {
        set_all(parse_hex(node.attribute("data").value(), HexLayout::padded_rgb, node.attribute("count")));
    } else if (name == "palette") {
        read_palette(node);
    } else {
        return false;
    }
    return true;
}

void PaletteReader::read_color(pugi::xml_node node) {
    const Attribute index("index", node.attribute("index").value());
    const auto at = static_cast<std::size_t>(index.integer());
    if (at >= max_palette_size) index.reject(fmt::format("expected 0 to {}", max_palette_size - 1));
    std::vector<double> c;
    if (const pugi::xml_attribute rgba = node.attribute("rgba")) {
        c = Attribute(rgba).numbers(4, 4);
    } else {
        c = Attribute("rgb", node.attribute("rgb").value()).numbers(3, 3);
        c.push_back(node.attribute("a") ? Attribute(node.attribute("a")).number() : 255);
    }
    const Color color{c[0], c[1], c[2], c[3]};
    entries_.resize(std::max(entries_.size(), at + 1));
    entries_[at] = is_literal_ ? color : covered(color);
}

void PaletteReader::read_palette(pugi::xml_node node) {
    if (node.attribute("index0") || node.attribute("index1")) {
        const auto attribute = [&](const char* name, const char* absent) {
            return Attribute(name, node.attribute(name).as_string(absent));
        };
        Palette palette =
            numbered_palette(attribute("index0", "").integer(), attribute("hue0", "0").number());
        const Palette other =
            numbered_palette(attribute("index1", "").integer(), attribute("hue1", "0").number());
        const double share = attribute("blend", "0.5").number();
        for (std::size_t i = 0; i < palette.size(); ++i) palette[i] = blend_hsv(palette[i], other[i], share);
        set_all(palette);
        return;
    }
    const Attribute format("format", node.attribute("format").as_string("RGB"));
    const std::string layout = lower_case(trimmed(format.value));
    if (layout != "rgb" && layout != "rgba") format.reject("expected RGB or RGBA");
    std::string text;
    for (const pugi::xml_node piece : node.children()) {
        if (piece.type() != pugi::node_comment) text += piece.value();
    }
    if (const std::optional<std::string> padded = layout == "rgb" ? zero_padded(text) : std::nullopt;
        padded && padded->size() == 6 * node.attribute("count").as_ullong(flam3_palette_size))
        text = *padded;
    set_all(parse_hex(text, layout == "rgb" ? HexLayout::rgb : HexLayout::rgba, node.attribute("count")));
}

void PaletteReader::set_all(const Palette& palette) {
    entries_.resize(std::max(entries_.size(), palette.size()));
    std::ranges::copy(palette, entries_.begin());
}

std::optional<Palette> PaletteReader::finish() const {
    std::vector<std::pair<std::size_t, Color>> given;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        if (const std::optional<Color>& entry = entries_[i]) given.emplace_back(i, *entry);
    }
    if (given.empty()) return std::nullopt;
    Palette palette(entries_.size());
    given.emplace_back(given[0].first + palette.size(), given[0].second);
    for (std::size_t stop = 1; stop < given.size(); ++stop) {
        const auto& [from, from_color] = given[stop - 1];
        const auto& [to, to_color] = given[stop];
        for (std::size_t i = from; i < to; ++i) {
            palette[i % palette.size()] =
                blend(from_color, to_color, static_cast<double>(i - from) / static_cast<double>(to - from));
        }
    }
    return palette;
}

}  // namespace flambeau::formats
