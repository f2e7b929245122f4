// Turns a pattern's lines into the strokes of a style.
#include "genome/variations/tilings/taprats.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "genome/variations/shared/java_random.h"
#include "genome/variations/shared/shape_builder.h"
#include "genome/variations/tilings/star_figures.h"

namespace flambeau::variations {
namespace star_patterns {
namespace {

// Returns the colour, 0 or 1, of each node of a graph in which neighbours differ. The first node has 1. With
// `starts_again`, so has the first of each further part, and otherwise those parts keep -1.
std::vector<int> two_coloring(const std::vector<std::vector<int>>& neighbours, int first, bool starts_again) {
    std::vector<int> colors(neighbours.size(), -1);
    for (int seed = first; seed < (starts_again ? std::ssize(colors) : first + 1); ++seed) {
        if (colors[seed] >= 0) continue;
        colors[seed] = 1;
        for (std::vector<int> open{seed}; !open.empty();) {
            const int node = open.back();
            open.pop_back();
            for (const int next : neighbours[node]) {
                if (colors[next] >= 0) continue;
                colors[next] = 1 - colors[node];
                open.push_back(next);
            }
        }
    }
    return colors;
}

// Tells whether the corner can be cut off an anticlockwise outline.
bool is_ear(const Outline& outline, std::size_t corner) {
    const std::size_t count = outline.size();
    const Point a = outline[(corner + count - 1) % count];
    const Point b = outline[corner];
    const Point c = outline[(corner + 1) % count];
    if (!(cross(b - a, c - a) >= 1e-10)) return false;
    for (std::size_t i = 2; i + 1 < count; ++i) {
        const Point p = outline[(corner + i) % count];
        if (cross(b - a, p - a) >= 0 && cross(c - b, p - b) >= 0 && cross(a - c, p - c) >= 0) return false;
    }
    return true;
}

class Drawing {
public:
    Drawing(const PlanarMap& map, bool is_filled, double half_width)
        : map_(map), is_filled_(is_filled), half_width_(half_width) {}

    void draw_lines() {
        for (const Segment& edge : map_.segments()) line(edge.from, edge.to, 0);
    }

    void draw_bands() {
        for (int arrow = 0; arrow < map_.arrow_count(); arrow += 2)
            band(plain_end(arrow ^ 1), plain_end(arrow));
    }

    // A band passes over and under those that it crosses in turn.
    void draw_weave(double gap) {
        std::vector<std::vector<int>> opposites(map_.arrow_count());
        for (int arrow = 0; arrow < map_.arrow_count(); ++arrow)
            opposites[arrow] = {arrow ^ 1, map_.turned(arrow, 1), map_.turned(arrow, -1)};
        const std::vector<int> is_under = two_coloring(opposites, 0, true);
        for (int arrow = 0; arrow < map_.arrow_count(); arrow += 2)
            band(woven_end(arrow ^ 1, is_under[arrow] == 0, gap),
                 woven_end(arrow, is_under[arrow] == 1, gap));
    }

    // Each half of a band is shaded as a slope, lit from the diagonal.
    void draw_relief() {
        for (int arrow = 0; arrow < map_.arrow_count(); arrow += 2) {
            const End far = plain_end(arrow ^ 1);
            const End near = plain_end(arrow);
            const double light = dot(left_of(unit(far[1] - near[1])), {1, 1}) / sqrt2<double>;
            polygon({far[1], far[2], near[0], near[1]}, (1 + light) / 2);
            polygon({near[1], near[2], far[0], far[1]}, (1 - light) / 2);
            polygon({far[0], far[1], far[2], near[0], near[1], near[2]}, 1);
            line(far[1], near[1], 0);
        }
    }

    // Faces alternate between the palette's ends. One that a loose line ends in is left out.
    void draw_faces() {
        const std::vector<std::vector<int>> faces = map_.faces();
        std::vector<int> face_of(map_.arrow_count(), -1);
        for (int i = 0; i < std::ssize(faces); ++i) {
            if (std::ranges::any_of(faces[i], [&](int arrow) { return map_.degree(arrow) < 2; })) continue;
            for (const int arrow : faces[i]) face_of[arrow] = i;
        }
        std::vector<std::vector<int>> neighbours(faces.size());
        for (int arrow = 0; arrow < map_.arrow_count(); ++arrow) {
            if (min(face_of[arrow], face_of[arrow ^ 1]) >= 0)
                neighbours[face_of[arrow]].push_back(face_of[arrow ^ 1]);
        }
        const auto is_drawn = [&](const std::vector<int>& face) {
            return face_of[face[0]] >= 0 && area_of(map_.outline_of(face)) > 0;
        };
        const auto first = std::ranges::find_if(faces, is_drawn);
        if (first == faces.end()) return;
        const std::vector<int> colors =
            two_coloring(neighbours, static_cast<int>(first - faces.begin()), false);
        for (std::size_t i = 0; i < faces.size(); ++i) {
            if (colors[i] >= 0 && is_drawn(faces[i])) polygon(map_.outline_of(faces[i]), colors[i]);
        }
    }

    void draw_sketch() {
        JavaRandom random(279401);
        const auto slip = [&] {
            return 0.05 * Point{random.next_double() - 0.5, random.next_double() - 0.5};
        };
        for (Segment edge : map_.segments()) {
            for (int pass = 0; pass < 8; ++pass) {
                edge = {edge.from + slip(), edge.to + slip()};
                line(edge.from, edge.to, random.next_double());
            }
        }
    }

