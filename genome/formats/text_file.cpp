#include "genome/formats/text_file.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include "base/encoding.h"
#include "base/files.h"
#include "base/parse.h"
#include "genome/formats/source.h"

namespace flambeau::formats {
namespace {

struct Head {
    const char* wide_encoding = nullptr;
    std::string declared_encoding;
};

// pugixml detects the encoding. Its parse fails, since the text is cut off, but only after the declaration.
Head head_of(std::string_view bytes) {
    const std::string head(bytes.substr(0, 256));
    pugi::xml_document document;
    switch (document.load_buffer(head.data(), head.size(), pugi::parse_declaration).encoding) {
        case pugi::encoding_utf16_le: return {"UTF-16LE", {}};
        case pugi::encoding_utf16_be: return {"UTF-16BE", {}};
        case pugi::encoding_utf32_le: return {"UTF-32LE", {}};
        case pugi::encoding_utf32_be: return {"UTF-32BE", {}};
        default: break;
    }
    const pugi::xml_node first = document.first_child();
    return {nullptr, first.type() == pugi::node_declaration ? first.attribute("encoding").value() : ""};
}

}  // namespace

bool is_wide_text(std::string_view bytes) {
    return head_of(bytes).wide_encoding != nullptr;
}

std::string decoded_text(std::string bytes, const std::string& file, std::size_t limit) {
    if (bytes.starts_with(byte_order_mark)) return bytes.erase(0, byte_order_mark.size());
    const auto [wide, declared] = head_of(bytes);
    // The declaration was read as ASCII, so an encoding that has no ASCII is not the file's.
    if (wide == nullptr &&
        (declared.empty() || equals_ignoring_case(declared, "utf-8") || to_utf8("<?", declared) != "<?"))
        return bytes;
    std::optional<std::string> text = to_utf8(bytes, wide != nullptr ? wide : declared, limit);
    if (!text)
        throw Error(fmt::format("{}: as UTF-8, the file is over the limit of {} MB", file, limit >> 20));
    if (text->starts_with(byte_order_mark)) text->erase(0, byte_order_mark.size());
    // The declaration still names the old encoding.
    if (const std::size_t end = text->find("?>"); text->starts_with("<?xml") && end != std::string::npos)
        text->replace(0, end, R"(<?xml version="1.0" encoding="UTF-8")");
    return std::move(*text);
}

std::string read_text_file(const std::filesystem::path& path) {
    return displayable(decoded_text(read_file(path, max_flame_bytes), path.string(), max_file_bytes));
}

}  // namespace flambeau::formats
