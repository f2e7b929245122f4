// Each tiling is constructed by setting regular polygons side to side. Its other tiles are the gaps that they
// leave. Angles are in degrees.
#include "genome/variations/tilings/star_tilings.h"

#include <cmath>

namespace flambeau::variations::star_patterns {
namespace {

Point toward(double angle, double distance) {
    return from_polar(distance, angle * degree<double>);
}

class Construction {
public:
    struct Polygon {
        int sides;
        Point centre;
        double apothem;
    };

    // The first polygon is about the origin, with a side on the line x = 1.
    explicit Construction(int sides) : first{sides, {}, 1} { add(first, 0); }

    // Adds a polygon on the side of another that faces this way.
    Polygon beside(const Polygon& other, double angle, int sides) {
        const double apothem =
            other.apothem * std::tan(pi<double> / other.sides) / std::tan(pi<double> / sides);
        const Polygon polygon{sides, other.centre + toward(angle, other.apothem + apothem), apothem};
        add(polygon, angle + 180);
        return polygon;
    }

    Polygon beside_first(double angle, int sides) { return beside(first, angle, sides); }

    // Adds a line that divides a gap.
    void divide(Segment line) { lines_.push_back(line); }

    // Each of `gaps` is a point within a gap that belongs to the cell.
    Tiling repeated(Point first_step, Point second_step, const std::vector<Point>& gaps = {}) const {
        Tiling tiling{tiles_, first_step, second_step};
        std::vector<Segment> patch;
        for (int cell = 0; cell < 25; ++cell) {
            const Point offset = tiling.offset(cell / 5 - 2, cell % 5 - 2);
            for (const Segment& line : lines_) patch.push_back({line.from + offset, line.to + offset});
        }
        const PlanarMap map(std::move(patch));
        const std::vector<std::vector<int>> faces = map.faces();
        for (const Point gap : gaps) {
            for (const std::vector<int>& face : faces) {
                Outline corners = map.outline_of(face);
                if (area_of(corners) > 0 && encloses(corners, gap))
                    tiling.tiles.push_back({std::move(corners), false});
            }
        }
        return tiling;
    }

    Polygon first;

private:
    void add(const Polygon& polygon, double facing) {
        const auto corner = [&](int i) {
            return polygon.centre + toward(facing + 180.0 * (2 * i + 1) / polygon.sides,
                                           polygon.apothem / cos(pi<double> / polygon.sides));
        };
        Tile& tile = tiles_.emplace_back(Tile{{}, true});
        for (int i = 0; i < polygon.sides; ++i) {
            tile.corners.push_back(corner(i));
            lines_.push_back({corner(i), corner(i + 1)});
        }
    }

