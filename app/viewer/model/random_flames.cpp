#include "app/viewer/model/random_flames.h"

#include <fmt/format.h>

#include <algorithm>

#include "genome/breeding/styles.h"
#include "render/analysis/selection.h"

namespace flambeau::viewer {

Genome named_random_flame(std::string_view style, u64 seed) {
    const auto found = std::ranges::find(styles(), style, &Style::name);
    // Consecutive seeds go through all the styles.
    const Style& chosen = found != styles().end() ? *found : styles()[seed % styles().size()];
    Genome genome = style == no_style ? select_flame([](u64 own) { return random_genome({}, own); }, seed,
                                                     {.is_choosy = true})
                                      : random_flame(chosen, {}, seed);
    genome.name = fmt::format("{} {}", style == no_style ? "random" : chosen.name, seed);
    return genome;
}

}  // namespace flambeau::viewer
