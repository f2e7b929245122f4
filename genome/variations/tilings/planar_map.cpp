#include "genome/variations/tilings/planar_map.h"

#include <algorithm>
#include <map>
#include <set>

namespace flambeau::variations::star_patterns {
namespace {

// It is rounded, so that segments which share a leftmost end keep their order.
double left_end(const Segment& segment) {
    return nearest(min(segment.from.x, segment.to.x) / tolerance) * tolerance;
}

// Returns the segments, cut wherever they meet one another.
std::vector<Segment> cut_at_crossings(std::vector<Segment> segments) {
    std::ranges::stable_sort(segments, {}, left_end);
    std::vector<std::vector<Point>> cuts(segments.size());
    std::vector<Segment> pieces;
    for (std::size_t i = 0; i < segments.size(); ++i) {
        const Segment whole = segments[i];
        const double right = max(whole.from.x, whole.to.x) + tolerance;
        for (std::size_t j = i + 1; j < segments.size() && left_end(segments[j]) <= right; ++j) {
            if (const std::optional<Point> p = crossing(whole, segments[j])) {
                cuts[i].push_back(*p);
                cuts[j].push_back(*p);
            }
        }
        cuts[i].insert(cuts[i].end(), {whole.from, whole.to});
        std::ranges::sort(cuts[i], {}, [&](Point p) { return dot(p - whole.from, whole.to - whole.from); });
        for (std::size_t k = 1; k < cuts[i].size(); ++k) pieces.push_back({cuts[i][k - 1], cuts[i][k]});
    }
    std::ranges::stable_sort(pieces, {}, left_end);
    return pieces;
}

}  // namespace

std::optional<Point> crossing(Segment a, Segment b) {
    const Point along_a = a.to - a.from;
    const Point along_b = b.to - b.from;
    const Point between = b.from - a.from;
    const double determinant = cross(along_a, along_b);
    if (!(abs(determinant) > 1e-7)) return std::nullopt;
    const double s = cross(between, along_b) / determinant;
    const double t = cross(between, along_a) / determinant;
    if (max(abs(s - 0.5), abs(t - 0.5)) > 0.5 + 1e-7) return std::nullopt;
    return a.from + s * along_a;
}

double area_of(const Outline& outline) {
    double twice = 0;
    for (std::size_t i = 0; i < outline.size(); ++i)
        twice += cross(outline[i], outline[(i + 1) % outline.size()]);
    return twice / 2;
}

bool encloses(const Outline& outline, Point p) {
    bool is_inside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Point a = outline[i] - p;
        const Point b = outline[(i + 1) % outline.size()] - p;
        if ((a.x <= 0) != (b.x <= 0) && (cross(a, b) > 0) == (a.x > 0)) is_inside = !is_inside;
    }
    return is_inside;
}

PlanarMap::PlanarMap(std::vector<Segment> segments) {
    std::multimap<double, int> by_x;
    const auto vertex_at = [&](Point p) {
        for (auto near = by_x.lower_bound(p.x - tolerance);
             near != by_x.end() && near->first < p.x + tolerance; ++near) {
            if (coincide(vertices_[near->second], p)) return near->second;
        }
        vertices_.push_back(p);
        return by_x.emplace(p.x, static_cast<int>(vertices_.size()) - 1)->second;
    };
    std::set<std::pair<int, int>> joined;
    for (const Segment& piece : cut_at_crossings(std::move(segments))) {
        const int from = vertex_at(piece.from);
        const int to = vertex_at(piece.to);
        if (from != to && joined.emplace(min(from, to), max(from, to)).second)
            starts_.insert(starts_.end(), {from, to});
    }
    fans_.resize(vertices_.size());
    for (int arrow = 0; arrow < arrow_count(); ++arrow) fans_[starts_[arrow]].push_back(arrow);
    for (std::vector<int>& fan : fans_)
        std::ranges::sort(fan, {}, [&](int arrow) { return angle_of(end(arrow) - start(arrow)); });
}

int PlanarMap::turned(int arrow, int steps) const {
    const std::vector<int>& fan = fans_[starts_[arrow]];
    return fan[(std::ranges::find(fan, arrow) - fan.begin() + steps + degree(arrow)) % degree(arrow)];
}

std::vector<std::vector<int>> PlanarMap::faces() const {
    std::vector<std::vector<int>> all;
    std::vector<bool> is_taken(starts_.size());
    for (int first = 0; first < arrow_count(); ++first) {
        if (is_taken[first]) continue;
        std::vector<int>& face = all.emplace_back();
        for (int arrow = first; !is_taken[arrow]; arrow = turned(arrow ^ 1, -1)) {
            is_taken[arrow] = true;
            face.push_back(arrow);
        }
    }
    return all;
}

Outline PlanarMap::outline_of(const std::vector<int>& face) const {
    Outline outline(face.size());
    std::ranges::transform(face, outline.begin(), [&](int arrow) { return start(arrow); });
    return outline;
}

std::vector<Segment> PlanarMap::segments() const {
    std::vector<Segment> all;
    for (int arrow = 0; arrow < arrow_count(); arrow += 2) all.push_back({start(arrow), end(arrow)});
    return all;
}

}  // namespace flambeau::variations::star_patterns
