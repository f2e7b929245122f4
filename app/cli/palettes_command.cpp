#include "app/cli/commands.h"
#include "app/cli/signals.h"
#include "app/cli/terminal.h"
#include "render/jobs/input_files.h"
#include "render/jobs/open_palettes.h"
#include "render/output/contact_sheet.h"
#include "render/output/image_file.h"

namespace flambeau::cli {
namespace {

struct PalettesRequest {
    std::vector<std::string> files;
    std::string sheet;
};

Image strip_of(const Palette& palette) {
    Image strip{flam3_palette_size, 32, {}, {}};
    const Palette row = resampled(palette, flam3_palette_size);
    for (int y = 0; y < strip.height; ++y) {
        for (const Color& color : row) {
            for (const double level : {color.red, color.green, color.blue})
                strip.bytes.push_back(static_cast<u8>(std::clamp(level, 0.0, 255.0)));
        }
    }
    return strip;
}

void list_palettes(const PalettesRequest& request) {
    std::vector<NamedPalette> palettes =
        request.files.empty() ? built_in_palettes() : std::vector<NamedPalette>{};
    jobs::InputFiles inputs;
    for (const std::string& source : request.files) {
        jobs::OpenedPalettes opened = jobs::open_palettes(source);
        std::ranges::move(opened.palettes, std::back_inserter(palettes));
        inputs.add(opened.file);
    }
    if (!request.sheet.empty()) inputs.check(request.sheet);
    for (std::size_t i = 0; i < palettes.size(); ++i)
        fmt::print("{:>4}  {}\n", i, printable(palettes[i].name));
    if (request.sheet.empty()) return;
    std::vector<Image> strips(palettes.size());
    std::ranges::transform(palettes, strips.begin(), strip_of, &NamedPalette::colors);
    const DeferredSignals deferred;
    write_image(request.sheet, contact_sheet(strips));
}

}  // namespace

void add_palettes_command(const Command& app) {
    const auto request = std::make_shared<PalettesRequest>();
    const Command command = app.subcommand("palettes", "List the palettes that --palette takes");
    command.files(request->files,
                  ".ugr, .gradient or .map files, libraries, pictures or flames (default: the built-in ones)",
                  false);
    command.option("--sheet", "PICTURE", "Also draw them",
                   [request](const std::string& path) { request->sheet = path; });
    command.on_run([request] { list_palettes(*request); });
}

}  // namespace flambeau::cli
