#pragma once

#include "genome/formats/format_reader.h"
#include "genome/formats/source.h"

namespace flambeau::formats {

/// Reads a file of flam3's XML in any dialect. Its text is flames, with a gap before, between and after them.
class XmlFile final : public FormatReader {
public:
    explicit XmlFile(FileText xml);

    std::size_t size() const override { return flames_.size(); }
    Flame read(std::size_t index, Dialect dialect) const override;
    std::string_view source(std::size_t index) const override;
    double time(std::size_t index) const override;
    std::string_view format() const override { return "flam3's XML"; }

    /// Returns the text before a flame, or with `size()` the text after the last.
    std::string_view gap(std::size_t index) const;

    /// Returns every gap. Throws if they are over the limits of what is parsed.
    std::vector<std::string_view> gaps() const;

private:
    std::vector<FlameSpan> flames_;
};

/// Does the work of `FlameFile::edited`, in xml_output.cpp.
std::string edited_file(const XmlFile& xml, const std::map<std::size_t, Genome>& changes);

}  // namespace flambeau::formats
