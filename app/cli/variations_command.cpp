#include <set>

#include "app/cli/commands.h"
#include "app/cli/signals.h"
#include "app/cli/terminal.h"
#include "genome/fields.h"
#include "genome/palettes/palette_file.h"
#include "render/framing.h"
#include "render/output/contact_sheet.h"
#include "render/output/image_file.h"
#include "render/renderer.h"

namespace flambeau::cli {
namespace {

using namespace variations;

// Returns one form for each name, the plain one if there is one. flam3's keep their numbers, and the rest go
// by family.
std::vector<const VariationInfo*> listed_variations() {
    std::vector<const VariationInfo*> listed;
    std::set<std::string> names;
    for (const VariationInfo& info : variation_catalog()) {
        const VariationInfo* const plain = find_variation(info.spelling);
        const bool has_plain = plain != nullptr && lower_case(plain->spelling) == lower_case(info.spelling);
        if ((info.meant == 0 || !has_plain) && names.insert(lower_case(info.spelling)).second)
            listed.push_back(&info);
    }
    std::ranges::sort(std::span(listed).subspan(flam3_variation_count), {}, [](const VariationInfo* info) {
        return std::pair(info->header, lower_case(info->spelling));
    });
    return listed;
}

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

// A Sierpinski carpet, 3 units wide, seen through the variation.
Genome specimen_of(const VariationInfo& info) {
    Genome genome;
    for (int cell = 0; cell < 9; ++cell) {
        if (cell == 4) continue;
        const int column = cell % 3;
        const int row = cell / 3;
        Xform& xform = genome.xforms.emplace_back();
        xform.weight = 1;
        xform.color = cell / 8.0;
        xform.color_speed = 0.8;
        xform.affine = {1.0 / 3, 0, 0, 1.0 / 3, column - 1.0, row - 1.0};
        xform.variations = {VariationUse("linear", 1), VariationUse("zcone", info.is_solid ? 0.1 : 0)};
        // Otherwise z would grow at every step.
        xform.variations[0].weights_z = false;
    }
    Xform& lens = genome.final_xforms.emplace_back();
    lens.color_speed = 0;
    lens.variations.push_back(VariationUse::showy(info, 1));
    const bool makes_only_z = info.has(sets_only_z | adds_only_z | is_height_field);
    if (info.stage != Stage::regular || makes_only_z) lens.variations.emplace_back("linear");
    genome.palette = built_in_palettes().front().colors;
    genome.camera = {.size = {72, 72}, .scale = 17};
    genome.camera.projection.pitch = info.is_solid ? 0.6 : 0;
    genome.game.strays = Strays::lost;
    genome.quality = 40;
    genome.estimator.radius = 0;
    fit_view(genome);
    // Density is counted by the unit of area, and this keeps it the same by the pixel.
    genome.log_density.fixed_scale = 17 * 17 / genome.iterations();
    genome.tone = {.brightness = 15, .gamma = 2.5};
    return genome;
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
    std::ranges::transform(listed, pictures.begin(),
                           [&](const VariationInfo* info) { return renderer.render(specimen_of(*info)); });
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
