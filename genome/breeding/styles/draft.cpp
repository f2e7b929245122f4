#include "genome/breeding/styles/draft.h"

#include <algorithm>

#include "base/error.h"

namespace flambeau::breeding {
namespace {

// Six places keep files short, and hide the last bits in which libraries' sines differ.
double six_places(double value) {
    return std::round(value * 1e6) / 1e6 + 0.0;
}

}  // namespace

XformDraft& XformDraft::with(std::string_view variation, Range weight,
                             std::initializer_list<NamedRange> parameters) {
    VariationUse use(variation, six_places(draft_->draw(weight)));
    for (const auto& [name, range] : parameters) {
        const std::string full_name = std::string(variation) + '_' + std::string(name);
        const std::optional<ParameterPlace> place = find_parameter(full_name);
        if (!place) throw Error("there is no parameter " + full_name);
        use.parameters[place->index] = six_places(draft_->draw(range));
    }
    Xform& own = xform();
    own.variations.push_back(std::move(use));
    // The reader puts them in this order.
    if (own.is_flam3s())
        std::ranges::sort(own.variations, {}, [](const VariationUse& each) { return each.info->id; });
    return *this;
}

XformDraft& XformDraft::with_turns(int order) {
    return with("point_symmetry", 1, {{"centre_x", 0}, {"centre_y", 0}, {"order", order}});
}

XformDraft& XformDraft::color(Range color, Range speed) {
    xform().color = six_places(draft_->draw(color));
    xform().color_speed = six_places(draft_->draw(speed));
    return *this;
}

XformDraft& XformDraft::hide() {
    xform().opacity = 0;
    return *this;
}

XformDraft& XformDraft::scale(Range factor) {
    const double both = draft_->draw(factor);
    return scale(both, both);
}

XformDraft& XformDraft::scale(Range x, Range y) {
    return append({.xx = draft_->draw(x), .yy = draft_->draw(y)});
}

XformDraft& XformDraft::turn(Range degrees) {
    const double angle = draft_->draw(degrees) * math::pi<double> / 180;
    return append({std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)});
}

XformDraft& XformDraft::move(Range x, Range y) {
    return append({.ox = draft_->draw(x), .oy = draft_->draw(y)});
}

XformDraft& XformDraft::post() {
    is_post_ = true;
    return *this;
}

XformDraft& XformDraft::xaos(const XformDraft& next, double factor) {
    std::vector<double>& row = xform().xaos;
    row.resize(std::max(row.size(), next.index_ + 1), 1);
    row[next.index_] = factor;
    return *this;
}

XformDraft& XformDraft::append(const Affine& map) {
    Affine& affine = is_post_ ? xform().post : xform().affine;
    affine = composed(map, affine);
    for (double* const value : {&affine.xx, &affine.xy, &affine.yx, &affine.yy, &affine.ox, &affine.oy})
        *value = six_places(*value);
    return *this;
}

XformDraft FlameDraft::add(Range weight) {
    genome.xforms.emplace_back().weight = six_places(draw(weight));
    return {*this, genome.xforms};
}

XformDraft FlameDraft::add_copy(XformDraft original) {
    genome.xforms.push_back(original.xform());
    return {*this, genome.xforms};
}

XformDraft FlameDraft::add_final() {
    genome.final_xforms.emplace_back().color_speed = 0;
    return {*this, genome.final_xforms};
}

XformDraft FlameDraft::add_orb(Range weight) {
    XformDraft orb = add(weight);
    switch (below(4)) {
        case 0: orb.scale(0).with("pre_blur", {2, 5}).with("bubble"); break;
        case 1: orb.scale(0).with("pre_blur", {2, 4}).move({0.5, 1.5}, 0).with("hemisphere"); break;
        case 2:
            orb.scale(0).with("pre_blur", {1.2, 2}).move({0.6, 1.2}, 0).turn(any_angle).with("bubble");
            break;
        default: orb.with("sineblur", 1, {{"power", {1.5, 5}}}); break;
    }
    return orb.post();
}

}  // namespace flambeau::breeding
