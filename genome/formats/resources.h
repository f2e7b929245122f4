// A variation's resources as attributes, and the files that they name. JWildfire writes a resource's bytes in
// hexadecimal.
#pragma once

#include "genome/formats/flame_file.h"
#include "genome/formats/values.h"

namespace flambeau::formats {

ResourceValue read_resource(const Attribute& attribute);

std::string resource_text(const ResourceValue& value);

/// Lets a flame that has just been read use the files that it stores, and those of its folder, if it has one.
void link_files(Genome& genome, const std::optional<std::filesystem::path>& folder);

/// Builds the flame's tables, and adds what their builders say to its warnings and to what is unsupported.
/// Returns the first error, or the empty string. It may be called again after a change.
std::string note_tables(Flame& flame);

/// Adds to a genome's XML the content of the files that it uses, so that the text needs no folder.
std::string with_stored_files(std::string xml, const Genome& genome);

}  // namespace flambeau::formats
