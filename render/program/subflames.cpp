#include "render/program/subflames.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "genome/traits.h"
#include "genome/variations/fractals/subflames.h"
#include "render/program/subflame_walker.h"

namespace flambeau {
namespace {

// Without its last step, an xform still says afterwards whether a variation has set the colour. A first step
// that leaves the paint as it is then clears that mark.
void drop_painting(StagedXform& xform, bool has_marks) {
    using variations::Id;
    std::erase_if(xform.steps, [](const StagedStep& step) {
        const auto id = static_cast<Id>(step.info->id);
        return id == Id::PaintByCoordinate || id == Id::PaintByDistance || id == Id::PaintTowards;
    });
    if (has_marks) xform.steps.insert(xform.steps.begin(), own_step(Id::PaintTowards, {0, 0, 0, 0}));
}

template <class Real>
std::shared_ptr<const Program<Real>> subflame_program(const StagedStep& step) {
    using variations::Subflame;
    const Genome& genome = *step.table->subflame;
    const bool reads_palette = Subflame::reads_palette(step.constants[Subflame::color_mode_place]);
    Program<Real> program = compile_staged<Real>(genome, stage_subflame(genome, reads_palette));
    program.uses |= variations::uses_paint;
    program.is_solid = program.is_painted = true;
    return std::make_shared<const Program<Real>>(std::move(program));
}

}  // namespace

Staging stage_subflame(Genome genome, bool reads_palette) {
    const bool sets_rgb =
        any_use(genome, [](const VariationInfo& info) { return (info.uses & variations::uses_paint) != 0; });
    const std::size_t finals = genome.final_xforms.size();
    // The outer flame reads z and paint, and this xform, which is dropped again, stands for it.
    Xform& reader = genome.final_xforms.emplace_back();
    reader.color_type = ColorType::target;
    reader.depth_affines.yz.oy = 1;
    Staging staging = stage(genome, 1, 1);
    staging.final_xforms.resize(finals);
    if (reads_palette) return staging;
    for (auto* const xforms : {&staging.xforms, &staging.final_xforms}) {
        for (StagedXform& xform : *xforms) drop_painting(xform, sets_rgb);
    }
    return staging;
}

template <class Real>
u32 append_subflame(const StagedStep& step, Program<Real>& program) {
    std::vector<SubflameStep<Real>>& all = program.subflames;
    const auto same = std::find_if(all.rbegin(), all.rend(), [&](const SubflameStep<Real>& other) {
        return other.source == step.table->subflame;
    });
    const auto inner = same != all.rend() ? same->program : subflame_program<Real>(step);
    all.push_back({static_cast<u32>(program.steps.size() - 1), step.table->subflame, inner});
    return subflame_memories + inner->memories;
}

template <class Real>
void check_subflame_room(const Program<Real>& program, u32 memories) {
    if (program.subflames.empty() || memories <= most_memories) return;
    throw Error(
        fmt::format("a layer has more than the limit of {} subflames. Those within others count, and a "
                    "variation that keeps earlier points counts as a quarter of one",
                    variations::most_subflames));
}

template u32 append_subflame(const StagedStep&, Program<float>&);
template u32 append_subflame(const StagedStep&, Program<double>&);
template void check_subflame_room(const Program<float>&, u32);
template void check_subflame_room(const Program<double>&, u32);

}  // namespace flambeau
