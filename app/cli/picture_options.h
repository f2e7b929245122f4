// The options of the commands that write pictures.
#pragma once

#include <nlohmann/json.hpp>

#include "app/cli/options.h"

namespace flambeau::cli {

struct PictureOptions {
    std::vector<std::string> files;
    std::string out;
    DrawOptions draw;
    bool sixteen_bits = false;
    bool transparent = false;
    bool quiet = false;

    void add_to(const Command& command, const std::string& output_help) {
        command.files(files, "Flame files, or PNGs with a genome; - is standard input");
        command.option("-o,--output", "OUT", output_help, [this](const std::string& given) { out = given; });
        draw.add_to(command);
        command.choice("--bits", sixteen_bits, {"8", "16"}, "Bits in a channel (default 8)");
        command.flag("--transparent", transparent, "An alpha channel in place of the background");
        command.flag("-q,--quiet", quiet, "Print only warnings and errors");
    }

    PixelFormat format() const { return {sixteen_bits ? 16 : 8, transparent}; }

    /// What a PNG records of them. Nothing here may vary from run to run, or renders would not repeat.
    nlohmann::ordered_json settings() const {
        return {{"format", 1},
                {"flambeau", FLAMBEAU_VERSION},
                {"seed", draw.render.seed},
                {"rng", rng::name_of(draw.render.engine)},
                {"early_clip", draw.render.early_clip},
                {"thinning", draw.render.thinning},
                {"bits", format().bits},
                {"transparent", transparent}};
    }

    /// The same, and how the renderer drew its last picture.
    nlohmann::ordered_json settings(const Renderer& renderer) const {
        nlohmann::ordered_json all = settings();
        all["iterations"] = renderer.tally().iterations;
        all["plan"] = renderer.plan();
        return all;
    }
};

}  // namespace flambeau::cli
