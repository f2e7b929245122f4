#include "genome/animation/motion.h"

#include <algorithm>
#include <cmath>

#include "genome/fields.h"
#include "genome/layers.h"

namespace flambeau::animation {
namespace {

// The wave is zero at each whole cycle.
double wave(MotionFunction function, double cycles) {
    const double angle = math::two_pi<double> * cycles;
    if (function == MotionFunction::sin) return std::sin(angle);
    if (function == MotionFunction::hill) return (1 - std::cos(angle)) / 2;
    return 1 - 4 * std::abs(std::remainder(cycles - 0.25, 1.0));
}

// The xform may have its own program's form of the variation.
VariationUse& use_of(Xform& xform, const VariationInfo& variation) {
    const auto found = std::ranges::find_if(xform.variations, [&](const VariationUse& use) {
        return use.info->spelling == variation.spelling && use.stage == use.info->stage;
    });
    return found != xform.variations.end() ? *found : xform.use(variation);
}

void add_term(Xform& xform, const MotionTerm& term, double amount) {
    const auto change = [&](std::size_t index) { return amount * term.amplitudes.at(index); };
    if (const Field<Xform>* const field = find_field(xform_fields(), term.name)) {
        for (std::size_t i = 0; i < field->count(); ++i)
            field->set(xform, i, field->get(xform, i) + change(i));
    } else if (const VariationInfo* const variation = find_variation(term.name)) {
        use_of(xform, *variation).weight += change(0);
    } else if (const std::optional<ParameterPlace> place = find_parameter(term.name)) {
        VariationUse& use = use_of(xform, *place->variation);
        for (std::size_t i = 0; i < use.parameters.size(); ++i) {
            if (use.info->parameters[i].name == place->variation->parameters[place->index].name)
                use.parameters[i] += change(0);
        }
    }
}

void apply_motions(Xform& xform, double phase) {
    if (xform.motions.empty()) return;
    for (const Motion& motion : std::exchange(xform.motions, {})) {
        for (const MotionTerm& term : motion.terms)
            add_term(xform, term, wave(motion.function, motion.frequency * phase));
    }
    xform.color = std::clamp(xform.color, 0.0, 1.0);
    for (const Field<Xform>& field : xform_fields()) {
        for (std::size_t i = 0; i < field.count(); ++i)
            field.set(xform, i, std::clamp(field.get(xform, i), field.spec.range.low, field.spec.range.high));
    }
}

}  // namespace

Genome with_motion(Genome genome, double phase) {
    for_each_xform(genome, [phase](Xform& xform) { apply_motions(xform, phase); });
    return genome;
}

void turn_axes(Affine& affine, double turns) {
    const Vec2<double> rotation = variations::from_polar(1.0, math::two_pi<double> * turns);
    const Vec2<double> x = variations::product(rotation, {affine.xx, affine.xy});
    const Vec2<double> y = variations::product(rotation, {affine.yx, affine.yy});
    affine = {x.x, x.y, y.x, y.y, affine.ox, affine.oy};
}

}  // namespace flambeau::animation
