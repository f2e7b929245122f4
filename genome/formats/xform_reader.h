#pragma once

#include <optional>

#include "genome/formats/dialect.h"

namespace flambeau::formats {

/// `position` counts the flame's xforms, final ones too.
Xform read_xform(pugi::xml_node node, std::size_t position, bool is_final, const ReadingRules& rules);

/// Returns the variation that an xform's attribute of that name and value would give, if any. The name may
/// also be that of one program's form, such as `crop@jwildfire`.
std::optional<VariationUse> variation_as_read(std::string_view name, double weight,
                                              const ReadingRules& rules);

/// Returns the xform that the dialect means by an element without attributes.
Xform default_xform(Dialect dialect, bool is_final);

/// Returns each attribute that names a target of the weighting field, and the member that holds it.
template <class SomeField>
auto field_target_names(SomeField& field) {
    std::vector<std::pair<std::string, decltype(&field.targets[0].variation)>> names;
    for (std::size_t i = 0; i < field.targets.size(); ++i) {
        const std::string start = "wfield_var_param" + std::to_string(i + 1);
        names.emplace_back(start + "_var_name", &field.targets[i].variation);
        names.emplace_back(start + "_param_name", &field.targets[i].parameter);
    }
    return names;
}

}  // namespace flambeau::formats
