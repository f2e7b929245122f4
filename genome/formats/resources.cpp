#include "genome/formats/resources.h"

#include <charconv>

#include "base/parse.h"
#include "genome/formats/extensions.h"
#include "genome/formats/markup.h"
#include "genome/formats/text_edits.h"
#include "genome/linked_files.h"
#include "genome/tables.h"

namespace flambeau::formats {
namespace {

// The element is this, a name, the middle, the content and the end. Both are in hexadecimal.
constexpr std::string_view stored_file_start = "<flambeau_file name=\"";
constexpr std::string_view stored_file_middle = "\" content=\"";
constexpr std::string_view stored_file_end = "\"/>\n";

std::string hexadecimal_of(std::string_view bytes) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string text;
    text.reserve(2 * bytes.size());
    for (const char byte : bytes) {
        text += digits[static_cast<u8>(byte) / 16];
        text += digits[static_cast<u8>(byte) % 16];
    }
    return text;
}

std::string bytes_of_hexadecimal(const Attribute& attribute) {
    std::string digits(attribute.value);
    std::erase_if(digits, [](char c) { return c <= ' ' && white_space.find(c) != std::string_view::npos; });
    if (digits.size() % 2 != 0) attribute.reject("expected two hexadecimal digits for each byte");
    std::string bytes(digits.size() / 2, 0);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const char* const first = &digits[2 * i];
        u8 byte = 0;
        if (std::from_chars(first, first + 2, byte, 16).ptr != first + 2)
            attribute.reject("expected hexadecimal digits");
        bytes[i] = static_cast<char>(byte);
    }
    return bytes;
}

}  // namespace

ResourceValue read_resource(const Attribute& attribute) {
    return ResourceValue(bytes_of_hexadecimal(attribute));
}

std::string resource_text(const ResourceValue& value) {
    return hexadecimal_of(value.bytes());
}

void link_files(Genome& genome, const std::optional<std::filesystem::path>& folder) {
    if (!has_resources(genome)) return;
    const auto files = std::make_shared<LinkedFiles>(folder);
    for (const std::string& element : genome.extras.elements) {
        pugi::xml_document document;
        if (!element.starts_with(stored_file_start) || !document.load_buffer(element.data(), element.size()))
            continue;
        const pugi::xml_node file = document.document_element();
        files->add(bytes_of_hexadecimal(attribute_in(file, "name")),
                   bytes_of_hexadecimal(attribute_in(file, "content")));
    }
    link_resources(genome, files);
}

std::string note_tables(Flame& flame) {
    TableNotes notes = build_tables(flame.genome);
    for (std::string& warning : notes.warnings) {
        if (std::ranges::count(flame.warnings, warning) == 0) flame.warnings.push_back(std::move(warning));
    }
    for (std::string& name : notes.unsupported) {
        if (std::ranges::count(flame.unsupported, name, &Unsupported::name) == 0)
            flame.unsupported.push_back({std::move(name), false, flame.line});
    }
    return std::move(notes.problem);
}

std::string with_stored_files(std::string xml, const Genome& genome) {
    for (const auto& [name, content] : files_in_use(genome)) {
        const std::string start =
            fmt::format("{}{}{}", stored_file_start, hexadecimal_of(name), stored_file_middle);
        const auto is_this_file = [&](const std::string& element) { return element.starts_with(start); };
        if (std::ranges::any_of(genome.extras.elements, is_this_file)) continue;
        xml.insert(xml.rfind("</"), fmt::format("{}{}{}", start, hexadecimal_of(content), stored_file_end));
        // The element came with version 3 of our additions.
        const std::string_view tag = opening_tag(xml, 0);
        const auto is_later = [](const AttributeText& attribute) {
            return attribute.name == extension::version_attribute && parse_number<int>(attribute.value) > 3;
        };
        if (std::ranges::none_of(attributes_in(tag), is_later))
            xml.replace(0, tag.size(), with_attributes(tag, {{extension::version_attribute, "3"}}));
    }
    return xml;
}

}  // namespace flambeau::formats
