#include "render/program/staging.h"

#include <algorithm>
#include <cmath>

#include "genome/traits.h"
#include "genome/validate.h"
#include "genome/variations/definitions.h"
#include "genome/variations/list.h"
#include "genome/variations/shared/functions.h"

namespace flambeau {
namespace {

using variations::Id;

const VariationInfo* info_of(Id id) {
    return &variation_definitions()[static_cast<std::size_t>(id)];
}

bool changes_only_z(const VariationUse& use) {
    const bool is_summed = use.stage == Stage::regular || use.is_added;
    return use.info->has(variations::sets_only_z) || (is_summed && use.info->has(variations::adds_only_z));
}

StagedStep linear_step(double weight) {
    return {info_of(Id::Linear), weight, {}, weight};
}

StagedStep step_of(const VariationUse& use, const Affine& affine, Guards guards) {
    const bool is_summed = use.stage == Stage::regular || use.is_added;
    // A variation that was not written to be added behaves as it does in a sum.
    const Stage stage = use.is_added && !use.info->is_added ? Stage::regular : use.stage;
    double z_factor = is_summed ? 0 : 1;
    if (use.weights_z) z_factor = use.weight;
    // With z in the factor these are `linear`, which has short cuts on both back ends.
    if (use.info == info_of(Id::Linear3DInJwildfire))
        return {info_of(Id::Linear), use.weight, {}, use.weight, stage};
    if (use.info == info_of(Id::Linear3D)) return {info_of(Id::Linear), use.weight, {}, z_factor, stage};
    StagedStep step{use.info, use.weight, {}, use.info->is_solid ? 0 : z_factor, stage};
    if (use.info->build != nullptr) {
        step.table = variations::built_table(use);
        step.constants = step.table->constants;
    } else {
        step.constants = use.info->constants({use.weight, use.parameters.data(), affine, stage, guards});
    }
    return step;
}

std::vector<StagedStep> regular_steps(std::vector<const VariationUse*> uses, const Affine& affine,
                                      Guards guards) {
    std::ranges::stable_partition(
        uses, [](const VariationUse* use) { return !use->info->has(variations::flattens_z); });
    std::vector<StagedStep> steps;
    steps.reserve(uses.size());
    for (const VariationUse* const use : uses) steps.push_back(step_of(*use, affine, guards));
    // Their empty sum is zero, which is what post steps then get.
    if (steps.empty()) steps.push_back(linear_step(0));
    // The interpreter is fastest with `linear` at the head of the sum.
    const auto movable_end = std::ranges::find_if(
        steps, [](const StagedStep& step) { return (step.info->uses & variations::uses_sum) != 0; });
    std::stable_partition(steps.begin(), movable_end,
                          [](const StagedStep& step) { return step.info == info_of(Id::Linear); });
    for (StagedStep& step : steps) step.ends_sum = &step == &steps.back();
    steps.front().is_entry = true;
    return steps;
}

std::vector<StagedStep> steps_of(const Xform& xform, bool is_deep, Guards guards) {
    std::vector<StagedStep> steps;
    for (const Stage stage : {Stage::pre, Stage::regular, Stage::post}) {
        std::vector<const VariationUse*> uses;
        for (const VariationUse& use : xform.variations) {
            if (use.stage == stage && use.acts() && (is_deep || !changes_only_z(use))) uses.push_back(&use);
        }
        if (stage == Stage::regular) {
            std::ranges::move(regular_steps(uses, xform.affine, guards), std::back_inserter(steps));
            continue;
        }
        for (const VariationUse* const use : uses) {
            if (use->is_added) {
                StagedStep& point = steps.emplace_back(linear_step(1));
                point.stage = stage;
                point.ends_sum = false;
            }
            steps.push_back(step_of(*use, xform.affine, guards));
        }
    }
    return steps;
}

// A sample's weight is truncated to whole levels, so below the least it is plotted only now and then.
void append_xform(StagedXform xform, const Genome& genome, std::vector<StagedXform>& xforms) {
    const double opacity = xform.opacity;
    const OpacityRule rule = genome.game.opacity;
    if (rule == OpacityRule::curved) xform.opacity = std::pow(opacity, std::log2(10.0));
    if (rule == OpacityRule::chance) xform.opacity = std::min(opacity, 1.0);
    const double least = rule == OpacityRule::chance ? 1 : 0.25;
    if (rule != OpacityRule::curved && opacity > 0 && opacity < least &&
        2 * genome.xforms.size() < max_xforms) {
        xforms.push_back({xform.source, xform.steps, 1 - opacity / least, 0, xform.index});
        xform.share = opacity / least;
        xform.opacity = least;
    }
    xforms.push_back(std::move(xform));
}

std::vector<double> projection_constants(const Camera& camera) {
    const Projection& view = camera.projection;
    const auto turn = [](double& from, double& toward, double angle) {
        const Vec2<double> turned = variations::rotated<double>({from, toward}, angle);
        from = turned.x;
        toward = turned.y;
    };
    std::array<Vec3<double>, 4> columns{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, -view.z_position}}};
    for (Vec3<double>& column : columns) {
        turn(column.x, column.y, -view.yaw);
        turn(column.z, column.x, view.bank);
        turn(column.y, column.z, view.pitch);
    }
    columns[3] = columns[3] + Vec3<double>{view.offset[0], view.offset[1], view.offset[2]};
    std::vector<double> constants;
    for (const auto row : {&Vec3<double>::x, &Vec3<double>::y, &Vec3<double>::z}) {
        for (const Vec3<double>& column : columns) constants.push_back(column.*row);
    }
    // The curve counts from the middle to the edge of Fractorium's histogram, which has a margin of 10
    // pixels.
    const double curved = view.blur_curve != 0 ? view.blur_curve_share : 0;
    const auto growth = [&](int pixels) {
        const double half = (pixels / 2.0 + 10) / camera.pixels_per_unit();
        return curved != 0 ? curved * 25 / (view.blur_curve * half * half) : 0;
    };
    constants.insert(constants.end(),
                     {1 + view.offset[2], view.perspective, view.focus, view.blur * view.blur_scale / 10,
                      view.lens == Lens::one_sided ? 1.0 : 0.0, 1 - curved, growth(camera.size[0]),
                      growth(camera.size[1])});
    return constants;
}

