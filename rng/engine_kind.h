// Choosing a generator at run time.
#pragma once

#include <array>
#include <string_view>

#include "rng/lcg.h"
#include "rng/lfsr113.h"
#include "rng/mwc.h"

namespace flambeau::rng {

enum class EngineKind : u8 { mwc, lfsr113, lcg };

inline constexpr std::array engine_kinds{EngineKind::mwc, EngineKind::lfsr113, EngineKind::lcg};
inline constexpr std::array<std::string_view, 3> engine_names{"mwc", "lfsr113", "lcg"};

constexpr std::string_view name_of(EngineKind kind) {
    return engine_names.at(static_cast<std::size_t>(kind));
}

/// Calls `action` with a default-constructed generator of that kind, for the sake of its type.
template <class Action>
auto with_engine(EngineKind kind, Action action) {
    if (kind == EngineKind::lfsr113) return action(Lfsr113{});
    if (kind == EngineKind::lcg) return action(Lcg{});
    return action(Mwc{});
}

}  // namespace flambeau::rng
