#include "genome/variations/fractals/curlicue.h"

#include "genome/variations/shared/java_random.h"
#include "genome/variations/table_builder.h"

namespace flambeau::variations {

void Curliecue2::build(TableBuilder& builder) {
    const double acceleration = JavaRandom(to_int(builder.parameters[0])).next_double();
    builder.constants = {acceleration};
    builder.table.reserve(std::size_t{4} * stations);
    // Angles are in turns, in which the rate is exact. Products follow them between stations, for speed.
    const Vec2<double> quickening = from_polar(1.0, two_pi<double> * acceleration);
    Vec2<double> p{0, 0};
    double heading = 0;
    double rate = 0;
    for (int station = 0; station < stations; ++station) {
        for (const double value : {p.x, p.y, heading, rate})
            builder.table.push_back(static_cast<float>(value));
        Vec2<double> step = from_polar(stride, two_pi<double> * heading);
        Vec2<double> turn = from_polar(1.0, two_pi<double> * rate);
        for (int i = 0; i < steps_between_stations; ++i) {
            p = p + step;
            step = product(step, turn);
            turn = product(turn, quickening);
            heading += rate - (heading + rate >= 1 ? 1 : 0);
            rate += acceleration - (rate + acceleration >= 1 ? 1 : 0);
        }
    }
}

}  // namespace flambeau::variations