StagedXform optical_xform(StagedStep step, double chance) {
    static const Xform plain = [] {
        Xform xform;
        xform.color_speed = 0;
        return xform;
    }();
    return {&plain, {std::move(step)}, 1, chance};
}

}  // namespace

bool has_depth(const Genome& genome) {
    const auto sees_z = [](const VariationInfo& info) { return (info.uses & variations::uses_z) != 0; };
    return makes_z(genome) && (!genome.camera.projection.is_flat() || any_use(genome, sees_z));
}

Staging stage(const Genome& genome, int supersample) {
    const bool is_deep = has_depth(genome);
    Staging staging;
    for (std::size_t i = 0; i < genome.xforms.size(); ++i) {
        const Xform& xform = genome.xforms[i];
        append_xform({&xform, steps_of(xform, is_deep, genome.game.guards), 1, xform.opacity, i}, genome,
                     staging.xforms);
    }
    std::vector<StagedXform>& finals = staging.final_xforms;
    for (const Xform& xform : genome.final_xforms)
        finals.push_back({&xform, steps_of(xform, is_deep, genome.game.guards), 1, xform.opacity});
    if (!genome.camera.projection.is_flat())
        finals.push_back(optical_xform({info_of(Id::Project), 1, projection_constants(genome.camera)}, 1));
    if (const SpatialFilter& filter = genome.filter; filter.jitter_share > 0 && filter.jitter_radius > 0) {
        const double bin = 1 / (genome.camera.pixels_per_unit() * supersample);
        finals.push_back(
            optical_xform({info_of(Id::Jitter), bin, {filter.jitter_radius}}, filter.jitter_share));
    }
    return staging;
}

}  // namespace flambeau
