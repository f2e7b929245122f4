#include "genome/variations/fractals/restarts.h"

#include "genome/variations/shared/java_random.h"
#include "genome/variations/table_builder.h"

namespace flambeau::variations {

void PreStabilize::build(TableBuilder& builder) {
    const auto [places, seed, thousandths, sets_color] = builder.take<4>().all;
    const double count = max(to_int(places), 1);
    builder.constants = {count, thousandths / 1000, sets_color};
    JavaRandom random(to_int(seed));
    // The colours are 1/2, then 1/4 and 3/4, then the odd eighths, and so on.
    float color = 0.5F;
    float spacing = 1;
    for (int i = 0; i < count; ++i) {
        const auto x = static_cast<float>(2 * random.next_double() - 1);
        const auto y = static_cast<float>(2 * random.next_double() - 1);
        builder.table.insert(builder.table.end(), {x, y, color});
        color += spacing;
        if (color < 1) continue;
        spacing /= 2;
        color = spacing / 2;
    }
}

}  // namespace flambeau::variations