    std::vector<shape_table::Stroke> strokes;

private:
    // The right corner, the middle and the left corner of a band's end, as one who arrives there sees them.
    using End = std::array<Point, 3>;

    void line(Point from, Point to, double color) {
        strokes.push_back(
            {shape_table::as<float>(from), shape_table::as<float>(to), {}, shape_table::stored(color), 0});
    }

    // Triangles are picked alike whatever their areas, so the ears are cut in JWildfire's order.
    void polygon(Outline outline, double color) {
        using shape_table::as;
        if (!is_filled_) {
            for (std::size_t i = 0; i < outline.size(); ++i)
                line(outline[i], outline[(i + 1) % outline.size()], color);
            return;
        }
        if (!(area_of(outline) > 0)) std::ranges::reverse(outline);
        for (std::size_t corner = 0, misses = 0; outline.size() > 2 && misses <= outline.size(); ++misses) {
            const std::size_t count = outline.size();
            if (is_ear(outline, corner)) {
                strokes.push_back({as<float>(outline[(corner + count - 1) % count]),
                                   as<float>(outline[corner]), as<float>(outline[(corner + 1) % count]),
                                   shape_table::stored(color), 1});
                outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(corner));
                misses = 0;
            }
            corner = (corner % outline.size() + 1) % outline.size();
        }
    }

    void band(const End& far, const End& near) {
        polygon({far[0], far[1], far[2], near[0], near[1], near[2]}, 1);
        line(far[2], near[0], 0);
        line(near[2], far[0], 0);
    }

    // Returns where the edges of two arrows' bands meet, anticlockwise from the first.
    Point mitre(int first, int second) const {
        const Point centre = map_.start(first);
        const Point a = unit(map_.end(first) - centre);
        const Point b = unit(map_.end(second) - centre);
        const double sine = cross(a, b);
        return centre + (abs(sine) < 1e-7 ? half_width_ * left_of(a) : half_width_ / sine * (a + b));
    }

    // Returns the end at the arrow's start, of a band that goes on as the one `steps` further round.
    End through_end(int arrow, int steps) const {
        const Point centre = map_.start(arrow);
        const Point right = mitre(arrow, map_.turned(arrow, steps));
        return {right, centre, 2.0 * centre - right};
    }

    End plain_end(int arrow) const {
        if (map_.degree(arrow) < 3) return through_end(arrow, 1);
        return {mitre(arrow, map_.turned(arrow, 1)), map_.start(arrow), mitre(map_.turned(arrow, -1), arrow)};
    }

    End woven_end(int arrow, bool is_under, double gap) const {
        const int degree = map_.degree(arrow);
        if (degree > 2 && !is_under) return through_end(arrow, 2);
        End end = plain_end(arrow);
        if (degree == 2) return end;
        if (degree > 2) end[1] = mitre(map_.turned(arrow, -1), map_.turned(arrow, 1));
        const Point shift = (degree == 1 ? -half_width_ : gap) * unit(map_.end(arrow) - map_.start(arrow));
        return {end[0] + shift, end[1] + shift, end[2] + shift};
    }

    const PlanarMap& map_;
    bool is_filled_;
    double half_width_;
};

}  // namespace
}  // namespace star_patterns

void Taprats::build(TableBuilder& builder) {
    using namespace star_patterns;
    const auto [id, style, half_width, gap, is_filled, petal_slope, petal_crossings, has_rosettes, star_skip,
                star_crossings, fills_gaps] = builder.take<11>().all;
    if (std::isnan(petal_slope + star_skip)) throw Error("Rosette_Q and Star_D must be numbers");
    const std::optional<Tiling> tiling = tiling_numbered(to_int(id));
    if (!tiling) {
        builder.unsupported.push_back("tiling " + std::to_string(to_int(id)));
        shape_table::set_rows<shape_table::Stroke>(builder, {});
        return;
    }
    const std::vector<Segment> cell = cell_pattern(
        *tiling, {has_rosettes == 1, petal_slope, star_skip,
                  to_int(has_rosettes == 1 ? petal_crossings : star_crossings), fills_gaps == 1});
    std::vector<Segment> lines;
    for (const Point offset : cells_over_square(*tiling, 1.5)) {
        for (const Segment& line : cell) lines.push_back({line.from + offset, line.to + offset});
    }
    const PlanarMap map(std::move(lines));
    Drawing drawing(map, is_filled == 1, half_width);
    switch (to_int(style)) {
        case 0: drawing.draw_lines(); break;
        case 1: drawing.draw_bands(); break;
        case 2: drawing.draw_weave(gap); break;
        case 3: drawing.draw_relief(); break;
        case 4: drawing.draw_faces(); break;
        default: drawing.draw_sketch();
    }
    shape_table::set_rows(builder, drawing.strokes);

    // These follow from the order in which JWildfire happens to store its lines.
    if (style == 2) builder.warnings.emplace_back("its bands may pass over where JWildfire's pass under");
    if (style == 5 || (style == 4 && is_filled == 1))
        builder.warnings.emplace_back("its strokes have another grain than JWildfire's");
    if (fills_gaps == 1 && (id == 4 || id == 20 || id == 29 || id == 41))
        builder.warnings.emplace_back(
            "where inferred lines can be joined in several ways, JWildfire may choose another");
}

}  // namespace flambeau::variations
