#pragma once

#include "genome/fields.h"

namespace flambeau {

constexpr auto names_of(BackgroundType /*tag*/) {
    return std::to_array<std::string_view>({"single_color", "gradient_2x2", "gradient_2x2_c"});
}

constexpr auto names_of(LevelRule /*tag*/) {
    return std::to_array<std::string_view>({"truncated", "rounded"});
}

constexpr auto names_of(MixerMode /*tag*/) {
    return std::to_array<std::string_view>({"off", "brightness", "rgb", "full"});
}

/// The fields of the adaptive filter, the post blur, the channel mixer and compositing.
Fields<Genome> develop_fields();

}  // namespace flambeau
