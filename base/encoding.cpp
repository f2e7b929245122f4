#include "base/encoding.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <optional>

#include "base/error.h"

namespace flambeau {
namespace {

// With `lenient`, a unit that has no meaning is dropped; without, the whole conversion fails.
std::optional<std::string> convert(std::string& bytes, const char* encoding, bool lenient) {
    iconv_t opened = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) throw Error(std::string("cannot decode ") + encoding);
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
    const std::size_t unit = is_utf16(bytes) ? 2 : 1;
    std::string text;
    std::array<char, 1U << 16> chunk{};
    char* in = bytes.data();
    for (std::size_t left = bytes.size(); left >= unit;) {
        char* out = chunk.data();
        std::size_t room = chunk.size();
        const bool stuck = iconv(converter.get(), &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
        text.append(chunk.data(), out);
        if (!stuck) continue;
        if (!lenient) return std::nullopt;
        in += std::min(unit, left);
        left -= std::min(unit, left);
    }
    return text;
}

}  // namespace

bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
}

std::string to_utf8(std::string bytes) {
    if (bytes.starts_with("\xef\xbb\xbf")) bytes.erase(0, 3);
    if (std::ranges::all_of(bytes, [](unsigned char c) { return c < 0x80; })) return bytes;
    if (is_utf16(bytes)) return convert(bytes, "UTF-16", true).value_or("");
    if (std::optional<std::string> text = convert(bytes, "UTF-8", false)) return std::move(*text);
    return convert(bytes, "WINDOWS-1252", true).value_or("");
}

}  // namespace flambeau
