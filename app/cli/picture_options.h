// The options of the commands that write pictures.
#pragma once

#include "app/cli/inputs.h"
#include "render/jobs/picture.h"

namespace flambeau::cli {

struct PictureOptions {
    std::vector<std::string> files;
    std::string out;
    DrawOptions draw;
    bool is_for_film = false;  ///< Whether `--bits` takes 10. Set this before the options are added.
    int bits = 8;
    bool transparent = false;
    double dpi = 0;
    bool quiet = false;

    void add_to(const Command& command, const std::string& output_help);
    void add_format_to(const Command& command);

    /// If the input is a picture of ours, takes its settings for the options that the command was not given.
    void adopt_settings(const Input& input, const std::filesystem::path& output, const Command& command);

    jobs::PictureSettings settings() const;
    jobs::InputFiles inputs() const { return input_files(files, draw.read, draw.changes); }
};

}  // namespace flambeau::cli
