#include "render/framing.h"

#include <algorithm>
#include <cmath>

#include "genome/validate.h"
#include "render/cpu/batch.h"

namespace flambeau {
namespace {

constexpr Work survey{.lives = 10, .span = 2000, .fuse = 30};

struct Cloud {
    std::array<std::vector<double>, 2> coordinates;  // Of the visible points, along the picture's axes.
    double bad_steps = 0;
};

Cloud walk(const Genome& genome, const Affine& view) {
    const Program<double> program = compile<double>(std::span(&genome, 1), {});
    const Instant<double>& instant = program.instants[0];
    const auto source = cpu::make_word_source(rng::EngineKind::lcg, 0, 0);
    cpu::WordSource& engine = *source;
    cpu::Batch<double> batch(program, 1, cpu::Isa::baseline);
    Cloud cloud;
    for (u64 life = 0; life < survey.lives; ++life) {
        SolidWalker<double> walker[1] = {{newborn<double>(survey, engine)}};
        while (!walker->life.is_over()) {
            const u32 pick = Picker::of(instant, program.aliases.data()).pick(walker->life, engine());
            batch.move(program.xforms[pick], walker, engine);
            walker->life = walker->life.after(pick);
            if (is_bad(walker->position)) {
                ++cloud.bad_steps;
                walker->position = random_position<double>(engine);
                continue;
            }
            SolidWalker<double> shown[1] = {*walker};
            for (const XformCode<double>& last : std::span(program.xforms).subspan(instant.xform_count)) {
                if (rng::uniform<double>(engine) < last.chance) batch.move(last, shown, engine);
            }
            const bool is_visible =
                program.xforms[pick].before.weight >= full_weight / 255 && !shown->is_hidden;
            if (!is_visible || !walker->life.shows(survey) || is_bad(shown->position)) continue;
            const Vec2<double> at = view(shown->position);
            cloud.coordinates[0].push_back(at.x);
            cloud.coordinates[1].push_back(at.y);
        }
    }
    return cloud;
}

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
    Cloud cloud = walk(genome, view);
    if (cloud.bad_steps > 0.005 * survey.lives * survey.span) return Extent::diverging;
    if (cloud.coordinates[0].size() < 100) return Extent::hidden;

    std::array<double, 2> middle{};
    std::array<double, 2> length{};
    for (std::size_t axis = 0; axis < 2; ++axis) {
        // A flame with an edge is shown whole, and one that thins out for ever is cut where most of it ends.
        std::vector<double>& values = cloud.coordinates[axis];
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
