// The options of the commands that write pictures.
#pragma once

#include "app/cli/options.h"
#include "app/jobs/still.h"

namespace flambeau::cli {

struct PictureOptions {
    std::vector<std::string> files;
    std::string out;
    DrawOptions draw;
    bool sixteen_bits = false;
    bool transparent = false;
    bool quiet = false;

    void add_to(const Command& command, const std::string& output_help) {
        command.files(files, flame_files_help);
        command.option("-o,--output", "OUT", output_help, [this](const std::string& given) { out = given; });
        draw.add_to(command);
        command.choice("--bits", sixteen_bits, {"8", "16"}, "Bits in a channel (default 8)");
        command.flag("--transparent", transparent, "An alpha channel in place of the background");
        command.flag("-q,--quiet", quiet, "Print only warnings and errors");
    }

    jobs::PictureSettings settings() const { return {draw.render, {sixteen_bits ? 16 : 8, transparent}}; }
};

}  // namespace flambeau::cli
