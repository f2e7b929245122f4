#include "app/cli/picture_options.h"

#include "app/cli/terminal.h"
#include "base/error.h"
#include "render/jobs/provenance.h"
#include "render/output/image_formats.h"

namespace flambeau::cli {
namespace {

// The flame is still worth drawing without its settings.
std::optional<jobs::PictureSettings> settings_or_warning(const Input& input) {
    try {
        return jobs::read_settings(input.settings.value_or(""), input.file.name());
    } catch (const Error& error) {
        warn(error.what());
        return std::nullopt;
    }
}

}  // namespace

void PictureOptions::add_to(const Command& command, const std::string& output_help) {
    command.files(files, flame_files_help);
    command.option("-o,--output", "OUT", output_help, [this](const std::string& given) { out = given; });
    draw.add_to(command);
    add_format_to(command);
}

void PictureOptions::add_format_to(const Command& command) {
    const std::string depths = is_for_film ? "8|10|16" : "8|16";
    command.option("--bits", depths,
                   fmt::format("Bits in a channel (default 8; {}.exr and .hdr have floats)",
                               is_for_film ? "10 is for video; " : ""),
                   [this, depths](const std::string& text) {
                       if (std::ranges::count(split(depths, "|"), text) == 0) throw BadValue(depths);
                       bits = std::stoi(text);
                   });
    command.flag("--transparent", transparent, "An alpha channel in place of the background");
    command.number<double>("--dpi", dpi, "Pixels to an inch, for printing", 1, jobs::most_dpi);
    command.flag("-q,--quiet", quiet, "Print only warnings and errors");
}

void PictureOptions::adopt_settings(const Input& input, const std::filesystem::path& output,
                                    const Command& command) {
    const std::optional<jobs::PictureSettings> recorded = settings_or_warning(input);
    if (!recorded) return;
    const auto adopt = [&](const char* option, auto& own, auto value) {
        if (!command.is_given(option)) own = value;
    };
    adopt("--seed", draw.render.seed, recorded->render.seed);
    adopt("--rng", draw.render.engine, recorded->render.engine);
    adopt("--early-clip", draw.render.early_clip, recorded->render.early_clip);
    adopt("--thinning", draw.render.thinning, recorded->render.thinning);
    adopt("--sampling", draw.render.sampling, recorded->render.sampling);
    if (!draw.changes.gives_quality()) adopt("--noise", draw.render.noise, recorded->render.noise);
    adopt("--dpi", dpi, recorded->dpi);
    // A lesser format gets its own defaults.
    const ImageFormat* const format = find_image_format(output);
    if (format == nullptr || !format->has_16_bits) return;
    adopt("--bits", bits, recorded->format.bits);
    if (format->has_alpha) adopt("--transparent", transparent, recorded->format.transparent);
}

jobs::PictureSettings PictureOptions::settings() const {
    const int whole_bits = bits == 8 ? 8 : 16;
    return {draw.render, {holds_floats(out) ? 32 : whole_bits, transparent}, dpi};
}

}  // namespace flambeau::cli
