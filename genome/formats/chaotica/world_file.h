// Chaotica's .chaos files, which are read as Fractorium reads them.
#pragma once

#include "genome/formats/chaotica/node_reader.h"
#include "genome/formats/format_reader.h"

namespace flambeau::formats::chaotica {

bool is_world(std::string_view text);

/// Each `<IFS>` of the file is a flame, in Fractorium's dialect.
class WorldFile final : public FormatReader {
public:
    explicit WorldFile(FileText world);

    std::size_t size() const override { return systems_.size(); }
    Flame read(std::size_t index, Dialect dialect) const override;
    std::string_view format() const override { return "Chaotica's format"; }

private:
    LineIndex lines_;
    pugi::xml_document document_;
    std::vector<pugi::xml_node> systems_;
};

}  // namespace flambeau::formats::chaotica
