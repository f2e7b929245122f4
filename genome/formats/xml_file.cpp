#include "genome/formats/xml_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/parse.h"
#include "genome/formats/flame_reader.h"

namespace flambeau::formats {

XmlFile::XmlFile(FileText xml)
    : FormatReader(std::move(xml)), flames_(find_flames(file().text, file().name)) {}

Flame XmlFile::read(std::size_t index, Dialect dialect) const {
    const FlameSpan& span = flames_[index];
    if (!span.problem.empty()) throw Error(span.problem);
    Flame flame = read_flame(source(index), file().name, span.line, dialect).flame;
    if (index + 1 == size() && lower_case(gap(0)).find("<flames") != std::string::npos &&
        gap(size()).find('>') == std::string_view::npos)
        flame.warnings.emplace_back("the file may be cut off after this flame: <flames> is never closed");
    return flame;
}

std::string_view XmlFile::source(std::size_t index) const {
    const FlameSpan& span = flames_[index];
    return std::string_view(file().text).substr(span.begin, span.end - span.begin);
}

double XmlFile::time(std::size_t index) const {
    const std::optional<double> quick =
        flames_[index].problem.empty() ? read_time(source(index)) : std::nullopt;
    return quick ? *quick : FormatReader::time(index);
}

std::string_view XmlFile::gap(std::size_t index) const {
    const std::string_view text = file().text;
    const std::size_t begin = index == 0 ? 0 : flames_[index - 1].end;
    return text.substr(begin, (index < size() ? flames_[index].begin : text.size()) - begin);
}

std::vector<std::string_view> XmlFile::gaps() const {
    std::vector<std::string_view> all;
    std::size_t bytes = 0;
    std::size_t items = 0;
    for (std::size_t i = 0; i <= size(); ++i) {
        const std::string_view own = all.emplace_back(gap(i));
        bytes += own.size();
        items += static_cast<std::size_t>(std::ranges::count(own, '<') + std::ranges::count(own, '='));
    }
    if (bytes <= max_flame_bytes && items <= max_flame_items) return all;
    throw PlacedError(
        file().name, 1,
        fmt::format("what lies around the flames is over the limit of {} MB or {} elements and attributes",
                    max_flame_bytes >> 20, max_flame_items));
}

}  // namespace flambeau::formats
