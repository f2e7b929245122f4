// Line segments in the plane, joined where they meet into vertices, edges and faces. It runs on the host.
#pragma once

#include <optional>
#include <vector>

#include "genome/variations/shared/functions.h"

namespace flambeau::variations::star_patterns {

using Point = Vec2<double>;
using Outline = std::vector<Point>;

struct Segment {
    Point from, to;
};

/// Points that are nearer than this are one.
inline constexpr double tolerance = 1e-6;

inline double cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

inline Point unit(Point p) {
    return 1 / length(p) * p;
}

inline Point left_of(Point p) {
    return {-p.y, p.x};
}

inline bool coincide(Point a, Point b) {
    return dot(a - b, a - b) < square(tolerance);
}

/// Returns where two segments meet, ends included, unless they are parallel.
std::optional<Point> crossing(Segment a, Segment b);

/// It is positive if the outline runs anticlockwise.
double area_of(const Outline& outline);

bool encloses(const Outline& outline, Point p);

/// Each edge has two arrows: 2i runs the way that its segment did, and 2i + 1 runs back. The edges are in the
/// order of their leftmost ends.
class PlanarMap {
public:
    explicit PlanarMap(std::vector<Segment> segments);

    int arrow_count() const { return static_cast<int>(starts_.size()); }
    Point start(int arrow) const { return vertices_[starts_[arrow]]; }
    Point end(int arrow) const { return start(arrow ^ 1); }

    /// Returns how many arrows start where this one does.
    int degree(int arrow) const { return static_cast<int>(fans_[starts_[arrow]].size()); }

    /// Returns the arrow that is `steps` further anticlockwise, among those that start where this one does.
    int turned(int arrow, int steps) const;

    /// Returns the arrows round each face, which lies to their left. The face outside is among them.
    std::vector<std::vector<int>> faces() const;

    Outline outline_of(const std::vector<int>& face) const;
    std::vector<Segment> segments() const;

private:
    std::vector<Point> vertices_;
    std::vector<int> starts_;             // The vertex of each arrow.
    std::vector<std::vector<int>> fans_;  // The arrows of each vertex, anticlockwise.
};

}  // namespace flambeau::variations::star_patterns
