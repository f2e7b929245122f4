#include "genome/variations/definitions.h"

#include "genome/variations/all.h"

namespace flambeau {
namespace {

using variations::Parameter;
using variations::Setup;

// Plain data, since there are hundreds and code for each would be slow to compile.
struct Row {
    const char *spelling, *aliases, *prefixes, *family;
    std::span<const Parameter> parameters;
    int draws;
    Stage stage;
    u32 uses, meant;
    bool weights_z, is_added, is_solid, is_scalar;
    std::vector<double> (*prepare)(const Setup&);
};

[[gnu::noinline]] std::vector<double> copy_of(std::span<const double> values) {
    return {values.begin(), values.end()};
}

template <class D>
constexpr Row row_of(const char* family) {
    Row row{D::name, D::aliases, D::prefixes,  family,      {},          D::draws,     D::stage,
            D::uses, D::meant,   D::weights_z, D::is_added, D::is_solid, D::is_scalar, nullptr};
    if constexpr (requires { D::parameters; }) row.parameters = D::parameters;
    if constexpr (requires(const Setup& setup) { D::prepare(setup); })
        row.prepare = [](const Setup& setup) { return copy_of(D::prepare(setup).all); };
    return row;
}

std::string suffix_for(u32 meant) {
    if ((meant & variations::in_apophysis) != 0) return "@apophysis";
    if ((meant & variations::in_fractorium) != 0) return "@fractorium";
    return meant != 0 ? "@jwildfire" : "";
}

VariationInfo describe(const Row& row, std::size_t id) {
    std::vector<ParameterInfo> parameters;
    for (const Parameter& parameter : row.parameters) {
        const std::string_view names = parameter.name;
        parameters.push_back({(std::string(row.spelling) + '_').append(names.substr(0, names.find(' '))),
                              parameter.default_value, parameter.usual, parameter.limits, names});
    }
    return {static_cast<u16>(id),
            row.spelling + suffix_for(row.meant),
            row.spelling,
            row.aliases,
            row.prefixes,
            row.family,
            std::move(parameters),
            row.draws,
            row.stage,
            row.uses,
            row.meant,
            row.weights_z,
            row.is_added,
            row.is_solid,
            row.is_scalar,
            row.prepare};
}

}  // namespace

std::span<const VariationInfo> variation_definitions() {
#define FLAMBEAU_ROW(Name, family) row_of<variations::Name>(#family),
    static constexpr Row rows[] = {FLAMBEAU_VARIATIONS(FLAMBEAU_ROW)};
#undef FLAMBEAU_ROW
    static const std::vector<VariationInfo> definitions = [] {
        std::vector<VariationInfo> all;
        for (const Row& row : rows) all.push_back(describe(row, all.size()));
        return all;
    }();
    return definitions;
}

}  // namespace flambeau
