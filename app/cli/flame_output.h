// Where `convert` and `genome` put their XML: a file, or standard output for "-" or nothing.
#pragma once

#include "app/cli/command.h"

namespace flambeau::cli {

void add_flame_output(const Command& command, std::string& out);
void check_flame_destination(const std::string& out);
void write_flames(const std::string& out, const std::string& xml);

}  // namespace flambeau::cli
