#include "genome/variations/fractals/dust.h"

#include <array>

#include "genome/variations/shared/java_random.h"
#include "genome/variations/shared/shape_builder.h"

namespace flambeau::variations {

void Curliecue::build(TableBuilder& builder) {
    using namespace shape_table;
    const auto [points, seed, has_polygons, sides, size, symmetry, start, has_lines] = builder.take<8>().all;
    // Each symmetry is a set of a square's eight. In a copy's number, 1 negates x, 2 negates y, and 4 then
    // exchanges them.
    const int copies = std::array{0b00000100, 0b10010110, 0b00001111, 0b11111111}.at(
        count_within(symmetry, 1, 4, "symmetry") - 1);
    const int count = count_within(points, 1, 10000, "Points");
    const double growth = two_pi<double> * JavaRandom(to_int(seed)).next_double();
    std::vector<Link> links;
    Vec2<double> place{start, start};
    double heading = 0;
    double turn = 0;
    for (int i = 0; i < count; ++i) {
        const Vec2<double> step = from_polar(0.01, heading);
        for (int copy = 0; copy < 8; ++copy) {
            const auto copied = [&](Vec2<double> p) {
                p = {(copy & 1) != 0 ? -p.x : p.x, (copy & 2) != 0 ? -p.y : p.y};
                return (copy & 4) != 0 ? swapped(p) : p;
            };
            if ((copies >> copy & 1) == 0) continue;
            links.push_back(
                {polygon_row(copied(place), size, count_within(sides, 3, 20, "sides"), 0, i / points),
                 as<float>(copied(step))});
        }
        place = place + step;
        heading = fmod(heading + turn, two_pi<double>);
        turn = fmod(turn + growth, two_pi<double>);
    }
    set_rows(builder, links, {has_polygons, has_lines});
}

}  // namespace flambeau::variations
