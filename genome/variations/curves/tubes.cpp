#include "genome/variations/curves/tubes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/error.h"
#include "genome/variations/shared/expression.h"
#include "genome/variations/shared/expression_reader.h"
#include "genome/variations/shared/mesh_builder.h"
#include "genome/variations/shared/picture_builder.h"

namespace flambeau::variations {
namespace {

using TubePoint = Vec3<double>;
using TubeRing = std::vector<TubePoint>;

constexpr double most_warmup_steps = 1e6;

// This bounds the time that long formulas take over many steps.
constexpr double most_tube_operations = 1e9;

TubePoint perpendicular_to(TubePoint a, TubePoint b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

TubePoint direction_of(TubePoint v) {
    return 1 / length(v) * v;
}

// Rodrigues's formula, for an axis of unit length.
TubePoint turned_about(TubePoint v, TubePoint axis, double angle) {
    const SinCos<double> turn = sincos(angle);
    return turn.cos * v + turn.sin * perpendicular_to(axis, v) + (1 - turn.cos) * dot(axis, v) * axis;
}

TubeRing ring_round(TubePoint center, TubePoint across, TubePoint up, int facets) {
    TubeRing ring(facets);
    for (int i = 0; i < facets; ++i) {
        const SinCos<double> turn = sincos(two_pi<double> * i / facets);
        ring[i] = center + turn.cos * across + turn.sin * up;
    }
    return ring;
}

// Joins each ring to the one before it.
class TubeMesh {
public:
    void add_ring(const TubeRing& ring) {
        std::vector<u32> next;
        next.reserve(ring.size());
        for (const TubePoint point : ring) next.push_back(add_vertex(point));
        for (std::size_t i = 0; i < last_.size(); ++i) {
            const std::size_t after = (i + 1) % last_.size();
            mesh_.add_face(last_[after], next[after], next[i], last_[i]);
        }
        last_ = std::move(next);
    }

    void cap_last_ring(TubePoint center) {
        const u32 middle = add_vertex(center);
        for (std::size_t i = 0; i < last_.size(); ++i)
            mesh_.add_face(last_[i], last_[(i + 1) % last_.size()], middle);
    }

    void finish(TableBuilder& builder) const {
        add_mesh(builder, mesh_);
        add_no_surface_maps(builder);
    }

private:
    u32 add_vertex(TubePoint point) {
        if (!(length(point) < 1e30)) throw Error("its curve runs off to infinity, or stands still");
        return mesh_.add_vertex(point);
    }

    Mesh mesh_;
    std::vector<u32> last_;
};

void check_tube_size(double rings, double facets) {
    if (rings < 1 || facets < 1) throw Error("its steps and facets must be at least 1");
    if (2 * rings * facets > static_cast<double>(max_mesh_faces))
        throw Error(
            fmt::format("its steps and facets make more than the limit of {} triangles", max_mesh_faces));
}

// Returns the code of each axis's formula, which will be run that many times.
template <class SomeTube>
std::array<std::vector<float>, 3> read_tube(TableBuilder& builder, std::vector<std::string_view> variables,
                                            double evaluations) {
    expression::refuse_bare_preset(builder.parameters[0], builder.resource(0),
                                   SomeTube::resources[0].default_value);
    std::vector<std::size_t> shaping(SomeTube::first_letter + SomeTube::letter_count);
    std::iota(shaping.begin(), shaping.end(), 0);
    builder.pass_parameters(std::move(shaping));
    const expression::Names names{std::move(variables),
                                  expression::lettered_parameters(builder.parameters.subspan(
                                      SomeTube::first_letter, SomeTube::letter_count))};
    std::array<std::vector<float>, 3> code;
    double operations = 0;
    for (std::size_t axis = 0; axis < code.size(); ++axis) {
        code[axis] = expression::read({builder.resource(axis)}, names);
        operations += evaluations * static_cast<double>(code[axis].size()) / expression::operation_size;
    }
    if (operations > most_tube_operations)
        throw Error(fmt::format("its formulas and steps take more than the limit of {} operations",
                                most_tube_operations));
    return code;
}

TubePoint tube_values(const std::array<std::vector<float>, 3>& code, TubePoint at) {
    const auto value = [&](int axis) { return expression::evaluate(code[axis].data(), at).z; };
    return {value(0), value(1), value(2)};
}

// Moves a ring along a curve without twisting it, by Leendert Ammeraal's method for cables. The ring turns
// about the line in which its plane meets the plane midway between the curve's two points.
void carry_ring(TubeRing& ring, TubePoint& normal, TubePoint in_plane, TubePoint from, TubePoint to) {
    const TubePoint step = to - from;
    const double slant = dot(normal, step);
    const double determinant = dot(normal, normal) * dot(step, step) - slant * slant;
    if (std::abs(determinant) < 1e-12) {
        for (TubePoint& point : ring) point = point + step;
        return;
    }
    const double to_plane = dot(normal, in_plane - from);
    const double to_middle = dot(step, step) / 2;
    const TubePoint pivot = from + (to_plane * dot(step, step) - slant * to_middle) / determinant * normal +
                            (dot(normal, normal) * to_middle - to_plane * slant) / determinant * step;
    const TubePoint axis = perpendicular_to(from - pivot, to - pivot);
    const double angle = std::atan(length(axis) / dot(from - pivot, to - pivot));
    for (TubePoint& point : ring) point = pivot + turned_about(point - pivot, direction_of(axis), angle);
    normal = turned_about(normal, direction_of(axis), angle);
}

}  // namespace

void StrangeAttractor3D::build(TableBuilder& builder) {
    const auto [preset, thousands, radius, step_time, facets, start_x, start_y, start_z, warmup] =
        builder.take<9>().all;
    const double rings = 1000 * thousands;
    check_tube_size(rings, facets);
    if (warmup > most_warmup_steps)
        throw Error(fmt::format("its warmup is over the limit of {}", most_warmup_steps));
    const auto code =
        read_tube<StrangeAttractor3D>(builder, {"x", "y", "z"}, std::max(warmup, 0.0) + 3 * rings);
    TubePoint point{start_x, start_y, start_z};
    // This is Euler's method, in which each coordinate sees those before it already moved.
    const auto advance = [&, time = step_time / 2] {
        point.x += expression::evaluate(code[0].data(), point).z * time;
        point.y += expression::evaluate(code[1].data(), point).z * time;
        point.z += expression::evaluate(code[2].data(), point).z * time;
    };
    for (int i = 0; i < warmup; ++i) advance();
    TubeMesh tube;
    for (int i = 0; i < rings; ++i) {
        const TubePoint before = point;
        advance();
        advance();
        const TubePoint tangent = direction_of(point - before);
        const TubePoint lean = i == 0 ? TubePoint{1, 0, 0} : step_time * tube_values(code, point);
        const TubePoint normal = direction_of(lean - dot(lean, tangent) * tangent);
        tube.add_ring(ring_round(point, radius * normal, radius * perpendicular_to(tangent, normal),
                                 static_cast<int>(facets)));
        if (i == 0 || i + 1 == rings) tube.cap_last_ring(point);
    }
    tube.finish(builder);
}

void Knots3D::build(TableBuilder& builder) {
    const auto [preset, steps, radius, facets] = builder.take<4>().all;
    check_tube_size(steps, facets);
    const auto code = read_tube<Knots3D>(builder, {"t"}, steps);
    const auto point_at = [&, count = steps](int step) {
        return tube_values(code, {two_pi<double> * step / count, 0, 0});
    };
    // As in JWildfire, the first ring is round the second point, and yet is carried on from the first.
    TubePoint from = point_at(0);
    TubePoint in_plane = point_at(1);
    TubePoint normal = point_at(2) - from;
    const bool is_upright = std::abs(normal.x) < 1e-5 && std::abs(normal.y) < 1e-5;
    const TubePoint across =
        (std::abs(radius) < 0.01 ? 0.01 : radius) *
        direction_of(is_upright ? TubePoint{0, normal.z, -normal.y} : TubePoint{normal.y, -normal.x, 0});
    TubeRing ring = ring_round(in_plane, across, perpendicular_to(across, direction_of(normal)),
                               static_cast<int>(facets));
    TubeMesh tube;
    tube.add_ring(ring);
    for (int step = 1; step < steps; ++step) {
        const TubePoint to = point_at(step);
        carry_ring(ring, normal, in_plane, from, to);
        tube.add_ring(ring);
        from = in_plane = to;
    }
    tube.finish(builder);
}

}  // namespace flambeau::variations
