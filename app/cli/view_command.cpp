#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "app/cli/commands.h"
#include "base/error.h"

namespace flambeau::cli {

void add_view_command(const Command& app, int argc, char** argv) {
    const Command command = app.subcommand("view", "Explore, edit and play flames in a window");
    command.take_any_arguments();
    // The viewer is another program, so that this one needs no display libraries.
    command.on_run([argc, argv] {
        std::string program =
            std::filesystem::read_symlink("/proc/self/exe").replace_filename("flambeau-view");
        std::vector<char*> arguments{program.data()};
        arguments.insert(arguments.end(), argv + 2, argv + argc + 1);
        execv(program.c_str(), arguments.data());
        throw Error(
            fmt::format("cannot start {} ({}); the viewer was not built, or is not beside this program",
                        program, std::strerror(errno)));
    });
}

}  // namespace flambeau::cli
