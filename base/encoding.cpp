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
// It fails beyond the limit too.
std::optional<std::string> convert(std::string& bytes, const char* encoding, bool lenient,
                                   std::size_t limit) {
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
        if (text.size() + (chunk.size() - room) > limit) return std::nullopt;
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

std::string to_utf8(std::string bytes, const std::string& file, std::size_t limit) {
    if (bytes.starts_with("\xef\xbb\xbf")) bytes.erase(0, 3);
    if (std::ranges::all_of(bytes, [](unsigned char c) { return c < 0x80; })) return bytes;
    std::optional<std::string> text =
        convert(bytes, is_utf16(bytes) ? "UTF-16" : "UTF-8", is_utf16(bytes), limit);
    if (!text && !is_utf16(bytes)) text = convert(bytes, "WINDOWS-1252", true, limit);
    if (!text)
        throw Error(file + ": as UTF-8, the file is over the limit of " + std::to_string(limit >> 20) +
                    " MB");
    return std::move(*text);
}

}  // namespace flambeau
