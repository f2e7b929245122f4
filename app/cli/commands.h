// Each function adds one subcommand, whose callback does the work.
#pragma once

#include "app/cli/command.h"

namespace flambeau::cli {

void add_render_command(const Command& app);
void add_merge_command(const Command& app);
void add_animate_command(const Command& app);
void add_farm_command(const Command& app);
void add_view_command(const Command& app, int argc, char** argv);
void add_genome_command(const Command& app);
void add_styles_command(const Command& app);
void add_convert_command(const Command& app);
void add_palettes_command(const Command& app);
void add_variations_command(const Command& app);
void add_info_command(const Command& app);
void add_bench_command(const Command& app);
void add_devices_command(const Command& app);
void add_rng_command(const Command& app);

}  // namespace flambeau::cli
