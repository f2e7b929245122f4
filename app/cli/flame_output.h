// Where `convert` and `genome` put their XML: a file, or standard output for "-" or nothing.
#pragma once

#include "app/cli/command.h"
#include "genome/formats/flame_file.h"
#include "render/jobs/input_files.h"

namespace flambeau::cli {

void add_flame_output(const Command& command, std::string& out);

/// Throws if `out` cannot be written or is one of `inputs`. Otherwise adds it to them.
void check_flame_destination(const std::string& out, jobs::InputFiles& inputs);

/// Returns the flames as one file, with all that lay around them in theirs. A lone file of as many flames
/// keeps its own root, and the place of all that lies between its flames.
std::string pack_xml(std::vector<Genome> genomes, const std::vector<FlameFile>& files);

void write_flames(const std::string& out, const std::string& xml);

}  // namespace flambeau::cli
