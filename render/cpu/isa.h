// One piece of scalar source, compiled for each instruction set and chosen at run time.
#pragma once

#include <string_view>

#include "base/portable.h"

namespace flambeau::cpu {

enum class Isa : u8 { baseline, avx2 };

inline Isa best_isa() {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) return Isa::avx2;
#endif
    return Isa::baseline;
}

constexpr std::string_view name_of(Isa isa) {
    return isa == Isa::avx2 ? "AVX2" : "baseline";
}

namespace detail {

template <class Action>
[[gnu::flatten]] void run_baseline(const Action& action) {
    action();
}

#if defined(__x86_64__)
template <class Action>
[[gnu::flatten, gnu::target("avx2,fma")]] void run_avx2(const Action& action) {
    action();
}
#endif

}  // namespace detail

/// Runs `action`, and all that can be inlined into it, as code for `isa`.
template <class Action>
void run_as([[maybe_unused]] Isa isa, const Action& action) {
#if defined(__x86_64__)
    if (isa == Isa::avx2) {
        detail::run_avx2(action);
        return;
    }
#endif
    detail::run_baseline(action);
}

/// Batches are padded to a multiple of this, so that loops need no scalar tail.
inline constexpr u32 lanes = 8;

#if defined(__clang__)
#define FLAMBEAU_INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define FLAMBEAU_INDEPENDENT _Pragma("GCC ivdep")
#endif

}  // namespace flambeau::cpu
