#include "app/cli/commands.h"
#include "app/cli/signals.h"
#include "app/cli/terminal.h"
#include "render/analysis/specimen.h"
#include "render/output/contact_sheet.h"
#include "render/output/image_file.h"
#include "render/renderer.h"

namespace flambeau::cli {
namespace {

using namespace variations;

std::string traits_of(const VariationInfo& info) {
    u32 forms = 0;
    for (const VariationInfo* const form : variations_called(info.spelling)) forms |= form->meant;
    const std::pair<bool, const char*> all[] = {{info.draws > 0, "random"},
                                                {info.is_solid || (info.uses & uses_z) != 0, "z"},
                                                {(info.uses & uses_color) != 0, "colour"},
                                                {(info.uses & uses_hiding) != 0, "hides"},
                                                {info.stage == Stage::pre, "pre"},
                                                {info.stage == Stage::post, "post"},
                                                {(forms & in_apophysis) != 0, "A"},
                                                {(forms & in_fractorium) != 0, "F"},
                                                {(forms & in_jwildfire) != 0, "J"}};
    std::vector<std::string_view> traits;
    for (const auto& [has, name] : all) {
        if (has) traits.emplace_back(name);
    }
    return join(traits, " ");
}

void list_variations(const std::string& sheet) {
    const std::vector<const VariationInfo*> listed = listed_variations();
    fmt::print(
        "| Number | Name | Family | Traits | Parameters and defaults | Description | Origin |\n"
        "|---|---|---|---|---|---|---|\n");
    for (std::size_t i = 0; i < listed.size(); ++i) {
        const VariationInfo& info = *listed[i];
        std::string parameters;
        for (const ParameterInfo& parameter : info.parameters)
            parameters +=
                fmt::format(" `{}` {:.6g}", split(parameter.short_names)[0], parameter.default_value);
        const std::string aliases = info.aliases.empty() ? "" : fmt::format(" ({})", info.aliases);
        fmt::print("| {} | `{}`{} | {} | {} |{} | {} | {} |\n", i, info.spelling, aliases, info.family,
                   traits_of(info), parameters, info.description, info.origin);
    }
    if (sheet.empty()) return;
    Renderer renderer({.backend = BackendKind::cpu});
    std::vector<Image> pictures(listed.size());
    std::ranges::transform(listed, pictures.begin(), [&](const VariationInfo* info) {
        return renderer.render(specimen_of(VariationUse::showy(*info, 1)));
    });
    const DeferredSignals deferred;
    write_image(sheet, contact_sheet(pictures));
}

}  // namespace

void add_variations_command(const Command& app) {
    const auto sheet = std::make_shared<std::string>();
    const Command command =
        app.subcommand("variations", "List the variations, what they do and their parameters");
    command.option("--sheet", "PICTURE", "Also draw them",
                   [sheet](const std::string& path) { *sheet = path; });
    command.on_run([sheet] { list_variations(*sheet); });
}

}  // namespace flambeau::cli
