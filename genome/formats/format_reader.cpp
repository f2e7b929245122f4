#include "genome/formats/format_reader.h"

#include "base/files.h"
#include "genome/formats/chaotica/world_file.h"
#include "genome/formats/cuburn/json_file.h"
#include "genome/formats/source.h"
#include "genome/formats/text_file.h"
#include "genome/formats/xml_file.h"

namespace flambeau::formats {
namespace {

constexpr std::size_t head_bytes = 256;

void refuse_binary(std::string_view head, std::string_view file) {
    if (head.find('\0') != std::string_view::npos && !is_wide_text(head))
        refuse_other_format(head, file, "it is not text");
}

}  // namespace

std::unique_ptr<const FormatReader> make_reader(FileText file) {
    refuse_binary(std::string_view(file.text).substr(0, head_bytes), file.name);
    file.had_byte_order_mark = file.text.starts_with(byte_order_mark);
    file.text = decoded_text(std::move(file.text), file.name, max_file_bytes);
    if (cuburn::is_json(file.text)) return std::make_unique<cuburn::JsonFile>(std::move(file));
    if (chaotica::is_world(file.text)) return std::make_unique<chaotica::WorldFile>(std::move(file));
    // XML comes last, because its flames may lie in any other text.
    return std::make_unique<XmlFile>(std::move(file));
}

FileText load_file(const std::filesystem::path& path, const CuburnProfile& profile) {
    std::error_code error;
    if (std::filesystem::file_size(path, error) <= max_file_bytes)
        refuse_binary(peek_file(path, head_bytes), path.string());
    std::string text = read_file(path, max_file_bytes);
    if (path == "-") return {"<stdin>", std::move(text), std::nullopt, profile};
    return {path.string(), std::move(text), path.parent_path(), profile};
}

}  // namespace flambeau::formats
