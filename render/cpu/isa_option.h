// Conversions between the option that names an instruction set and the code that is compiled for it.
#pragma once

#include "render/cpu/isa.h"
#include "render/options.h"

namespace flambeau::cpu {

inline Isa isa_of(InstructionSet instructions) {
    if (instructions == InstructionSet::automatic) return best_isa();
    return static_cast<Isa>(static_cast<int>(instructions) - static_cast<int>(InstructionSet::baseline));
}

constexpr InstructionSet instruction_set_of(Isa isa) {
    return static_cast<InstructionSet>(static_cast<int>(isa) + static_cast<int>(InstructionSet::baseline));
}

}  // namespace flambeau::cpu
