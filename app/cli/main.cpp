#include <csignal>
#include <cstdio>

#include "app/cli/commands.h"
#include "app/cli/terminal.h"

int main(int argc, char** argv) {
    using namespace flambeau::cli;
    // A file size limit is then an error like a full disk, which is cleaned up after.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    try {
        const int status = run_program(argc, argv, [](const Command& app) {
            add_render_command(app);
            add_animate_command(app);
            add_genome_command(app);
            add_convert_command(app);
            add_palettes_command(app);
            add_info_command(app);
            add_bench_command(app);
            add_devices_command(app);
            add_rng_command(app);
        });
        if (std::fflush(stdout) == 0) return status;
        report_error("cannot write to standard output");
    } catch (const std::bad_alloc&) {
        report_error("not enough memory");
    } catch (const std::exception& error) {
        report_error(error.what());
    }
    return failed;
}
