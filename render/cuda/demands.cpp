#include "render/cuda/demands.h"

#include <algorithm>

#include "render/cuda/inlined_place.h"

namespace flambeau::cuda {
namespace {

// A block's step takes as long as its longest xform. The rest of an iteration is worth two variations.
template <class Real>
u32 cost_of(const Program<Real>& program, const Instant<Real>& instant) {
    u32 longest = 0;
    u32 finals = 0;
    for (u32 i = 0; i < instant.xform_count + instant.final_count; ++i) {
        const Step<Real>* const first =
            &program.steps[program.xforms[instant.first_xform + i].before.first_step];
        u32 steps = 1;
        while (first[steps - 1].next != static_cast<u32>(Next::stop)) ++steps;
        longest = std::max(longest, i < instant.xform_count ? steps : 0);
        finals += i < instant.xform_count ? 0 : steps;
    }
    return 2 + longest + finals;
}

}  // namespace

Demands::Demands(const Scene& scene) {
    const auto survey = [&]<class Real>(const Program<Real>& program) {
        is_double = std::is_same_v<Real, double>;
        is_solid = program.is_solid;
        is_painted = program.is_painted;
        for (const Instant<Real>& instant : program.instants) {
            xforms = std::max(xforms, instant.xform_count);
            groups = std::max(groups, instant.group_count);
            colors = std::max(colors, instant.shade_count);
            xform_bytes = std::max<u32>(
                xform_bytes, (instant.xform_count + instant.final_count) * sizeof(XformCode<Real>));
            step_bytes = std::max<u32>(
                step_bytes, code_words<Real>(instant.step_count, instant.constant_count) * sizeof(CodeWord));
            cost = std::max(cost, cost_of(program, instant));
            has_one_palette = has_one_palette && instant.first_shade == 0;
            has_xaos = has_xaos || instant.has_xaos != 0;
        }
        for (const auto* const shapes : {&program.shapes, &program.final_shapes}) {
            for (const XformShape& shape : *shapes) shape_steps += shape.size();
        }
        is_overweight = std::ranges::any_of(
            program.xforms, [](const auto& xform) { return xform.before.weight > full_weight; });
        is_inlined = std::ranges::all_of(program.steps, [](const Step<Real>& step) {
            return inlined_place(static_cast<variations::Id>(step.variation)) != not_inlined;
        });
    };
    std::visit(survey, scene.program);
}

}  // namespace flambeau::cuda
