// Each precision has a file to itself, so that they compile side by side.
#include "genome/variations/all.h"
#include "render/cpu/variation_loops.h"

void flambeau::cpu::add_variation(u32 id, const Lanes<float>& lanes, Isa isa) {
#define FLAMBEAU_LOOP(Name, family) add_one<variations::Name, float>,
    static constexpr void (*loops[])(const Lanes<float>&, Isa) = {FLAMBEAU_VARIATIONS(FLAMBEAU_LOOP)};
#undef FLAMBEAU_LOOP
    loops[id](lanes, isa);
}
