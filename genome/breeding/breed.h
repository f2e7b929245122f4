// New flames by chance, with flam3-genome's methods. They are not framed or judged here: see
// render/analysis/selection.h.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "genome/genome.h"

namespace flambeau {

struct Breeding {
    std::vector<const VariationInfo*> variations;  ///< The variations to choose from. None means flam3's.
    std::vector<Palette> palettes;  ///< The palettes to choose from. None means the built-in ones.
    int xforms = 0;      ///< A random flame's xforms. Zero gives 2 to 6, and sometimes a final xform.
    int symmetry = 0;    ///< The kind that `Genome::add_symmetry` takes. Zero leaves it to chance.
    double speed = 0.1;  ///< How far `Mutation::all_coefs` goes.
};

enum class Mutation : u8 {
    any,
    all_vars,
    one_xform,
    add_symmetry,
    post_xforms,
    color_palette,
    delete_xform,
    all_coefs
};
enum class Crossing : u8 { any, unite, interpolate, alternate };

inline constexpr auto mutation_names =
    std::to_array<std::string_view>({"any", "all_vars", "one_xform", "add_symmetry", "post_xforms",
                                     "color_palette", "delete_xform", "all_coefs"});
inline constexpr auto crossing_names =
    std::to_array<std::string_view>({"any", "union", "interpolate", "alternate"});

Genome random_genome(const Breeding& breeding, u64 seed);

Genome mutated(Genome parent, Mutation method, const Breeding& breeding, u64 seed);

/// The child has the first parent's size and settings, and credits both.
Genome crossed(const Genome& first, const Genome& second, Crossing method, u64 seed);

}  // namespace flambeau
