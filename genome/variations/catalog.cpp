#include "genome/variations/catalog.h"

#include <unordered_map>

#include "genome/variations/list.h"

namespace flambeau {
namespace {

template <class Definition>
std::vector<double> prepare(const variations::Setup& setup) {
    if constexpr (requires { Definition::prepare(setup); }) {
        const auto constants = Definition::prepare(setup);
        return {std::begin(constants.all), std::end(constants.all)};
    } else if constexpr (requires { Definition::parameters; }) {
        return {setup.constants, setup.constants + std::size(Definition::parameters)};
    } else {
        return {};
    }
}

template <class Definition>
VariationInfo describe(variations::Id id) {
    VariationInfo info{static_cast<u16>(id), Definition::name,  {},
                       Definition::draws,    Definition::stage, prepare<Definition>};
    if constexpr (requires { Definition::parameters; }) {
        for (const variations::Parameter& parameter : Definition::parameters) {
            info.parameters.push_back({std::string(Definition::name) + '_' + parameter.name,
                                       parameter.default_value, parameter.usual});
        }
    }
    return info;
}

}  // namespace

std::span<const VariationInfo> variation_catalog() {
#define FLAMBEAU_DESCRIBE(Name) describe<variations::Name>(variations::Id::Name),
    static const std::vector<VariationInfo> catalog{FLAMBEAU_VARIATIONS(FLAMBEAU_DESCRIBE)};
#undef FLAMBEAU_DESCRIBE
    return catalog;
}

const VariationInfo* find_variation(std::string_view name) {
    static const auto by_name = [] {
        std::unordered_map<std::string_view, const VariationInfo*> map;
        for (const VariationInfo& info : variation_catalog()) map.emplace(info.name, &info);
        return map;
    }();
    const auto found = by_name.find(name);
    return found == by_name.end() ? nullptr : found->second;
}

std::optional<ParameterPlace> find_parameter(std::string_view name) {
    static const auto by_name = [] {
        std::unordered_map<std::string_view, ParameterPlace> map;
        for (const VariationInfo& info : variation_catalog()) {
            for (std::size_t i = 0; i < info.parameters.size(); ++i) {
                map.emplace(info.parameters[i].name, ParameterPlace{&info, i});
            }
        }
        return map;
    }();
    const auto found = by_name.find(name);
    return found == by_name.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace flambeau
