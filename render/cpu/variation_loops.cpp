#include "render/cpu/variation_loops.h"

#include "genome/variations/list.h"

// The loops are in their families' units, so editing a formula does not rebuild this file.
#define FLAMBEAU_DECLARE(Name, family, file)                                             \
    namespace flambeau::variations {                                                     \
    struct Name;                                                                         \
    }                                                                                    \
    namespace flambeau::cpu {                                                            \
    extern template void add_one<variations::Name>(const Lanes<float>& given, Isa isa);  \
    extern template void add_one<variations::Name>(const Lanes<double>& given, Isa isa); \
    }
FLAMBEAU_VARIATIONS(FLAMBEAU_DECLARE)
#undef FLAMBEAU_DECLARE

namespace flambeau::cpu {
namespace {

#define FLAMBEAU_LOOP(Name, family, file) add_one<variations::Name, Real>,
template <class Real>
constexpr void (*loops[])(const Lanes<Real>&, Isa) = {FLAMBEAU_VARIATIONS(FLAMBEAU_LOOP)};
#undef FLAMBEAU_LOOP

}  // namespace

void add_variation(u32 id, const Lanes<float>& lanes, Isa isa) {
    loops<float>[id](lanes, isa);
}

void add_variation(u32 id, const Lanes<double>& lanes, Isa isa) {
    loops<double>[id](lanes, isa);
}

}  // namespace flambeau::cpu
