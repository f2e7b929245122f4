#include "genome/formats/empty_flame.h"

#include <algorithm>

#include "genome/formats/dialect.h"
#include "genome/palettes/palette_file.h"

namespace flambeau::formats {

Genome empty_flame(Dialect dialect) {
    Genome genome = defaults_of(dialect);
    genome.name = "New flame";
    genome.camera.size = {1920, 1080};
    // The picture is four units wide, as in Apophysis.
    genome.camera.scale = 480;
    genome.quality = 500;
    genome.palette = built_in_palettes().front().colors;
    // New xforms have the colour 0, so that end must be the bright one.
    std::ranges::reverse(genome.palette);
    // Without it, these two programs read a flame by the rules of their versions before 3D.
    if (dialect == Dialect::apophysis || dialect == Dialect::fractorium)
        genome.extras.attributes.emplace_back("new_linear", "1");
    return genome;
}

}  // namespace flambeau::formats
