// Questions about all of a genome's resources, and the tables that its variations build from them.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "genome/genome.h"

namespace flambeau {

/// What the builders of a genome's tables have to say. Each remark begins with its variation's name.
struct TableNotes {
    std::vector<std::string> warnings, unsupported;
    std::string problem;  ///< The first error, if there is one.
};

/// Builds the tables of the variations that are drawn, which also reads the files that they name.
TableNotes build_tables(const Genome& genome);

/// A variation whose formula has more constants than this follows no weighting field, and is named for it.
inline constexpr std::size_t max_field_constants = 60;

/// Tells every resource where the flame's files are.
void link_resources(Genome& genome, const std::shared_ptr<LinkedFiles>& files);

bool has_resources(const Genome& genome);

/// Returns the content of each file that the genome names and has read, by that name.
std::map<std::string_view, std::string_view> files_in_use(const Genome& genome);

/// Returns a text that changes with that content, and is empty if there is none.
std::string files_identity(const Genome& genome);

/// Returns the paths of the files that the genome has read from its folder.
std::vector<std::filesystem::path> linked_paths(const Genome& genome);

}  // namespace flambeau
