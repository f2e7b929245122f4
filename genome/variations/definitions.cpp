#include "genome/variations/definitions.h"

#include "all_variations.h"  // cmake/Families.cmake writes it from list.h.
#include "genome/variations/list.h"

namespace flambeau {
namespace {

using variations::Parameter;
using variations::Setting;
using variations::Setup;

// A row is plain data, since there are hundreds and code for each would be slow to compile.
struct Row {
    const char *spelling, *aliases, *prefixes, *family, *header;
    variations::About about;
    int draws;
    Stage stage;
    u32 uses, meant, traits;
    bool weights_z, is_added, is_solid, is_scalar;
    std::span<const Parameter> parameters;
    std::span<const Setting> flam3_identity, cuburn_identity;
    std::vector<double> (*prepare)(const Setup&);
    std::span<const Setting> jwildfire_defaults, fractorium_defaults;
    std::span<const variations::Resource> resources;
    void (*build)(variations::TableBuilder&);
    variations::Caveat caveat;
};

[[gnu::noinline]] std::vector<double> copy_of(std::span<const double> values) {
    return {values.begin(), values.end()};
}

template <class D>
constexpr Row row_of(const char* family, const char* header) {
    Row row{D::name,     D::aliases,  D::prefixes,  family,   header,    D::about,
            D::draws,    D::stage,    D::uses,      D::meant, D::traits, D::weights_z,
            D::is_added, D::is_solid, D::is_scalar, {},       {},        {},
            nullptr,     {},          {},           {},       nullptr,   D::caveat};
    if constexpr (requires { D::parameters; }) row.parameters = D::parameters;
    if constexpr (requires { D::jwildfire_defaults; }) row.jwildfire_defaults = D::jwildfire_defaults;
    if constexpr (requires { D::fractorium_defaults; }) row.fractorium_defaults = D::fractorium_defaults;
    if constexpr (requires { D::resources; }) row.resources = D::resources;
    if constexpr (requires { &D::build; }) row.build = &D::build;
    if constexpr (requires { D::flam3_identity; }) row.flam3_identity = D::flam3_identity;
    if constexpr (requires { D::cuburn_identity; }) row.cuburn_identity = D::cuburn_identity;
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
            row.prepare,
            row.about.description,
            row.about.origin,
            row.header,
            row.traits,
            row.flam3_identity,
            row.cuburn_identity,
            row.jwildfire_defaults,
            row.fractorium_defaults,
            row.resources,
            row.build,
            row.caveat};
}

}  // namespace

std::span<const VariationInfo> variation_definitions() {
#define FLAMBEAU_ROW(Name, family, file) \
    row_of<variations::Name>(#family, "genome/variations/" #family "/" #file ".h"),
    static constexpr Row rows[] = {FLAMBEAU_VARIATIONS(FLAMBEAU_ROW)};
#undef FLAMBEAU_ROW
    static const std::vector<VariationInfo> definitions = [] {
        std::vector<VariationInfo> all;
        for (const Row& row : rows) all.push_back(describe(row, all.size()));
        return all;
    }();
    return definitions;
}

std::string_view variation_type_name(std::size_t id) {
#define FLAMBEAU_TYPE_NAME(Name, family, file) #Name,
    static constexpr const char* names[] = {FLAMBEAU_VARIATIONS(FLAMBEAU_TYPE_NAME)};
#undef FLAMBEAU_TYPE_NAME
    return names[id];
}

}  // namespace flambeau
