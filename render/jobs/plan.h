// Reading a plan, as `Renderer::plan` words it.
#pragma once

#include <string_view>

#include "render/renderer.h"

namespace flambeau::jobs {

/// Whether a picture with that plan had a kernel made for its flame.
bool is_specialised(std::string_view plan);

/// `automatic` if it names none.
Precision precision_in(std::string_view plan);

/// The options, with each automatic choice made as in the plan, as far as this machine can.
RenderOptions following(std::string_view plan, RenderOptions options);

}  // namespace flambeau::jobs
