#include "genome/variations/catalog.h"

#include <algorithm>
#include <unordered_map>

#include "base/parse.h"
#include "genome/variations/definitions.h"
#include "genome/variations/list.h"

namespace flambeau {

std::vector<double> VariationInfo::limited(const double* values) const {
    std::vector<double> kept(parameters.size());
    for (std::size_t i = 0; i < kept.size(); ++i) kept[i] = parameters[i].limits(values[i]);
    return kept;
}

std::vector<double> VariationInfo::constants(variations::Setup setup) const {
    const std::vector<double> kept = limited(setup.constants);
    setup.constants = kept.data();
    return prepare != nullptr ? prepare(setup) : kept;
}

std::span<const VariationInfo> variation_catalog() {
    return variation_definitions().first(static_cast<std::size_t>(variations::first_of_renderer));
}

std::span<const VariationInfo* const> variations_called(std::string_view spelling) {
    static const auto by_spelling = [] {
        std::unordered_map<std::string, std::vector<const VariationInfo*>> map;
        for (const VariationInfo& info : variation_catalog()) map[lower_case(info.spelling)].push_back(&info);
        for (const VariationInfo& info : variation_catalog()) {
            for (const std::string_view alias : split(info.aliases)) map[lower_case(alias)].push_back(&info);
        }
        return map;
    }();
    const auto found = by_spelling.find(lower_case(spelling));
    if (found == by_spelling.end()) return {};
    return found->second;
}

const VariationInfo* find_variation(std::string_view name) {
    const std::size_t mark = name.find('@');
    for (const VariationInfo* const info : variations_called(name.substr(0, mark))) {
        if (mark == std::string_view::npos ? info->meant == 0 : lower_case(info->name) == lower_case(name))
            return info;
    }
    return nullptr;
}

std::optional<ParameterPlace> find_parameter(std::string_view name) {
    static const auto by_name = [] {
        std::unordered_map<std::string, ParameterPlace> map;
        for (const bool is_plain : {true, false}) {
            for (const VariationInfo& info : variation_catalog()) {
                for (std::size_t i = 0; (info.meant == 0) == is_plain && i < info.parameters.size(); ++i)
                    map.emplace(lower_case(info.parameters[i].name), ParameterPlace{&info, i});
            }
        }
        return map;
    }();
    const auto found = by_name.find(lower_case(name));
    return found == by_name.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace flambeau
