// One piece of scalar source, compiled for each instruction set and chosen at run time.
#pragma once

#include <type_traits>

#include "base/portable.h"

namespace flambeau::cpu {

/// The instruction sets, each of which includes those before it. Off x86-64 there is only the first.
enum class Isa : u8 { baseline, avx2, avx512 };

/// Whether this build has code for it. `./run` builds only what its machine uses.
constexpr bool is_built(Isa isa) {
    return (FLAMBEAU_ISA >> static_cast<int>(isa) & 1) != 0;
}

inline bool processor_has(Isa isa) {
    if (isa == Isa::baseline) return true;
#if defined(__x86_64__)
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) return false;
    return isa == Isa::avx2 || (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                                __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw"));
#else
    return false;
#endif
}

inline bool can_run(Isa isa) {
    return is_built(isa) && processor_has(isa);
}

inline Isa best_isa() {
    if (can_run(Isa::avx512)) return Isa::avx512;
    return can_run(Isa::avx2) ? Isa::avx2 : Isa::baseline;
}

/// Batches are padded to a multiple of this, so that loops need no scalar tail.
constexpr u32 lanes_of(Isa isa) {
    return isa == Isa::avx512 ? 16 : 8;
}

inline constexpr u32 most_lanes = lanes_of(Isa::avx512);

/// Tells the compiler how many points a loop has.
template <Isa Set>
struct Padded {
    FLAMBEAU_INLINE std::size_t operator()(u32 count) const {
        return std::size_t{divide_up(count, lanes_of(Set))} * lanes_of(Set);
    }
};

namespace detail {

template <class Action>
[[gnu::flatten, gnu::noinline]] void run_baseline(const Action& action) {
    action(Padded<Isa::baseline>{});
}

#if defined(__x86_64__)
template <class Action>
[[gnu::flatten, gnu::target("avx2,fma")]] void run_avx2(const Action& action) {
    action(Padded<Isa::avx2>{});
}

template <class Action>
[[gnu::flatten, gnu::target("avx2,fma,avx512f,avx512vl,avx512dq,avx512bw")]] void run_avx512(
    const Action& action) {
    action(Padded<Isa::avx512>{});
}
#endif

}  // namespace detail

/// Runs `action(padded)`, and all that can be inlined into it, as code for `isa`.
template <class Action>
FLAMBEAU_INLINE void run_as([[maybe_unused]] Isa isa, const Action& action) {
#if defined(__x86_64__)
    if constexpr (is_built(Isa::avx2)) {
        if (isa == Isa::avx2) return detail::run_avx2(action);
    }
    if constexpr (is_built(Isa::avx512)) {
        if (isa == Isa::avx512) return detail::run_avx512(action);
    }
#endif
    detail::run_baseline(action);
}

#if defined(__clang__)
#define FLAMBEAU_INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define FLAMBEAU_INDEPENDENT _Pragma("GCC ivdep")
#endif

}  // namespace flambeau::cpu