    std::vector<Tile> tiles_;
    std::vector<Segment> lines_;
};

// Two kinds of polygon alternate like a chessboard's squares. `slant` says which way the second gap lies.
Tiling chequered(int sides, int other_sides, double slant) {
    Construction c(sides);
    const double step = c.beside_first(90, other_sides).centre.y;
    return c.repeated({0, 2 * step}, {step, step},
                      {slant * Point{step / 2, -step / 2}, {step / 2, step / 2}});
}

// One kind of polygon is at the nodes of a grid of triangles, and another in their middles, of which one lies
// at the angle. The gaps are on the triangles' sides. `turn` is 60 or -60, towards the cell's other triangle.
Tiling triangular(int sides, int other_sides, double angle, double turn) {
    Construction c(sides);
    const double step = sqrt3<double> * length(c.beside_first(angle, other_sides).centre);
    c.beside_first(angle + turn, other_sides);
    const Point left = toward(angle + 30, step);
    const Point right = toward(angle - 30, step);
    return c.repeated(left, right,
                      {0.5 * left, 0.5 * right, 0.5 * (angle == 0 ? left + right : left - right)});
}

Tiling heptagons() {
    Construction c(7);
    const auto second = c.beside_first(0, 7);
    const double height = c.beside_first(720.0 / 7, 7).centre.y;
    const double width = c.beside(second, 180 - 720.0 / 7, 7).centre.x;
    return c.repeated({0, 2 * height}, {2 * width, 0}, {{width + 1, 0}, {1, height}});
}

Tiling octagons_and_squares() {
    Construction c(8);
    c.beside_first(45, 4);
    return c.repeated({0, 2}, {2, 0});
}

Tiling dodecagons_hexagons_and_squares() {
    Construction c(12);
    for (const double angle : {60, 0}) c.beside_first(angle, 6);
    const double step = 2 * length(c.beside_first(30, 4).centre);
    for (const double angle : {90, -30}) c.beside_first(angle, 4);
    return c.repeated(toward(90, step), toward(30, step));
}

Tiling dodecagons_and_triangles() {
    Construction c(12);
    for (const double angle : {0, 60}) c.beside_first(angle, 3);
    return c.repeated(toward(90, 2), toward(30, 2));
}

Tiling pentagons() {
    Construction c(5);
    const Point step = c.beside_first(0, 5).centre + toward(36, 2);
    return c.repeated({0, 2 * step.y}, step, {{1, step.y}});
}

Tiling sixteens_ringed_by_octagons() {
    Construction c(16);
    const double half = c.beside_first(22.5, 8).centre.x;
    c.beside_first(67.5, 8);
    c.beside({16, {0, 2 * half}, 1}, -22.5, 8);
    c.beside({16, {2 * half, 0}, 1}, 112.5, 8);
    return c.repeated({0, 2 * half}, {2 * half, 0}, {{half, half}, {half, 2 * half}, {2 * half, half}});
}

Tiling hexagons_squares_and_triangles() {
    Construction c(6);
    const auto square = c.beside_first(0, 4);
    for (const double angle : {60, 120}) c.beside_first(angle, 4);
    for (const double angle : {-90, 90}) c.beside(square, angle, 3);
    return c.repeated(toward(60, 2 * square.centre.x), 2.0 * square.centre);
}

// Lines from the hexagons' tips cut each gap into four nearly regular pentagons.
Tiling octagons_hexagons_and_pentagons() {
    Construction c(8);
    const auto hexagon = c.beside_first(45, 6);
    c.beside_first(-45, 6);
    const double distance = length(hexagon.centre);
    const Point hub{2 * hexagon.centre.x, 0};
    std::vector<Point> gaps;
    for (const double angle : {90, 180, 270, 360}) {
        c.divide({hub, hub + toward(angle + 45, distance - 2 * hexagon.apothem / sqrt3<double>)});
        gaps.push_back(hub + toward(angle, 1));
    }
    return c.repeated(toward(135, 2 * distance), toward(45, 2 * distance), gaps);
}

Tiling dodecagons_squares_and_triangles() {
    Construction c(12);
    const auto square = c.beside(c.beside_first(30, 3), -30, 4);
    c.beside_first(0, 3);
    for (const double angle : {-30, 60}) c.beside(square, angle, 3);
    return c.repeated(toward(-30, 2), toward(60, 2));
}

}  // namespace

std::optional<Tiling> tiling_numbered(int number) {
    switch (number) {
        case 0: return heptagons();
        case 1: return octagons_and_squares();
        case 2: return Construction(10).repeated({2, 0}, toward(72, 2), {Point{1, 0} + toward(72, 1)});
        case 3: return Construction(6).repeated({2, 0}, toward(60, 2));
        case 4: return dodecagons_hexagons_and_squares();
        case 5: return dodecagons_and_triangles();
        case 6: return pentagons();
        case 8:
            return Construction(18).repeated(toward(80, 2), toward(20, 2),
                                             {toward(110, 2 / sqrt3<double>), toward(50, 2 / sqrt3<double>)});
        case 9: return chequered(12, 8, 1);
        case 10: return triangular(12, 9, 30, 60);
        case 11: return Construction(12).repeated({0, 2}, {2, 0}, {{1, 1}});
        case 12: return chequered(16, 8, -1);
        case 13: return triangular(18, 12, 40, -60);
        case 14: return sixteens_ringed_by_octagons();
        case 16: return triangular(18, 9, 0, -60);
        case 17: return triangular(24, 12, 0, -60);
        case 18: {
            const Point step = toward(360.0 / 7, 2);
            return Construction(14).repeated(step, {2 * step.x, 0}, {{step.x, 0}});
        }
        case 20: return hexagons_squares_and_triangles();
        case 29: return octagons_hexagons_and_pentagons();
        case 41: return dodecagons_squares_and_triangles();
        default: return std::nullopt;
    }
}

std::vector<Point> cells_over_square(const Tiling& tiling, double reach) {
    const Point a = tiling.first_step;
    const Point b = tiling.second_step;
    std::vector<Point> offsets;
    constexpr int farthest = 4;
    for (int second = -farthest; second <= farthest; ++second) {
        for (int first = -farthest; first <= farthest; ++first) {
            // Two parallelograms meet unless one of their sides' normals separates them.
            const Point middle = tiling.offset(first, second) + 0.5 * (a + b);
            bool meets = true;
            for (const Point normal : {Point{1, 0}, Point{0, 1}, left_of(a), left_of(b)}) {
                const double extent =
                    reach * (abs(normal.x) + abs(normal.y)) + (abs(dot(a, normal)) + abs(dot(b, normal))) / 2;
                meets = meets && abs(dot(middle, normal)) <= extent;
            }
            if (meets) offsets.push_back(tiling.offset(first, second));
        }
    }
    return offsets;
}

}  // namespace flambeau::variations::star_patterns
