#include "genome/variations/tilings/star_figures.h"

#include <algorithm>
#include <functional>
#include <set>

namespace flambeau::variations::star_patterns {
namespace {

using Figure = std::vector<Segment>;

Point mirrored(Point p) {
    return {p.x, -p.y};
}

// Returns the path's segments and their mirror images in the x axis.
Figure both_ways(const Outline& path) {
    Figure figure;
    for (std::size_t i = 1; i < path.size(); ++i)
        figure.insert(figure.end(), {{path[i - 1], path[i]}, {mirrored(path[i - 1]), mirrored(path[i])}});
    return figure;
}

// A unit is the part of a figure that belongs to the side whose middle is (1, 0).
Figure star_unit(int sides, const Design& design) {
    const double step = two_pi<double> / sides;
    const double skip = clamp(design.star_skip, 1.0, sides / 2.0 - 0.01);
    const int whole_skip = to_int(skip);
    const auto chord = [&](double from, double to) {
        return Segment{from_polar(1.0, from * step), from_polar(1.0, to * step)};
    };
    Outline path{{1, 0}};
    for (int i = 1; i <= min(design.crossings, whole_skip - 1); ++i)
        path.push_back(crossing(chord(0, skip), chord(i, i - skip)).value_or(path.back()));
    Figure figure = both_ways(path);
    if (design.crossings < whole_skip) return figure;
    // The lines have run out of others to cross, and so join those of the next unit.
    const Point next = rotated(path.back(), step);
    Point last = path.back();
    if (skip - whole_skip > 1e-7) {
        last = crossing(chord(whole_skip, whole_skip - skip), chord(0, design.star_skip)).value_or(last);
        figure.push_back({path.back(), last});
    }
    figure.push_back({last, next});
    return figure;
}

// Lee's construction: a petal's shoulder lies on the line that halves the angle between a side and the radius
// to its corner.
Figure rosette_unit(int sides, const Design& design) {
    const double step = two_pi<double> / sides;
    const double slope = clamp(design.petal_slope, -0.99, 0.99);
    const double radius = 1 / cos(step / 2);
    const Point tip{1, 0};
    const Point corner = from_polar(radius, step / 2);
    const Point waist = from_polar(radius - corner.y, step / 2);
    const double heading =
        lerp(half_pi<double> + step / 2, slope >= 0 ? half_pi<double> : angle_of(waist - tip), abs(slope));
    const Point shoulder =
        crossing({tip, tip + from_polar(1.0, heading)}, {corner, 0.5 * (corner - Point{0, radius})})
            .value_or(waist);
    const Segment flank{shoulder, lerp(shoulder, waist, 10.0)};
    Outline path{tip, shoulder};
    for (int i = 1; i <= min(design.crossings, (sides - 1) / 2); ++i) {
        const Segment other{rotated(mirrored(flank.from), i * step), rotated(mirrored(flank.to), i * step)};
        if (const std::optional<Point> p = crossing(flank, other)) path.push_back(*p);
    }
    return both_ways(path);
}

Figure radial_figure(const Outline& corners, const Design& design) {
    const int sides = static_cast<int>(corners.size());
    Point centre{};
    for (const Point corner : corners) centre = centre + 1.0 / sides * corner;
    const Figure part = design.has_rosettes ? rosette_unit(sides, design) : star_unit(sides, design);
    Figure figure;
    for (int i = 0; i < sides; ++i) {
        const Point axis = 0.5 * (corners[i] + corners[(i + 1) % sides]) - centre;
        for (const Segment& line : part)
            figure.push_back({centre + product(axis, line.from), centre + product(axis, line.to)});
    }
    return figure;
}

// A line that reaches a tile's side from the tile beyond.
struct Ray {
    Point start, heading;
    bool is_joined = false;
};

bool lies_on(Segment side, Point p) {
    const Point along = unit(side.to - side.from);
    return abs(cross(along, p - side.from)) < tolerance && dot(along, p - side.from) > tolerance &&
           dot(along, p - side.to) < tolerance;
}

bool has_side(const Outline& corners, Point middle) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (coincide(0.5 * (corners[i] + corners[(i + 1) % corners.size()]), middle)) return true;
    }
    return false;
}

void add_rays_through(Segment side, const Figure& beyond, Point offset, std::vector<Ray>& rays) {
    for (const Segment& line : beyond) {
        if (lies_on(side, line.from + offset))
            rays.push_back({line.from + offset, unit(line.from - line.to)});
        if (lies_on(side, line.to + offset)) rays.push_back({line.to + offset, unit(line.to - line.from)});
    }
}

