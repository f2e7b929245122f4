#include <fmt/format.h>

#include <algorithm>

#include "genome/animation/blend.h"
#include "genome/breeding/chance.h"
#include "genome/formats/flame_file.h"
#include "genome/layers.h"
#include "genome/parameter_curves.h"
#include "genome/validate.h"

namespace flambeau {
namespace {

using breeding::RandomChoices;

double total_weight(const Genome& genome) {
    double total = 0;
    for (const Xform& xform : genome.xforms) total += xform.weight;
    return total;
}

// Weights mean something only within their own flame.
Genome weighed_like(Genome genome, const Genome& other) {
    const double factor = total_weight(other) / total_weight(genome);
    for (Xform& xform : genome.xforms) xform.weight *= factor;
    return genome;
}

void unite(Genome& child, const Genome& second) {
    const std::size_t own = child.xforms.size();
    check_xform_count(own + second.xforms.size() + child.final_xforms.size());
    child.trim_xaos();
    for (Xform xform : second.xforms) {
        if (!xform.xaos.empty()) xform.xaos.insert(xform.xaos.begin(), own, 1);
        child.xforms.push_back(std::move(xform));
    }
}

// One parent gives the list, and the other replaces some of it: at least one xform, and not all.
void alternate(Genome& child, const Genome& first, const Genome& second, RandomChoices& random) {
    const bool first_leads = random.chance(0.5);
    const Genome& lead = first_leads ? first : second;
    const Genome& donor = first_leads ? second : first;
    child.xforms = lead.xforms;
    child.final_xforms = lead.final_xforms;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < std::min(lead.xforms.size(), donor.xforms.size()); ++i) {
        if (donor.xforms[i].weight > 0) places.push_back(i);
    }
    random.shuffle(places);
    for (std::size_t n = 0; n < places.size() && n + 1 < lead.xforms.size(); ++n) {
        if (n == 0 || random.chance(0.5)) child.xforms[places[n]] = donor.xforms[places[n]];
    }
}

void splice_palettes(Palette& palette, const Palette& other, RandomChoices& random) {
    const Palette matched = resampled(other, palette.size());
    bool takes_other = random.chance(0.5);
    for (std::size_t i = 0; i < palette.size(); ++i) {
        if (random.chance(2.5 / static_cast<double>(palette.size()))) takes_other = !takes_other;
        if (takes_other) palette[i] = matched[i];
    }
}

Genome crossed_layers(const Genome& first, const Genome& second, Crossing method, RandomChoices& random) {
    const Genome mate = weighed_like(second, first);
    Genome child = first;
    if (method == Crossing::unite) unite(child, mate);
    if (method == Crossing::alternate) alternate(child, first, mate, random);
    if (method == Crossing::interpolate) {
        const double share = random.between(0.1, 0.9);
        Genome between =
            animation::blend(animation::align(std::array{at_own_frame(first), at_own_frame(mate)}),
                             std::array{1 - share, share});
        child.xforms = std::move(between.xforms);
        child.final_xforms = std::move(between.final_xforms);
        child.palette = std::move(between.palette);
    } else if (random.chance(0.4)) {
        splice_palettes(child.palette, second.palette, random);
    }
    child.trim_xaos();
    breeding::spread_colors(child, random);
    return child;
}

}  // namespace

Genome crossed(const Genome& first, const Genome& second, Crossing method, u64 seed) {
    validate(first);
    validate(second);
    RandomChoices random(seed);
    if (method == Crossing::any)
        method = random.chance(0.8) ? Crossing::alternate
                                    : random.one_of({Crossing::unite, Crossing::interpolate});
    // One layer of each is crossed, and the child has the first parent's others.
    const std::size_t layer = breeding::random_layer(first, random);
    const Genome mate = split_layers(second).at(breeding::random_layer(second, random));
    std::vector<Genome> layers = split_layers(first);
    layers[layer] = crossed_layers(layers[layer], mate, method, random);
    Genome child = merge_layers(std::move(layers));
    const std::string action = fmt::format("cross {}", crossing_names.at(static_cast<std::size_t>(method)));
    for (const Genome* const parent : {&first, &second})
        child.extras.elements.push_back(edit_element(action, *parent));
    return child;
}

}  // namespace flambeau
