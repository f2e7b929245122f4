#include "genome/formats/resources.h"

#include <charconv>

#include "base/parse.h"

namespace flambeau::formats {

ResourceValue read_resource(const Attribute& attribute) {
    std::string digits(attribute.value);
    std::erase_if(digits, [](char c) { return white_space.find(c) != std::string_view::npos; });
    if (digits.size() % 2 != 0) attribute.reject("expected two hexadecimal digits for each byte");
    std::string bytes(digits.size() / 2, 0);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const char* const first = &digits[2 * i];
        u8 byte = 0;
        if (std::from_chars(first, first + 2, byte, 16).ptr != first + 2)
            attribute.reject("expected hexadecimal digits");
        bytes[i] = static_cast<char>(byte);
    }
    return ResourceValue(std::move(bytes));
}

std::string resource_text(const ResourceValue& value) {
    std::string text;
    for (const char byte : value.bytes())
        fmt::format_to(std::back_inserter(text), "{:02X}", static_cast<u8>(byte));
    return text;
}

}  // namespace flambeau::formats