std::vector<Ray> rays_into(std::size_t tile, const Tiling& tiling, const std::vector<Figure>& figures) {
    const Outline& corners = tiling.tiles[tile].corners;
    std::vector<Ray> rays;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Segment side{corners[i], corners[(i + 1) % corners.size()]};
        for (int cell = 0; cell < 9; ++cell) {
            const Point offset = tiling.offset(cell / 3 - 1, cell % 3 - 1);
            for (std::size_t other = 0; other < figures.size(); ++other) {
                if ((cell != 4 || other != tile) &&
                    has_side(tiling.tiles[other].corners, 0.5 * (side.from + side.to) - offset))
                    add_rays_through(side, figures[other], offset, rays);
            }
        }
    }
    return rays;
}

// A way to join two rays. A lower rank is better, and then a lower cost.
struct Joint {
    enum Rank : u8 { even_inside, straight, uneven_inside, even_outside, uneven_outside, none };

    Rank rank = none;
    double cost = 0;
    Point place{};
};

Joint joint_of(const Ray& a, const Ray& b, const Outline& corners) {
    const Point between = b.start - a.start;
    if (coincide(a.start, b.start)) return {};
    if (abs(cross(a.heading, between)) < tolerance && abs(cross(b.heading, between)) < tolerance) {
        const bool are_facing = dot(a.heading, between) > 0 && dot(b.heading, between) < 0;
        return {are_facing ? Joint::straight : Joint::none, length(between), b.start};
    }
    const std::optional<Point> p =
        crossing({a.start, a.start + 100.0 * a.heading}, {b.start, b.start + 100.0 * b.heading});
    if (!p || coincide(*p, a.start) || coincide(*p, b.start)) return {};
    const double reach = length(*p - a.start);
    const double difference = abs(reach - length(*p - b.start));
    const bool is_inside = encloses(corners, *p);
    if (difference < tolerance) return {is_inside ? Joint::even_inside : Joint::even_outside, reach, *p};
    return {is_inside ? Joint::uneven_inside : Joint::uneven_outside, difference, *p};
}

// Rays that meet no other go on a little way, and are then bridged in pairs.
void bridge_the_rest(const std::vector<Ray>& rays, const Outline& corners, Figure& figure) {
    double shortest = length(corners.front() - corners.back());
    for (std::size_t i = 1; i < corners.size(); ++i)
        shortest = min(shortest, length(corners[i] - corners[i - 1]));
    const Ray* waiting = nullptr;
    for (const Ray& ray : rays) {
        if (ray.is_joined) continue;
        if (waiting == nullptr) {
            waiting = &ray;
            continue;
        }
        const Point from = waiting->start + shortest / 2 * waiting->heading;
        const Point to = ray.start + shortest / 2 * ray.heading;
        figure.insert(figure.end(), {{waiting->start, from}, {from, to}, {to, ray.start}});
        waiting = nullptr;
    }
}

// Joins each ray in turn to its best free partner.
Figure continued(std::vector<Ray> rays, const Outline& corners) {
    Figure figure;
    for (Ray& ray : rays) {
        Joint best;
        Ray* partner = nullptr;
        for (Ray& other : rays) {
            const Joint joint = ray.is_joined || other.is_joined ? Joint{} : joint_of(ray, other, corners);
            if (joint.rank == Joint::none || joint.rank > best.rank) continue;
            if (joint.rank == best.rank && joint.cost > best.cost - tolerance) continue;
            best = joint;
            partner = &other;
        }
        if (partner == nullptr) continue;
        ray.is_joined = partner->is_joined = true;
        figure.insert(figure.end(), {{ray.start, best.place}, {partner->start, best.place}});
    }
    bridge_the_rest(rays, corners, figure);
    return PlanarMap(std::move(figure)).segments();
}

}  // namespace

std::vector<Segment> cell_pattern(const Tiling& tiling, const Design& design) {
    const auto is_radial = [](const Tile& tile) { return tile.is_regular && tile.corners.size() > 4; };
    std::vector<Figure> figures;
    std::multiset<std::size_t, std::greater<>> passes;
    for (const Tile& tile : tiling.tiles) {
        figures.push_back(is_radial(tile) ? radial_figure(tile.corners, design) : Figure());
        if (design.fills_gaps && !is_radial(tile)) passes.insert(tile.corners.size());
    }
    // Gaps of one shape are filled together, once for each of them, so that lines can pass from one to the
    // next.
    for (const std::size_t sides : passes) {
        const std::vector<Figure> before = figures;
        for (std::size_t i = 0; i < figures.size(); ++i) {
            const Tile& tile = tiling.tiles[i];
            if (!is_radial(tile) && tile.corners.size() == sides)
                figures[i] = continued(rays_into(i, tiling, before), tile.corners);
        }
    }
    std::vector<Segment> lines;
    for (const Figure& figure : figures) lines.insert(lines.end(), figure.begin(), figure.end());
    return lines;
}

}  // namespace flambeau::variations::star_patterns
