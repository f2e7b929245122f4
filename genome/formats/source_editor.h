// A genome's edits, written into the XML that it was read from.
#pragma once

#include <optional>
#include <string>

#include "genome/genome.h"

namespace flambeau::formats {

/// The source with only those attributes and elements changed that the genome's edits touch. It reads back as
/// the genome. Nothing if the genome has no source, or the source cannot be brought to that.
std::optional<std::string> edited_source(const Genome& genome, bool writes_palette_out);

}  // namespace flambeau::formats
