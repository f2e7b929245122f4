#include "genome/formats/curves.h"

#include <algorithm>
#include <cmath>

#include "genome/formats/values.h"

namespace flambeau::formats {
namespace {

// Four curves of four points, each an x, a y and a weight. Or none.
std::vector<double> control_points(const Extras& flame) {
    const Attribute curves = attribute_in(flame, "curves");
    if (curves.is_blank()) return {};
    // Fractorium writes as many points as a curve has, and reads four.
    std::vector<double> numbers = curves.numbers(0, 4096);
    numbers.resize(numbers.size() < 48 ? 0 : 48);
    return numbers;
}

template <class CurveAt>
Curves sampled(const CurveAt& curve_at) {
    const auto held = [](double level) { return level > 0 ? std::min(level, 1.0) : 0.0; };
    Curves curves(curve_points);
    bool bends = false;
    for (std::size_t i = 0; i < curve_points; ++i) {
        const double level = static_cast<double>(i) / (curve_points - 1);
        for (std::size_t channel = 0; channel < 3; ++channel) {
            curves[i].at(channel) = held(curve_at(channel + 1, held(curve_at(0, level))));
            bends = bends || std::abs(curves[i].at(channel) - level) > 1e-9;
        }
    }
    return bends ? curves : Curves{};
}

Knots tidied(Knots knots) {
    for (Vec2<double>& knot : knots) knot = {std::clamp(knot.x, 0.0, 1.0), std::clamp(knot.y, 0.0, 1.0)};
    std::ranges::stable_sort(knots, {}, &Vec2<double>::x);
    // Apophysis doubles the ends of a curve, and Fractorium parts them.
    const auto is_at = [&](std::size_t i, double end) { return knots[i].x == end && knots[i].y == end; };
    if (knots.size() >= 4 && is_at(2, 1) && is_at(3, 1)) knots[2] = {0.75, 0.75};
    if (knots.size() >= 2 && is_at(0, 0) && is_at(1, 0)) knots[1] = {0.25, 0.25};
    std::ranges::stable_sort(knots, {}, &Vec2<double>::x);
    knots.erase(std::ranges::unique(knots, {}, &Vec2<double>::x).begin(), knots.end());
    return knots;
}

}  // namespace

Curves bezier_curves(const Extras& flame) {
    const std::vector<double> points = control_points(flame);
    bool is_set = false;
    for (std::size_t i = 0; i < points.size(); ++i)
        is_set = is_set || (i % 3 != 2 && points[i] != (i % 12 < 6 ? 0 : 1));
    if (!is_set) return {};
    return sampled([&](std::size_t curve, double t) {
        const std::array basis{std::pow(1 - t, 3), 3 * t * (1 - t) * (1 - t), 3 * t * t * (1 - t),
                               std::pow(t, 3)};
        double height = 0;
        double weight = 0;
        for (std::size_t i = 0; i < basis.size(); ++i) {
            const double* const point = &points[12 * curve + 3 * i];
            height += basis.at(i) * point[2] * point[1];
            weight += basis.at(i) * point[2];
        }
        return height / weight;
    });
}

std::array<Knots, 4> spline_knots(const Extras& flame) {
    const std::vector<double> points = control_points(flame);
    std::array<Knots, 4> splines;
    for (std::size_t curve = 0; curve < curve_attributes.size(); ++curve) {
        Knots knots;
        const std::vector<double> own = attribute_in(flame, curve_attributes.at(curve)).numbers(0, 1024);
        for (std::size_t i = 0; i + 1 < own.size(); i += 2) knots.push_back({own[i], own[i + 1]});
        for (std::size_t i = 12 * curve; own.empty() && !points.empty() && knots.size() < 4; i += 3)
            knots.push_back({points[i], points[i + 1]});
        splines.at(curve) = tidied(std::move(knots));
    }
    return splines;
}

Curves spline_curves(const Extras& flame) {
    const std::array<Knots, 4> splines = spline_knots(flame);
    return sampled([&](std::size_t curve, double x) { return spline_at(splines.at(curve), x); });
}

}  // namespace flambeau::formats
