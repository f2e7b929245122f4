#include "app/cli/commands.h"

int main(int argc, char** argv) {
    using namespace flambeau::cli;
    return run_program("flambeau", "Flambeau draws fractal flames, on a CUDA card or the CPU.", argc, argv,
                       [=](const Command& app) {
                           app.footer("`flambeau SUBCOMMAND --help` lists a command's options.");
                           add_render_command(app);
                           add_merge_command(app);
                           add_animate_command(app);
                           add_farm_command(app);
                           add_view_command(app, argc, argv);
                           add_genome_command(app);
                           add_styles_command(app);
                           add_convert_command(app);
                           add_palettes_command(app);
                           add_variations_command(app);
                           add_info_command(app);
                           add_bench_command(app);
                           add_devices_command(app);
                           add_rng_command(app);
                       });
}
