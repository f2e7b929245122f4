#include "genome/animation/align.h"

#include <algorithm>
#include <utility>

namespace flambeau::animation {
namespace {

using Names = std::initializer_list<std::string_view>;

const VariationInfo& named(std::string_view name) {
    return *VariationUse(name).info;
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
        // flam3 forgets flower_holes.
        const std::size_t count = theirs.info->name == "flower" ? 1 : theirs.parameters.size();
        std::copy_n(theirs.parameters.begin(), count, xform.use(*theirs.info).parameters.begin());
    }
}

// Padding must change nothing. It does so in the form from which its neighbours are reached most smoothly.
void choose_identity(Xform& padding, const std::vector<const Xform*>& neighbours, bool is_logarithmic) {
    const auto is_used = [&](std::string_view name) {
        return std::ranges::any_of(neighbours,
                                   [&](const Xform* xform) { return weight_in(*xform, named(name)) > 0; });
    };
    // These have a hole, which a plain identity would drag across the picture.
    if (is_logarithmic && std::ranges::any_of(Names{"spherical", "ngon", "julian", "juliascope", "polar",
                                                    "wedge_sph", "wedge_julia"},
                                              is_used)) {
        padding.use(named("linear")).weight = -1;
        padding.affine = {-1, 0, 0, -1};
        return;
    }
    using Settings = std::vector<std::pair<std::size_t, double>>;  // Parameters, by position.
    static const std::vector<std::pair<std::string_view, Settings>> neutral_forms{
        {"rectangles", {{0, 0}, {1, 0}}},
        {"rings2", {{0, 0}}},
        {"fan2", {{0, 0}, {1, 0}}},
        {"blob", {{0, 1}, {1, 1}, {2, 1}}},
        {"perspective", {{0, 0}}},
        {"curl", {{0, 0}, {1, 0}}},
        {"super_shape", {{0, 0}, {2, 2}, {3, 2}, {4, 2}, {5, 0}}}};
    std::vector<std::string_view> chosen;
    for (const auto& [name, settings] : neutral_forms) {
        if (!is_used(name)) continue;
        chosen.push_back(name);
        for (const auto& [index, value] : settings) padding.use(named(name)).parameters[index] = value;
    }
    if (chosen.empty()) {
        std::ranges::copy_if(Names{"fan", "rings"}, std::back_inserter(chosen), is_used);
        if (chosen.empty()) return;
        padding.affine = {0, 1, 1, 0};
    }
    padding.use(named("linear")).weight = 0;
    for (const std::string_view name : chosen)
        padding.use(named(name)).weight = 1 / static_cast<double>(chosen.size());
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
        key.settings.extras = {};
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
