// Builds a subflame's table. It is here since that means reading a flame.
#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/parse.h"
#include "genome/formats/flame_file.h"
#include "genome/formats/markup.h"
#include "genome/parameter_curves.h"
#include "genome/traits.h"
#include "genome/variations/fractals/subflames.h"
#include "genome/variations/table_builder.h"

namespace flambeau::variations {
namespace {

// In a subflame, a final xform that names no colour type diffuses the colour, as any other xform does.
void let_finals_diffuse(Genome& genome, std::string_view source) {
    const std::string text = lower_case(source);
    std::size_t end = 0;
    for (Xform& xform : genome.final_xforms) {
        const std::size_t start = text.find("<finalxform", end);
        if (start == std::string::npos) return;
        end = text.find('>', start);
        const std::string_view tag = std::string_view(text).substr(start, end - start);
        if (xform.color_type != ColorType::none || tag.find("color_type=\"none\"") != std::string_view::npos)
            continue;
        xform.color_type = ColorType::diffusion;
        xform.color_speed = Xform{}.color_speed;
        for (const formats::AttributeText& attribute : formats::attributes_in(tag)) {
            if (attribute.name == "symmetry")
                xform.color_speed = (1 - parse_number<double>(attribute.value).value_or(0)) / 2;
        }
    }
}

// What a game takes, with the games within it.
struct SubflameCost {
    int games = 1, levels = 1;
    double steps = 1;  // It takes so many for each sample, xaos aside.
};

SubflameCost cost_of_subflame(const Genome& genome) {
    SubflameCost cost;
    for (std::size_t i = 0; i < count_xforms(genome); ++i) {
        for (const VariationUse& use : xform_at(genome, i).variations) {
            if (!use.acts() || (use.info->uses & uses_subflame) == 0) continue;
            const SubflameCost inner = cost_of_subflame(*built_table(use)->subflame);
            cost = {cost.games + inner.games, std::max(cost.levels, inner.levels + 1),
                    cost.steps + inner.steps};
        }
    }
    double all = 0;
    double shown = 0;
    for (const Xform& xform : genome.xforms) {
        all += xform.weight;
        shown += xform.weight * std::min(xform.opacity, 1.0);
    }
    cost.steps *= all / shown;
    return cost;
}

void check_subflame_limits(const Genome& genome) {
    const SubflameCost cost = cost_of_subflame(genome);
    if (cost.levels > most_subflame_levels)
        throw Error(fmt::format("subflames are nested deeper than the limit of {}", most_subflame_levels));
    if (cost.games > most_subflames)
        throw Error(fmt::format("it has more than the limit of {} subflames", most_subflames));
    if (!(cost.steps <= most_subflame_tries))
        throw Error(fmt::format("its flame shows fewer than one point in {}", most_subflame_tries));
}

// Only the first layer's xforms and palette take part, so nothing else of the flame may matter.
Genome game_of_subflame(const Genome& whole) {
    Genome game;
    game.xforms = whole.xforms;
    game.final_xforms = whole.final_xforms;
    game.palette = whole.palette;
    game.palette_mode = whole.palette_mode;
    game.palette_span = whole.palette_span;
    game.game = whole.game;
    if (game.xforms.empty()) throw Error("the first layer of its flame has no xforms");
    return game;
}

}  // namespace

void Subflame::build(TableBuilder& builder) {
    constexpr int sequence_place = color_mode_place + 1;
    builder.pass_parameters({color_mode_place, sequence_place});
    const bool names_file = !builder.resource(1).empty();
    const bool is_sequence =
        builder.parameters[sequence_place] == 2 || (builder.parameters[sequence_place] == 1 && names_file);
    if (is_sequence) builder.unsupported.emplace_back("flame_is_sequence");
    const std::string_view text = names_file && !is_sequence ? builder.file(1) : builder.resource(0);
    if (text == resources[0].default_value)
        builder.warnings.emplace_back("it was given no flame, and draws a triangle");

    const FlameFile file(std::string(text), "its flame");
    if (!file.is_xml() || file.size() == 0) throw Error("its flame is not the XML of a flame");
    Flame flame = file.read(0, Dialect::jwildfire);
    let_finals_diffuse(flame.genome, file.source(0));
    Genome game = game_of_subflame(at_own_frame(std::move(flame.genome)));
    check_subflame_limits(game);

    builder.warnings.insert(builder.warnings.end(), flame.warnings.begin(), flame.warnings.end());
    for (const Unsupported& missing : flame.unsupported) builder.unsupported.push_back(missing.name);
    // Painting from the palette forgets which colours a variation had set.
    const auto sets_rgb = [](const VariationInfo& info) { return (info.uses & uses_paint) != 0; };
    if (builder.parameters[color_mode_place] > 0 && any_use(game, sets_rgb))
        builder.warnings.emplace_back(
            "in this color_mode, RGB colours that its flame's variations set are not passed on");
    builder.subflame = std::make_shared<const Genome>(std::move(game));
}

}  // namespace flambeau::variations
