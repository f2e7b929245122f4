#include "genome/formats/cuburn/pairing.h"

#include <fmt/format.h>

#include <algorithm>

#include "genome/validate.h"

namespace flambeau::cuburn {
namespace {

double value_of(const Numbers& numbers, const std::string& key) {
    const auto found = numbers.find(key);
    return found == numbers.end() ? 0 : found->second[0];
}

bool mirrors(const Numbers& numbers, const std::string& affine) {
    return value_of(numbers, affine + ".spread") > 90;
}

bool is_stand_in(const std::string& id) {
    return id == "pad" || id == "dup";
}

// A later pair takes its xforms from any earlier one.
std::vector<Pair> given_pairs(const Document& options, const std::array<std::vector<std::string>, 2>& ids) {
    const std::string key = "blend.xform_map";
    const std::vector<std::string> words =
        options.lists.contains(key) ? options.lists.at(key) : std::vector<std::string>{};
    if (words.size() % 2 != 0) options.reject(key, "expected pairs of xforms");
    if (words.size() > 2 * max_xforms)
        options.reject(key, fmt::format("over the limit of {} pairs", max_xforms));
    std::vector<Pair> pairs;
    for (std::size_t i = 0; i < words.size(); i += 2) {
        const Pair pair{words[i], words[i + 1]};
        for (std::size_t side = 0; side < 2; ++side) {
            if (is_stand_in(pair[side])) continue;
            if (std::ranges::count(ids[side], pair[side]) == 0)
                options.reject(key, fmt::format("there is no xform \"{:.40}\"", pair[side]));
            std::erase_if(pairs, [&](const Pair& old) { return old[side] == pair[side]; });
        }
        pairs.push_back(pair);
    }
    return pairs;
}

}  // namespace

std::vector<Pair> pair_xforms(const Document& from, const Document& to, const Document& options) {
    const std::string order = options.text("blend.xform_sort", "weightflip");
    if (order != "weightflip" && order != "weight" && order != "color" && order != "natural")
        options.reject("blend.xform_sort", "expected weightflip, weight, color or natural");
    const std::array ids{names_under(from.numbers, "xforms."), names_under(to.numbers, "xforms.")};
    check_xform_count(std::max(ids[0].size(), ids[1].size()));
    std::vector<Pair> pairs = given_pairs(options, ids);

    // An affine that became its mirror image would pass through a line, so like goes with like.
    std::map<std::pair<bool, bool>, std::array<std::vector<std::string>, 2>> classes;
    for (std::size_t side = 0; side < 2; ++side) {
        const Numbers& numbers = (side == 0 ? from : to).numbers;
        std::vector<std::string> sorted = ids[side];
        if (order != "natural") {
            std::ranges::stable_sort(sorted, {}, [&](const std::string& id) {
                return value_of(numbers,
                                fmt::format("xforms.{}.{}", id, order == "color" ? "color" : "weight"));
            });
        }
        if (order == "weightflip" && side == 1) std::ranges::reverse(sorted);
        for (const std::string& id : sorted) {
            if (std::ranges::any_of(pairs, [&](const Pair& pair) { return pair[side] == id; })) continue;
            classes[{mirrors(numbers, "xforms." + id + ".pre_affine"),
                     mirrors(numbers, "xforms." + id + ".post_affine")}][side]
                .push_back(id);
        }
    }
    for (auto& [mirroring, sides] : classes) {
        const std::size_t count = std::max(sides[0].size(), sides[1].size());
        for (auto& side : sides) side.resize(count, "pad");
        for (std::size_t i = 0; i < count; ++i) pairs.push_back({sides[0][i], sides[1][i]});
    }
    std::ranges::stable_sort(pairs, {}, [&](const Pair& pair) { return std::ranges::find(ids[0], pair[0]); });
    return pairs;
}

Numbers padding_for(const Numbers& xform, bool is_final) {
    Numbers padding{{"pre_affine.angle", {45}}};
    if (is_final) padding["color_speed"] = {0};
    // A final xform that mirrored only once would change the picture.
    if (!is_final || mirrors(xform, "pre_affine") == mirrors(xform, "post_affine")) {
        for (const std::string affine : {"pre_affine", "post_affine"}) {
            if (mirrors(xform, affine)) padding[affine + ".angle"] = padding[affine + ".spread"] = {135};
        }
    }
    const std::vector<std::string> names = names_under(xform, "variations.");
    std::vector<const VariationInfo*> used;
    for (const VariationInfo& info : variation_catalog().first(flam3_variation_count)) {
        if (std::ranges::count(names, info.name) != 0) used.push_back(&info);
    }
    if (std::ranges::any_of(used, [](const VariationInfo* info) {
            return info->has(variations::has_hole | variations::has_hole_in_cuburn);
        })) {
        padding["pre_affine.angle"][0] += 180;
        padding["variations.linear.weight"] = {-1};
        return padding;
    }
    std::erase_if(used, [](const VariationInfo* info) { return info->cuburn_identity.empty(); });
    for (const VariationInfo* const info : used) {
        padding["variations." + info->name + ".weight"] = {1 / static_cast<double>(used.size())};
        for (const auto& [parameter, value] : info->cuburn_identity)
            padding[fmt::format("variations.{}.{}", info->name, parameter)] = {value};
    }
    if (used.empty()) padding["variations.linear.weight"] = {1};
    return padding;
}

}  // namespace flambeau::cuburn
