#include "app/viewer/model/variation_edits.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/parse.h"
#include "genome/formats/variation_reader.h"
#include "genome/formats/xform_reader.h"
#include "render/analysis/specimen.h"
#include "render/framing.h"

namespace flambeau::viewer {
namespace {

bool draws_nothing(const VariationUse& use) try {
    Genome specimen = specimen_of(use);
    return fit_view(specimen) != Extent::fitted;
} catch (const Error&) {
    // It lacks a resource, which no parameter makes up for.
    return false;
}

void take_defaults(VariationUse& use, Dialect dialect) {
    for (std::size_t i = 0; i < use.parameters.size(); ++i) {
        use.parameters[i] = formats::default_in(dialect, use, i);
        // The first root changes nothing, so editors begin with a higher one.
        const ParameterInfo& parameter = use.info->parameters[i];
        if (use.info->family == "julia" && parameter.name.ends_with("_power") && use.parameters[i] == 1)
            use.parameters[i] = 2;
    }
}

}  // namespace

VariationUse new_variation(std::string_view name, const Genome& flame) {
    std::optional<VariationUse> use = formats::variation_as_read(name, 1, formats::ReadingRules::of(flame));
    if (!use) throw Error(fmt::format("there is no variation \"{:.80}\"", name));
    // flam3 has no editor, and Fractorium took over Apophysis's defaults.
    take_defaults(*use, flame.dialect == Dialect::jwildfire ? Dialect::jwildfire : Dialect::fractorium);
    // Apophysis draws the parameters at random where their defaults would collapse the plane.
    if (!use->parameters.empty() && draws_nothing(*use)) {
        VariationUse other = *use;
        other.parameters = VariationUse::showy(*use->info, 1).parameters;
        if (!draws_nothing(other)) return other;
    }
    return *use;
}

void add_variation(Xform& xform, VariationUse use) {
    if (std::ranges::any_of(xform.variations, [&](const VariationUse& other) { return other.is_like(use); }))
        return;
    xform.variations.push_back(std::move(use));
    if (xform.is_flam3s())
        std::ranges::stable_sort(xform.variations, {},
                                 [](const VariationUse& each) { return each.info->id; });
}

std::vector<FoundVariation> search_variations(std::string_view text) {
    static const std::vector<const VariationInfo*> listed = listed_variations();
    const std::string wanted = lower_case(trimmed(text));
    const bool names_stage = wanted.starts_with("pre_") || wanted.starts_with("post_");
    const std::string stage = names_stage ? wanted.substr(0, wanted.find('_') + 1) : "";
    const auto has_it = [&](std::string_view words) {
        return lower_case(words).find(wanted) != std::string::npos;
    };
    std::vector<std::tuple<int, std::string, FoundVariation>> ranked;
    for (const VariationInfo* const info : listed) {
        std::string name(info->spelling);
        if (info->stage == Stage::regular && variations_called(stage + name).empty()) name.insert(0, stage);
        const std::string key = lower_case(name);
        const std::array matches{key.starts_with(wanted), has_it(name) || has_it(info->aliases),
                                 has_it(info->description)};
        if (const auto* const first = std::ranges::find(matches, true); first != matches.end())
            ranked.emplace_back(first - matches.begin(), key, FoundVariation{info, name});
    }
    std::ranges::sort(ranked, {},
                      [](const auto& entry) { return std::tie(std::get<0>(entry), std::get<1>(entry)); });
    std::vector<FoundVariation> found(ranked.size());
    std::ranges::transform(ranked, found.begin(), [](const auto& entry) { return std::get<2>(entry); });
    return found;
}

}  // namespace flambeau::viewer
