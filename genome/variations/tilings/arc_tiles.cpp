#include "genome/variations/tilings/arc_tiles.h"

#include "genome/variations/shared/java_random.h"
#include "genome/variations/table_builder.h"

namespace flambeau::variations {

void Arctruchet::build(TableBuilder& builder) {
    const auto [seed, thickness, width, height] = builder.take<4>().all;
    const double columns = max(to_int(width), 1);
    const double rows = max(to_int(height), 1);
    builder.constants = {columns, rows, radius + thickness, square(radius) / (radius + thickness)};
    JavaRandom random(to_int(seed));
    random.next_double();
    // A tile is the same after a half turn.
    for (int i = 0; i < columns * rows; ++i)
        builder.table.push_back(is_odd(floor(4 * random.next_double())) ? 1 : 0);
}

}  // namespace flambeau::variations
