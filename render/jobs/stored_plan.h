// A plan as PNGs and checkpoints record it. See docs/files.md.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "render/plan.h"

namespace flambeau::jobs {

/// Returns the object that is stored as `choices`.
nlohmann::json plan_fields(const Plan& plan);

/// Reads the plan of a record in that version of the format. Throws `Error` or one of the JSON library's
/// exceptions.
Plan stored_plan(const nlohmann::json& all, u64 version);

}  // namespace flambeau::jobs
