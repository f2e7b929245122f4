#include "app/cli/commands.h"
#include "app/cli/signals.h"
#include "render/analysis/selection.h"
#include "render/jobs/still.h"
#include "render/output/contact_sheet.h"

namespace flambeau::cli {
namespace {

void write_style_sheet(const std::string& path) {
    constexpr std::size_t flames_each = 4;
    Renderer renderer({.backend = BackendKind::cpu});
    std::vector<Image> pictures;
    std::vector<std::size_t> numbers;
    for (std::size_t i = 0; i < flames_each * styles().size(); ++i) {
        numbers.push_back(i / flames_each);
        const Genome genome = random_flame(styles()[numbers.back()], {}, i);
        pictures.push_back(renderer.render(jobs::as_thumbnail(genome, 192, 108, 150)));
    }
    const DeferredSignals deferred;
    write_image(path, contact_sheet(pictures, numbers));
}

void list_styles(const std::string& sheet) {
    if (!sheet.empty()) jobs::check_destination(sheet, {}, {});
    for (const Style& style : styles()) fmt::print("{}\n", style.name);
    if (!sheet.empty()) write_style_sheet(sheet);
}

}  // namespace

void add_styles_command(const Command& app) {
    const auto sheet = std::make_shared<std::string>();
    const Command command = app.subcommand("styles", "List the styles that `genome random --style` takes");
    command.option("--sheet", "PICTURE", "Also draw four flames of each, numbered by style from 0",
                   [sheet](const std::string& path) { *sheet = path; });
    command.on_run([sheet] { list_styles(*sheet); });
}

}  // namespace flambeau::cli
