// The rules of the chaos game for one point: its life, its picks and the samples that it plots.
#pragma once

#include "render/program/program.h"
#include "rng/distributions.h"

namespace flambeau {

/// flam3 starts a new point after this many plotted steps and hides only its first few, so the way to the
/// attractor is part of the picture. Walkers here live as long.
inline constexpr u32 longest_life = 10000;
inline constexpr u32 longest_fuse = 100;  ///< The longest fuse of such a life.

/// A request for samples: for each instant, `lives` walkers that hide `fuse` steps and plot `span`.
struct Work {
    u64 lives;
    u32 span;
    u32 fuse;
    float bound = 1e10F;  ///< A point beyond this bound is bad.
    bool reseeds_finals = true;

    /// Whether a bad point stays as it is until its life `is_due`, as in JWildfire. Its steps count
    /// meanwhile.
    bool stalls = false;

    /// A stalled point is bad only once its type overflows.
    template <class Real>
    FLAMBEAU_INLINE Real bound_for() const {
        if constexpr (sizeof(Real) > sizeof(float)) {
            if (stalls) return 1e308;
        }
        return Real(bound);
    }
};

/// JWildfire looks for stalled points at this interval, and hides so many steps of those that it starts anew.
inline constexpr u32 stall_interval = 1000;
inline constexpr u32 stall_fuse = 43;

/// Walkers that one CPU thread or CUDA block takes through their lives together.
struct Cohort {
    u32 instant;
    u32 walkers;

    /// Returns one of `each * instants` cohorts. Neighbours are of different instants, so that work cut short
    /// covers them all.
    FLAMBEAU_INLINE static Cohort of(const Work& work, u64 index, u64 each, u64 instants) {
        const u64 extra = index / instants < work.lives % each ? 1 : 0;
        return {static_cast<u32>(index % instants), static_cast<u32>(work.lives / each + extra)};
    }
};

/// A walker's bad steps in a row, the steps that it has left and its last xform, in one word.
struct Life {
    static constexpr u32 one_step = 1U << 13;
    static constexpr u32 one_retry = 1U << 29;
    static constexpr u32 steps_mask = one_retry - one_step;

    u32 bits = steps_mask;

    FLAMBEAU_INLINE static Life of(const Work& work) { return {(work.fuse + work.span) * one_step}; }

    /// Whether the count of steps is zero or below. It runs on down while others finish, which takes at most
    /// five lives.
    FLAMBEAU_INLINE bool is_over() const {
        return (bits & steps_mask) - one_step >= (longest_life + longest_fuse) * one_step;
    }

    /// Returns the row of xaos for the next pick, which is zero before the first step.
    FLAMBEAU_INLINE u32 xaos_row() const { return bits % one_step; }

    /// A bad step is retried and not counted, unless it is the fifth in a row.
    FLAMBEAU_INLINE bool may_retry() const { return bits < 4 * one_retry; }
    FLAMBEAU_INLINE bool is_retrying() const { return bits >= one_retry; }
    FLAMBEAU_INLINE Life retried() const { return {bits + one_retry}; }
    FLAMBEAU_INLINE Life after(u32 xform) const { return {(bits & steps_mask) - one_step + xform + 1}; }

    /// Returns the steps that are left to plot.
    FLAMBEAU_INLINE u32 steps_left() const { return bits / one_step; }

    /// Whether a stalled point starts anew after the step that was just recorded.
    FLAMBEAU_INLINE bool is_due(const Work& work) const {
        // A longer fuse than JWildfire's must not give a point more time to overflow.
        if (!shows(work)) return steps_left() == work.span + stall_fuse;
        return (work.span - steps_left()) % stall_interval == stall_interval - stall_fuse;
    }

    /// Returns the life of a point that starts anew. It ends when the cohort's steps do.
    FLAMBEAU_INLINE Life restarted(const Work& work) const {
        return {(work.span + stall_fuse) * one_step + xaos_row()};
    }

    /// A guided walker that shows ends its life instead. The steps that its restart would hide count as
    /// taken.
    FLAMBEAU_INLINE Life ended() const { return {steps_mask + xaos_row()}; }
    FLAMBEAU_INLINE u32 steps_until_restarted() const { return math::min(steps_left(), stall_fuse); }

    /// The step that was just recorded is plotted if the bits are below this.
    FLAMBEAU_INLINE static u32 shown_below(const Work& work) { return work.span * one_step; }
    FLAMBEAU_INLINE bool shows(const Work& work) const { return bits < shown_below(work); }
};

template <class Real>
struct alignas(16) Walker {
    static constexpr bool is_solid = false;
    static constexpr bool is_painted = false;

    Vec2<Real> position;
    Real color;
    Life life;
};

template <class Real>
struct SolidWalker : Walker<Real> {
    static constexpr bool is_solid = true;

