#include "base/encoding.h"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

namespace flambeau {
namespace {

// `stray(bytes)` gives the text for a unit that has no meaning.
template <class Stray>
std::optional<std::string> converted(std::string_view bytes, const char* from, const char* to,
                                     std::size_t limit, const Stray& stray) {
    iconv_t opened = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
    const std::size_t unit = std::string_view(from).starts_with("UTF-16") ? 2 : 1;
    std::string text;
    std::array<char, 4096> chunk{};
    while (!bytes.empty() && text.size() <= limit) {
        // iconv only reads it.
        char* in = const_cast<char*>(bytes.data());  // NOLINT(bugprone-suspicious-stringview-data-usage)
        std::size_t left = bytes.size();
        char* out = chunk.data();
        std::size_t room = chunk.size();
        const bool is_stuck = iconv(opened, &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
        text.append(chunk.data(), out);
        bytes = bytes.substr(bytes.size() - left);
        if (!is_stuck) continue;
        text += stray(bytes.substr(0, unit));
        bytes = bytes.substr(std::min(unit, left));
    }
    return text.size() <= limit ? std::optional(std::move(text)) : std::nullopt;
}

// The byte's character, in UTF-16.
std::string_view in_windows_1252(std::string_view stray) {
    // Opening a converter for each stray byte would be slow.
    static const std::array<std::string, 256> table = [] {
        std::array<std::string, 256> characters;
        const auto unknown = [](std::string_view /*byte*/) { return "\xfd\xff"; };
        for (std::size_t code = 0; code < characters.size(); ++code) {
            const std::string byte(1, static_cast<char>(code));
            characters[code] = converted(byte, "WINDOWS-1252", "UTF-16LE", std::string::npos, unknown)
                                   .value_or(unknown(byte));
        }
        return characters;
    }();
    return table[static_cast<unsigned char>(stray[0])];
}

}  // namespace

std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding, std::size_t limit) {
    return converted(bytes, encoding.c_str(), "UTF-8", limit, [](std::string_view unit) { return unit; });
}

std::string displayable(std::string_view text) {
    // Straight to UTF-8, glibc lets codes beyond Unicode's last through.
    const std::optional<std::string> wide =
        converted(text, "UTF-8", "UTF-16LE", std::string::npos, in_windows_1252);
    return wide ? to_utf8(*wide, "UTF-16LE").value_or("") : std::string(text);
}

}  // namespace flambeau
