#include "render/analysis/specimen.h"

#include <algorithm>
#include <set>

#include "base/parse.h"
#include "genome/palettes/palette_file.h"
#include "render/framing.h"

namespace flambeau {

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

Genome specimen_of(const VariationUse& use) {
    using namespace variations;
    const VariationInfo& info = *use.info;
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
    lens.variations.push_back(use);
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

}  // namespace flambeau
