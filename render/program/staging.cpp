#include "render/program/staging.h"

#include <algorithm>
#include <cmath>

#include "genome/traits.h"
#include "genome/validate.h"
#include "render/program/field_steps.h"
#include "render/program/optics.h"
#include "render/program/painting.h"
#include "render/program/rolling_blurs.h"
#include "render/program/variation_steps.h"

namespace flambeau {
namespace {

// The three planes are mapped in turn, and their offsets are added at the end.
std::vector<double> rows_of(const Affine& xy, const DepthAffines& others) {
    const auto& [yz, zx] = others;
    const auto map_plane = [](const Affine& affine, double& first, double& second) {
        const Vec2<double> mapped = Affine{affine.xx, affine.xy, affine.yx, affine.yy}({first, second});
        first = mapped.x;
        second = mapped.y;
    };
    SpaceMap map;
    for (Vec3<double>& column : map.columns) {
        map_plane(xy, column.x, column.y);
        map_plane(yz, column.y, column.z);
        map_plane(zx, column.x, column.z);
    }
    map.columns[3] = {xy.ox + zx.ox, xy.oy + yz.ox, yz.oy + zx.oy};
    return map.rows();
}

struct XformStager {
    const Genome& genome;
    const Painting& painting;
    bool is_deep;

    StagedXform staged(const Xform& xform, bool is_final) const {
        const ColorType type = xform.coloring();
        const bool diffuses = type == ColorType::diffusion || type == ColorType::target_in_palette;
        const double speed = diffuses ? xform.color_speed : 0;
        StagedXform result{painting.steps_before(xform, is_final),
                           xform.affine,
                           xform.post,
                           1 - speed,
                           speed * xform.color,
                           xform.direct_color};
        result.opacity = xform.opacity;
        // Without paint the coordinate is the colour, which this type keeps.
        if (type == ColorType::none && !painting.is_needed()) result.direct_color = 0;

        StagedSteps after = field_steps_after(xform.field);
        append(after, painting.steps_after(xform));
        const bool mixes = result.direct_color != 1 &&
                           (type == ColorType::cyclic || (!after.empty() && result.direct_color != 0) ||
                            painting.is_needed());
        const bool keeps_source = mixes || type == ColorType::distance ||
                                  (is_drawn(xform.field) && xform.field.input == FieldInput::before_affine);
        StagedSteps& steps = result.steps;
        if (keeps_source || xform.depth_affines != DepthAffines{}) {
            steps.push_back(own_step(keeps_source ? variations::Id::KeepSource : variations::Id::SpaceAffine,
                                     rows_of(std::exchange(result.affine, {}), xform.depth_affines)));
        }
        append(steps, field_steps_before(xform.field));
        append(steps, variation_steps(xform, is_deep, genome));
        if (mixes)
            steps.push_back(own_step(variations::Id::MixColor, {std::exchange(result.direct_color, 1)}));
        const bool reads_result =
            type == ColorType::distance || (is_drawn(xform.field) && xform.field.jitter != 0);
        if ((reads_result && xform.post != Affine{}) || xform.depth_posts != DepthAffines{})
            steps.push_back(own_step(variations::Id::SpaceAffine,
                                     rows_of(std::exchange(result.post, {}), xform.depth_posts)));
        append(steps, after);
        return result;
    }
};

// A sample's weight is truncated to whole levels, so below the least it is plotted only now and then.
void append_xform(StagedXform xform, const Genome& genome, std::vector<StagedXform>& xforms) {
    const OpacityRule rule = genome.game.opacity;
    if (rule == OpacityRule::curved) xform.opacity = std::pow(xform.opacity, std::log2(10.0));
    if (rule == OpacityRule::chance) xform.opacity = std::min(xform.opacity, 1.0);
    const double density = std::min(genome.layer.density, 1.0);
    const double opacity = xform.opacity *= density * density;
    const double least = rule == OpacityRule::chance ? 1 : 0.25;
    if ((rule != OpacityRule::curved || density < 1) && opacity > 0 && opacity < least &&
        2 * genome.xforms.size() < max_xforms) {
        StagedXform& hidden = xforms.emplace_back(xform);
        hidden.share = 1 - opacity / least;
        hidden.opacity = 0;
        xform.share = opacity / least;
        xform.opacity = least;
    }
    xforms.push_back(std::move(xform));
}

}  // namespace

bool has_depth(const Genome& genome) {
    const auto any_xform = [&](const auto& test) {
        return std::ranges::any_of(genome.xforms, test) || std::ranges::any_of(genome.final_xforms, test);
    };
    const auto moves_z = [](const Xform& xform) { return is_drawn(xform.field) && xform.field.jitter != 0; };
    const auto reads_z = [](const Xform& xform) {
        return is_drawn(xform.field) || xform.coloring() == ColorType::distance;
    };
    const auto sees_z = [](const VariationInfo& info) { return (info.uses & variations::uses_z) != 0; };
    if (genome.solid.is_on || any_xform(&Xform::has_depth_affines) || any_xform(moves_z)) return true;
    return makes_z(genome) &&
           (!genome.camera.projection.is_flat() || any_use(genome, sees_z) || any_xform(reads_z));
}

Staging stage(const Genome& genome, int supersample, double gain) {
    const Painting painting(genome);
    const XformStager stager{genome, painting, has_depth(genome)};
    Staging staging{{}, {}, painting.is_needed()};
    std::vector<StagedXform> xforms;
    for (std::size_t i = 0; i < genome.xforms.size(); ++i)
        xforms.emplace_back(stager.staged(genome.xforms[i], false)).index = i;
    if (genome.game.rolls_blurs && !painting.is_needed()) roll_blurs(genome, xforms);
    for (StagedXform& xform : xforms) append_xform(std::move(xform), genome, staging.xforms);
    std::vector<StagedXform>& finals = staging.final_xforms;
    for (const Xform& xform : genome.final_xforms) finals.push_back(stager.staged(xform, true));

    StagedSteps optics = symmetry_steps(genome.camera.symmetry);
    append(optics, painting.plotting_steps(gain));
    if (!optics.empty()) finals.push_back({std::move(optics)});
    if (genome.solid.is_on) {
        finals.push_back({{own_step(variations::Id::ProjectSolid, sighting_constants(genome.camera))}});
        return staging;
    }
    // A bokeh's variation may set a colour, which does not count.
    if (StagedSteps steps = projection_steps(genome.camera); !steps.empty())
        finals.push_back({.steps = std::move(steps), .direct_color = 0});
    if (const SpatialFilter& filter = genome.filter; filter.jitter_share > 0 && filter.jitter_radius > 0) {
        StagedStep step = own_step(variations::Id::Jitter, {filter.jitter_radius});
        step.weight = 1 / (genome.camera.pixels_per_unit() * supersample);
        finals.push_back({.steps = {std::move(step)}, .opacity = filter.jitter_share});
    }
    return staging;
}

}  // namespace flambeau