    Real z = 0;
    bool is_hidden = false;
};

/// The walker of a flame that has paint or a weighting field.
template <class Real>
struct PaintedWalker : SolidWalker<Real> {
    static constexpr bool is_painted = true;

    variations::Paint paint{};
};

/// Returns the walker as one of any kind, with nothing else set.
template <class SomeWalker, class Real>
FLAMBEAU_INLINE SomeWalker extended(const Walker<Real>& walker) {
    if constexpr (SomeWalker::is_painted) {
        return {{walker}};
    } else {
        return {walker};
    }
}

/// Returns the colour after an xform whose variations may have set another. NaN would stay for good.
template <class Real>
FLAMBEAU_INLINE Real painted(Real color, Real set, Real direct_color) {
    const Real mixed = color + direct_color * (set - color);
    return math::abs(mixed) < Real(1e30) ? mixed : 0;
}

/// Whether the point is beyond the bound, or NaN.
template <class Real>
FLAMBEAU_INLINE bool is_bad(Vec2<Real> p, Real bound = Real(1e10)) {
    return !both(math::abs(p.x) <= bound, math::abs(p.y) <= bound);
}

/// Where points stall, one whose z has overflowed starts anew too.
template <class Real>
FLAMBEAU_INLINE bool is_stalled(Vec2<Real> p, Real z, Real bound) {
    return !both(!is_bad(p, bound), math::abs(z) <= bound);
}

/// Whether the walker must start anew, once its life allows that.
template <class SomeWalker>
FLAMBEAU_INLINE bool is_lost(const Work& work, const SomeWalker& walker) {
    const auto bound = work.bound_for<decltype(walker.color)>();
    if constexpr (SomeWalker::is_solid) {
        if (work.stalls) return is_stalled(walker.position, walker.z, bound);
    }
    return is_bad(walker.position, bound);
}

template <class Real, class Engine>
FLAMBEAU_INLINE Vec2<Real> random_position(Engine& engine) {
    return {rng::uniform_signed<Real>(engine), rng::uniform_signed<Real>(engine)};
}

template <class Real, class Engine>
FLAMBEAU_INLINE Walker<Real> newborn(const Work& work, Engine& engine) {
    return {random_position<Real>(engine), rng::uniform<Real>(engine), Life::of(work)};
}

/// An instant's alias table.
struct Picker {
    const Alias* aliases;
    u32 column_bits;
    u32 row_mask;  ///< The mask is zero without xaos.

    template <class Real>
    FLAMBEAU_INLINE static Picker of(const Instant<Real>& instant, const Alias* aliases) {
        return {aliases + instant.first_alias, instant.column_bits, instant.has_xaos != 0 ? ~0U : 0};
    }

    /// Returns the next xform, counted from the instant's first xform.
    FLAMBEAU_INLINE u32 pick(Life life, u32 word) const {
        const u32 pick = word >> (32 - pick_bits);
        const u32 column = pick & ((1U << column_bits) - 1);
        const Alias alias = aliases[((life.xaos_row() & row_mask) << column_bits) + column];
        // A branch could not be predicted.
        const u32 stays = 0U - static_cast<u32>(pick >> column_bits < alias.threshold);
        return (column & stays) | (alias.other & ~stays);
    }
};

namespace detail {

FLAMBEAU_INLINE u32 odd_bytes(u32 word) {
#if defined(__CUDA_ARCH__)
    return __byte_perm(word, 0, 0x4341);
#else
    return word >> 8 & 0x00ff00ffU;
#endif
}

}  // namespace detail

inline constexpr u32 no_bin = 0xffffffffU;

/// What one sample adds to a bin, in 16-bit halves.
struct Sample {
    u32 red_green, blue_alpha;

    FLAMBEAU_INLINE u32 channel(int index) const {
        return (index < 2 ? red_green : blue_alpha) >> (index % 2 * 16) & 0xffffU;
    }

    /// By how much a translucent palette's alpha understates the hit, which density estimation counts whole.
    FLAMBEAU_INLINE u32 hidden_hit(u32 weight) const { return (255 * weight >> 16) - channel(3); }
};

/// The colour at a place in the palette, counted in 256ths of an entry, given its entry's shade. It is in
/// 256ths of a level.
FLAMBEAU_INLINE Sample blend(const Shade& shade, u32 place) {
    const u32 share = place % 256;
    return {shade.red_green + share * shade.red_green_slope,
            shade.blue_alpha + share * shade.blue_alpha_slope};
}

/// Returns the sample weighted, and truncated to whole levels as in flam3's integer bins.
FLAMBEAU_INLINE Sample weighted(Sample fine, u32 weight) {
    if (weight == full_weight) return {detail::odd_bytes(fine.red_green), detail::odd_bytes(fine.blue_alpha)};
    const auto scaled = [&](int index) { return multiply_high(fine.channel(index) << 8, weight); };
    return {scaled(0) | scaled(1) << 16, scaled(2) | scaled(3) << 16};
}

}  // namespace flambeau
