#include "genome/variations/tilings/triangle_substitutions.h"

#include <array>
#include <numbers>

#include "genome/variations/shared/shape_builder.h"

namespace flambeau::variations {
namespace substitutions {
namespace {

using Place = Vec2<double>;

struct Part {
    int kind;
    Place first, second, third;
    double chance;
};

// The parts of each kind of triangle, and the whole triangle of each kind.
struct Rule {
    std::array<std::vector<Part>, 2> parts;
    std::array<std::array<Place, 2>, 2> far_corners;
};

// The parent's corners.
constexpr Place a{0, 0}, b{1, 0}, c{0, 1};
constexpr double golden = 1 / std::numbers::phi, golden_squared = golden * golden;

std::array<Place, 2> isosceles(double base_degrees) {
    const Place apex = from_polar(1.0, base_degrees * degree<double>);
    return {apex, {2 * apex.x, 0}};
}

Rule penrose() {
    const Place d = lerp(b, c, golden);
    const Place e = lerp(c, a, golden);
    const Place f = lerp(c, b, golden);
    return {{{{{1, c, a, d, golden_squared}, {2, b, d, a, 1}},
              {{2, b, e, a, golden_squared}, {2, c, f, e, golden_squared}, {1, b, e, f, 1}}}},
            {isosceles(72), isosceles(36)}};
}

Rule trihex() {
    const Place d = 0.5 * c;
    const Place e = 0.5 * (b + c);
    const Place f = 0.5 * e;
    const auto parts = [&](int same, int other) {
        return std::vector<Part>{
            {same, d, e, c, 0.25}, {other, d, e, a, 0.25}, {other, f, e, b, 0.25}, {same, f, a, b, 1}};
    };
    const std::array<Place, 2> whole{{{0.5, 0}, {0, sqrt3<double> / 2}}};
    return {{parts(1, 2), parts(2, 1)}, {whole, whole}};
}

Rule equithirds() {
    constexpr double third = 1.0 / 3;
    const Place middle{third, third};
    const Place d = third * c;
    const Place e = 2 * third * c;
    return {{{{{2, b, middle, a, third}, {2, c, middle, b, third}, {2, a, middle, c, 1}},
              {{2, b, d, a, third}, {2, c, e, b, third}, {1, d, b, e, 1}}}},
            {isosceles(60), isosceles(30)}};
}

// Its parts overlap and leave gaps.
Rule overlapping() {
    const Place d = lerp(b, a, golden);
    const Place e = golden * b;
    const Place f = lerp(b, c, golden);
    const auto parts = [&](int other) {
        return std::vector<Part>{{2, d, b, f, 0.3}, {other, f, a, e, 0.33}, {1, c, a, f, 1}};
    };
    return {{parts(2), parts(1)}, {isosceles(72), isosceles(72)}};
}

// The second kind is the first's mirror image.
Rule pinwheel() {
    const Place d = lerp(b, c, 0.2);
    const Place e = lerp(b, c, 0.6);
    const Place f = 0.5 * c;
    const Place g = 0.5 * d;
    Rule rule{
        {{{{2, d, a, b, 0.2}, {2, g, f, a, 0.2}, {1, g, d, f, 0.2}, {1, e, f, d, 0.2}, {2, e, c, f, 1}}, {}}},
        {{{{{0, 1}, {2, 0}}}, {{{0, 2}, {1, 0}}}}}};
    for (const Part& part : rule.parts[0])
        rule.parts[1].push_back(
            {3 - part.kind, swapped(part.first), swapped(part.third), swapped(part.second), part.chance});
    return rule;
}

Rule golden_triangles() {
    const auto near = [](Place from, Place to) { return lerp(from, to, golden_squared); };
    const Place ab = near(a, b);
    const Place ba = near(b, a);
    const Place bc = near(b, c);
    const Place cb = near(c, b);
    const Place ac = near(a, c);
    const Place ca = near(c, a);
    const Place d = near(ba, ac);
    const Place e = near(ac, ba);
    return {{{{{1, a, ab, ac, 0.146},
               {2, ab, ac, cb, 0.236},
               {2, c, cb, ac, 0.236},
               {1, ab, cb, ba, 0.146},
               {2, ba, cb, b, 1}},
              {{2, ba, b, bc, 0.146},
               {1, ba, bc, d, 0.09},
               {2, e, a, ba, 0.146},
               {1, ac, a, e, 0.09},
               {2, d, bc, ac, 0.146},
               {2, cb, bc, ac, 0.146},
               {1, ac, cb, ca, 0.09},
               {2, ca, cb, c, 1}}}},
            {{{{{golden, sqrt(golden)}, {golden, 0}}}, {{{0, sqrt(golden)}, {1, 0}}}}}};
}

DcTriTile::Piece piece_of(const Part& part, double chance_so_far) {
    using shape_table::as;
    return {{as<float>(part.first), as<float>(part.second), as<float>(part.third)},
            static_cast<float>(part.kind),
            shape_table::stored(chance_so_far)};
}

}  // namespace
}  // namespace substitutions

void DcTriTile::build(TableBuilder& builder) {
    using namespace substitutions;
    builder.pass_parameters({0, 1});
    constexpr std::array rules{penrose, trihex, equithirds, overlapping, pinwheel, golden_triangles};
    const Rule rule = rules.at(shape_table::count_within(builder.parameters[0], 1, 6, "type") - 1)();
    const int kind = shape_table::count_within(builder.parameters[1], 1, 2, "t");
    std::vector<Piece> pieces;
    for (const std::vector<Part>& parts : rule.parts) {
        double so_far = 0;
        for (std::size_t i = 0; i < most_pieces; ++i) {
            const Part& part = parts[min(i, parts.size() - 1)];
            pieces.push_back(piece_of(part, so_far += part.chance));
        }
    }
    pieces.push_back(
        piece_of({kind, {}, rule.far_corners.at(kind - 1)[0], rule.far_corners.at(kind - 1)[1], 1}, 1));
    shape_table::set_rows(builder, pieces);
}

}  // namespace flambeau::variations
