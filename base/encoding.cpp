#include "base/encoding.h"

#include <iconv.h>
#include <utf8/core.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

namespace flambeau {
namespace {

// Returns the byte's character in UTF-8.
const std::string& from_windows_1252(char byte) {
    // Opening a converter for each byte would be slow.
    static const std::array<std::string, 256> table = [] {
        std::array<std::string, 256> characters;
        for (std::size_t code = 0; code < characters.size(); ++code) {
            const std::string text =
                to_utf8(std::string(1, static_cast<char>(code)), "WINDOWS-1252").value_or("\ufffd");
            characters[code] = utf8::is_valid(text.begin(), text.end()) ? text : "\ufffd";
        }
        return characters;
    }();
    return table[static_cast<unsigned char>(byte)];
}

}  // namespace

std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding, std::size_t limit) {
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
    const std::size_t unit = encoding.starts_with("UTF-16") ? 2 : 1;
    std::string text;
    std::array<char, 4096> chunk{};
    while (!bytes.empty() && text.size() <= limit) {
        // iconv only reads its input.
        char* in = const_cast<char*>(bytes.data());  // NOLINT(bugprone-suspicious-stringview-data-usage)
        std::size_t left = bytes.size();
        char* out = chunk.data();
        std::size_t room = chunk.size();
        const bool is_invalid = iconv(opened, &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
        text.append(chunk.data(), out);
        bytes = bytes.substr(bytes.size() - left);
        if (!is_invalid) continue;
        text += bytes.substr(0, unit);
        bytes = bytes.substr(std::min(unit, left));
    }
    return text.size() <= limit ? std::optional(std::move(text)) : std::nullopt;
}

std::string displayable(std::string_view text) {
    std::string shown;
    while (true) {
        const auto valid =
            static_cast<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
        shown += text.substr(0, valid);
        if (valid == text.size()) return shown;
        shown += from_windows_1252(text[valid]);
        text.remove_prefix(valid + 1);
    }
}

}  // namespace flambeau
