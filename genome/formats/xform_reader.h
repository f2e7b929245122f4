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

}  // namespace flambeau::formats
