#include "render/program/rolling_blurs.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "genome/affine.h"
#include "genome/variations/renderer/rolling_blurs.h"
#include "render/program/field_steps.h"

namespace flambeau {
namespace {

// Paint slows every step of a flame. Below this share, rolling would widen the blur by less than 4%.
constexpr double least_surviving_share = 0.05;

std::optional<variations::Id> rolling_form_of(const VariationInfo& info) {
    using variations::Id;
    switch (static_cast<Id>(info.id)) {
        case Id::RadialBlur: return Id::RollingRadialBlur;
        case Id::Exblur: return Id::RollingExblur;
        case Id::Zblur: return Id::RollingZblur;
        default: return std::nullopt;
    }
}

// Returns by how much the xform shrinks a distance, if each of its variations is taken for `linear`.
double rough_scale_of(const Xform& xform) {
    double weights = 0;
    for (const VariationUse& use : xform.variations)
        weights += use.stage == Stage::regular ? std::abs(use.weight) : 0;
    return std::min(weights * std::sqrt(std::abs(determinant(xform.affine) * determinant(xform.post))), 1.0);
}

// Estimates how much of a move by the xform is left when a point takes that xform again.
double surviving_share(const Genome& genome, const Xform& own) {
    double lost = 0;
    for (const Xform& other : genome.xforms)
        lost += &other != &own ? other.weight * (1 - rough_scale_of(other)) : 0;
    return own.weight > 0 ? own.weight / (own.weight + lost) : 0;
}

}  // namespace

void roll_blurs(const Genome& genome, std::span<StagedXform> xforms) {
    int words = 0;
    for (std::size_t i = 0; i < xforms.size(); ++i) {
        const Xform& xform = genome.xforms[i];
        // A field's modulation is made for the plain form's constants.
        if (is_drawn(xform.field)) continue;
        for (StagedStep& step : xforms[i].steps) {
            const std::optional<variations::Id> form = rolling_form_of(*step.info);
            if (!form || surviving_share(genome, xform) < least_surviving_share) continue;
            step.info = own_step(*form).info;
            step.constants.push_back(words);
            if (++words == variations::most_rolling_blurs) return;
        }
    }
}

}  // namespace flambeau
