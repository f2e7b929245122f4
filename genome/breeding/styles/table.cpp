#include "genome/breeding/styles/table.h"

#include <algorithm>

#include "base/error.h"
#include "base/join.h"

namespace flambeau {
namespace breeding {
namespace {

#define FLAMBEAU_STYLE_ROW(compose, name, description) {name, description, compose},
constexpr Style style_table[] = {FLAMBEAU_STYLES(FLAMBEAU_STYLE_ROW)};
#undef FLAMBEAU_STYLE_ROW

// Symmetry xforms would take part in the chaos game and undo the style, so final xforms copy the whole flame.
void add_copies(FlameDraft& draft, int symmetry) {
    if (symmetry < 0) draft.add_final().with("mirror_x");
    if (std::abs(symmetry) > 1) {
        draft.add_final().with_turns(std::abs(symmetry));
        draft.framing.keeps_center = true;
    }
    draft.genome.camera.center = {};
    draft.genome.camera.rotate = 0;
}

}  // namespace
}  // namespace breeding

std::span<const Style> styles() {
    return breeding::style_table;
}

const Style& find_style(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Style& style : styles()) {
        if (style.name == name) return style;
        names.push_back(style.name);
    }
    throw Error("there is no style \"" + std::string(name) + "\"; the styles are " + join(names, ", "));
}

StyledGenome styled_genome(const Style& style, const Breeding& breeding, u64 seed) {
    using namespace breeding;
    FlameDraft draft(seed);
    Genome& genome = draft.genome;
    genome = empty_genome();
    genome.name = style.name;
    genome.supersample = 2;
    style.compose(draft);
    genome.palette = random_palette(breeding, draft);
    if (breeding.palettes.empty() && draft.chance(0.5)) std::ranges::reverse(genome.palette);
    if (breeding.symmetry != 0 && breeding.symmetry != 1) add_copies(draft, breeding.symmetry);
    return {std::move(genome), draft.framing, draft.demands};
}

}  // namespace flambeau
