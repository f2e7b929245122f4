#include "app/viewer/model/color_curves.h"

#include "app/viewer/model/edits.h"
#include "base/error.h"
#include "base/join.h"

namespace flambeau::viewer {
namespace {

formats::Knots fitted_knots(const Curves& curves, std::size_t channel) {
    const auto knot_at = [&](std::size_t i) {
        return Point{static_cast<double>(i) / (curve_points - 1), curves[i].at(channel)};
    };
    formats::Knots knots{knot_at(0), knot_at(curve_points - 1)};
    constexpr std::size_t most = 24;
    while (knots.size() < most) {
        std::vector<double> errors(curve_points);
        for (std::size_t i = 0; i < curve_points; ++i)
            errors[i] = std::abs(formats::spline_at(knots, knot_at(i).x) - knot_at(i).y);
        const auto worst = std::ranges::max_element(errors);
        if (*worst < 1.0 / 255) break;
        const Point knot = knot_at(static_cast<std::size_t>(worst - errors.begin()));
        knots.insert(std::ranges::upper_bound(knots, knot.x, {}, &Point::x), knot);
    }
    return knots;
}

}  // namespace

CurveKnots straight_knots() {
    CurveKnots knots;
    knots.fill({{0, 0}, {1, 1}});
    return knots;
}

CurveKnots knots_of(const Genome& genome) {
    CurveKnots knots = straight_knots();
    try {
        if (formats::spline_curves(genome.extras) == genome.curves &&
            !attribute_of(genome.extras, formats::curve_attributes[0]).empty()) {
            const CurveKnots given = formats::spline_knots(genome.extras);
            for (std::size_t i = 0; i < knots.size(); ++i) {
                if (given[i].size() >= 2) knots[i] = given[i];
            }
            return knots;
        }
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
        // A dialect that ignores those attributes lets them hold anything.
    }
    for (std::size_t channel = 0; channel < 3 && !genome.curves.empty(); ++channel)
        knots.at(channel + 1) = fitted_knots(genome.curves, channel);
    return knots;
}

void set_knots(Genome& genome, const CurveKnots& knots) {
    // Apophysis's attribute would go on describing the old curves.
    set_attribute(genome.extras, "curves", {});
    for (std::size_t i = 0; i < knots.size(); ++i) {
        std::vector<double> numbers;
        for (const Point knot : knots[i]) numbers.insert(numbers.end(), {knot.x, knot.y});
        set_attribute(genome.extras, formats::curve_attributes.at(i), join(numbers, " "));
    }
    genome.curves = formats::spline_curves(genome.extras);
}

}  // namespace flambeau::viewer
