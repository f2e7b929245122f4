#include "genome/animation/align.h"

#include <algorithm>
#include <utility>

namespace flambeau::animation {
namespace {

std::size_t index_of_parameter(const VariationInfo& variation, const char* short_name) {
    const auto found =
        std::ranges::find(variation.parameters, variation.name + '_' + short_name, &ParameterInfo::name);
    return static_cast<std::size_t>(found - variation.parameters.begin());
}

double weight_in(const Xform& xform, const VariationInfo& variation) {
    const auto found = std::ranges::find(xform.variations, &variation, &VariationUse::info);
    return found == xform.variations.end() ? 0 : found->weight;
}

void append_slots(const std::vector<Xform>& xforms, std::size_t count, bool are_final, Key& key) {
    for (std::size_t i = 0; i < count; ++i) {
        Slot slot{i < xforms.size() ? xforms[i] : Xform{}, i >= xforms.size(), {}};
        slot.xform.extras = {};
        slot.xform.motions.clear();
        if (slot.is_padding) {
            slot.xform.color = static_cast<double>(key.slots.size() % 2);
            slot.xform.variations.emplace_back("linear");
            if (are_final) slot.xform.color_speed = slot.xform.animate = 0;
        }
        key.slots.push_back(std::move(slot));
    }
}

// A variation that fades in or out keeps its shape, rather than passing through its default parameters.
void borrow_parameters(Xform& xform, const Xform& neighbour) {
    for (const VariationUse& theirs : neighbour.variations) {
        // The others get theirs when the slots are matched.
        if (theirs.info->id >= flam3_variation_count || !theirs.is_like(VariationUse(*theirs.info))) continue;
        if (theirs.weight == 0 || weight_in(xform, *theirs.info) != 0) continue;
        const std::size_t count =
            theirs.info->has(variations::lends_one_parameter) ? 1 : theirs.parameters.size();
        std::copy_n(theirs.parameters.begin(), count, xform.use(*theirs.info).parameters.begin());
    }
}

// Padding must change nothing. It does so in the form from which its neighbours are reached most smoothly.
void choose_identity(Xform& padding, const std::vector<const Xform*>& neighbours, bool is_logarithmic) {
    std::vector<const VariationInfo*> used;
    for (const VariationInfo& info : variation_catalog().first(flam3_variation_count)) {
        if (std::ranges::any_of(neighbours, [&](const Xform* xform) { return weight_in(*xform, info) > 0; }))
            used.push_back(&info);
    }
    const auto with_trait = [](u32 trait) {
        return [trait](const VariationInfo* info) { return info->has(trait); };
    };
    const VariationInfo& linear = *find_variation("linear");
    if (is_logarithmic && std::ranges::any_of(used, with_trait(variations::has_hole))) {
        padding.use(linear).weight = -1;
        padding.affine = {-1, 0, 0, -1};
        return;
    }
    std::vector<const VariationInfo*> chosen;
    for (const VariationInfo* const info : used) {
        if (!info->flam3_identity.empty()) chosen.push_back(info);
        for (const auto& [name, value] : info->flam3_identity)
            padding.use(*info).parameters.at(index_of_parameter(*info, name)) = value;
    }
    if (chosen.empty()) {
        std::ranges::copy_if(used, std::back_inserter(chosen),
                             with_trait(variations::pads_with_axes_exchanged));
        if (chosen.empty()) return;
        padding.affine = {0, 1, 1, 0};
    }
    padding.use(linear).weight = 0;
    for (const VariationInfo* const info : chosen)
        padding.use(*info).weight = 1 / static_cast<double>(chosen.size());
}

void ease_slot(std::vector<Key>& keys, std::size_t index) {
    for (std::size_t k = 0; k < keys.size(); ++k) {
        Slot& slot = keys[k].slots[index];
        borrow_parameters(slot.xform, keys[k == 0 ? 1 : k - 1].slots[index].xform);
        if (!slot.is_padding) continue;
        std::vector<const Xform*> neighbours;
        for (const std::size_t other : {k - 1, k + 1}) {
            if (other < keys.size() && !keys[other].slots[index].is_padding)
                neighbours.push_back(&keys[other].slots[index].xform);
        }
        choose_identity(slot.xform, neighbours,
                        keys[k == 0 ? 0 : k - 1].settings.animation.type == InterpolationType::log);
    }
}

// Where each of `uses` is in `all`, which gains those that it lacks. An xform may have a variation twice.
std::vector<std::size_t> places_among(std::vector<VariationUse>& all, const std::vector<VariationUse>& uses) {
    std::vector<std::size_t> places;
    std::vector<bool> is_taken(all.size() + uses.size());
    for (const VariationUse& use : uses) {
        std::size_t place = 0;
        while (place < all.size() && (is_taken[place] || !all[place].is_like(use))) ++place;
        is_taken[place] = true;
        if (place == all.size()) {
            VariationUse& absent = all.emplace_back(use);
            absent.weight = 0;
            if (const VariationUse plain(*use.info);
                use.info->id < flam3_variation_count && use.is_like(plain))
                absent.parameters = plain.parameters;
        }
        places.push_back(place);
    }
    return places;
}

void match_slot(std::vector<Key>& keys, std::size_t index) {
    const bool has_xaos =
        std::ranges::any_of(keys, [&](const Key& key) { return !key.slots[index].xform.xaos.empty(); });
    Xform all;
    for (const Key& key : keys) places_among(all.variations, key.slots[index].xform.variations);
    if (all.is_flam3s())
        std::ranges::stable_sort(all.variations, {}, [](const VariationUse& use) { return use.info->id; });
    for (Key& key : keys) {
        Xform& xform = key.slots[index].xform;
        const std::vector<std::size_t> places = places_among(all.variations, xform.variations);
        const std::vector<VariationUse> own = std::exchange(xform.variations, all.variations);
        for (std::size_t i = 0; i < own.size(); ++i) xform.variations[places[i]] = own[i];
        if (has_xaos) xform.xaos.resize(key.xform_count, 1);
    }
}

}  // namespace

std::vector<Key> align(std::span<const Genome> genomes) {
    std::size_t xforms = 0;
    std::size_t finals = 0;
    std::size_t colors = 0;
    for (const Genome& genome : genomes) {
        xforms = std::max(xforms, genome.xforms.size());
        finals = std::max(finals, genome.final_xforms.size());
        colors = std::max(colors, genome.palette.size());
    }
    std::vector<Key> keys;
    for (const Genome& genome : genomes) {
        Key& key = keys.emplace_back(Key{genome, {}, xforms});
        key.settings.xforms.clear();
        key.settings.final_xforms.clear();
        key.settings.extras = key.settings.layer.extras = {};
        key.settings.source = {};
        key.settings.palette = resampled(genome.palette, colors);
        append_slots(genome.xforms, xforms, false, key);
        append_slots(genome.final_xforms, finals, true, key);
    }
    const bool is_old = genomes[genomes.size() / 2 - 1].animation.is_old();
    for (std::size_t index = 0; index < xforms + finals; ++index) {
        if (!is_old) ease_slot(keys, index);
        match_slot(keys, index);
    }
    return keys;
}

}  // namespace flambeau::animation
