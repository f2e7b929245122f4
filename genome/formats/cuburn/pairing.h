// Which xform of an edge's first node becomes which of its second.
#pragma once

#include "genome/formats/cuburn/document.h"

namespace flambeau::cuburn {

/// Two ids. In place of one, `pad` is an xform that does nothing, and `dup` is a copy of the other.
using Pair = std::array<std::string, 2>;

/// `options` has `blend.xform_map` and `blend.xform_sort`.
std::vector<Pair> pair_xforms(const Document& from, const Document& to, const Document& options);

/// The xform without weight from which `xform` is reached most smoothly. A final one changes no point.
Numbers padding_for(const Numbers& xform, bool is_final);

}  // namespace flambeau::cuburn
