#include "render/framing.h"

#include <algorithm>
#include <cmath>

#include "genome/parameter_curves.h"
#include "genome/validate.h"
#include "render/cpu/cohort.h"

namespace flambeau {
namespace {

constexpr Work survey_work{.lives = 10, .span = 2000, .fuse = 30, .reseeds_finals = false};

double quantile(std::vector<double>& values, double share) {
    const auto place =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

}  // namespace

Extent fit_view(Genome& genome) {
    validate(genome);
    Camera& camera = genome.camera;
    const Affine view = Camera{.scale = 1, .rotate = camera.rotate}.to_pixels();
    const Genome still = at_own_frame(genome);
    const cpu::Survey survey = cpu::survey(compile<double>(std::span(&still, 1), {}), survey_work,
                                           *cpu::make_word_source(rng::EngineKind::lcg, 0, 0));
    if (200 * survey.bad_steps > survey_work.lives * survey_work.span) return Extent::diverging;
    if (survey.points.size() < 100) return Extent::hidden;

    std::array<std::vector<double>, 2> coordinates;
    for (const Vec2<double> point : survey.points) {
        const Vec2<double> at = view(point);
        coordinates[0].push_back(at.x);
        coordinates[1].push_back(at.y);
    }

    std::array<double, 2> middle{};
    std::array<double, 2> length{};
    for (std::size_t axis = 0; axis < 2; ++axis) {
        // A flame with an edge is shown whole, and one that thins out for ever is cut where most of it ends.
        std::vector<double>& values = coordinates[axis];
        const double inner_low = quantile(values, 0.07);
        const double inner_high = quantile(values, 0.93);
        const double reach = inner_high - inner_low;
        const double low = std::max(quantile(values, 0.001), inner_low - 0.4 * reach);
        const double high = std::min(quantile(values, 0.999), inner_high + 0.4 * reach);
        middle[axis] = (low + high) / 2;
        length[axis] = high - low;
    }
    const double longest = std::ranges::max(length);
    if (longest > 1e4) return Extent::diverging;
    if (longest < 1e-4) return Extent::point_like;
    constexpr double margin = 1.08;
    const Vec2<double> center = inverse(view)({middle[0], middle[1]});
    camera.center = {center.x, center.y};
    camera.scale =
        std::exp2(-camera.zoom) / (margin * std::max(length[0] / camera.size[0], length[1] / camera.size[1]));
    return Extent::fitted;
}

}  // namespace flambeau
