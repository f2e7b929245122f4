// Packs and unpacks a walker's `Paint`.
//
// A level of paint runs from 0 to 255, of which a palette's white is `palette_white`, as in JWildfire.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

inline constexpr double palette_white = 200.0 * 255 / 256;

/// The bit of `Paint::rgb` which says that a variation of the present xform has set the colour.
inline constexpr u32 rgb_is_set = 1U << 30;

/// The bit of `Paint::rgb` which says that a solid shows only the shadows that fall on this point.
inline constexpr u32 shows_only_shadows = 1U << 31;

inline constexpr u32 rgb_flags = rgb_is_set | shows_only_shadows;

/// Each channel has ten bits, in quarters of a level. A random `rounding` keeps small steps from being lost.
template <class Real>
FLAMBEAU_INLINE u32 packed_rgb(Vec3<Real> levels, Real rounding = Real(0.5)) {
    const auto quarters = [&](Real level) FLAMBEAU_INLINE_LAMBDA {
        const Real kept = level > 0 ? min(4 * level, Real(1020)) : 0;
        return static_cast<u32>(static_cast<int>(kept + rounding));
    };
    return quarters(levels.x) | quarters(levels.y) << 10 | quarters(levels.z) << 20;
}

template <class Real>
FLAMBEAU_INLINE Vec3<Real> unpacked_rgb(u32 word) {
    const auto level = [&](int shift) FLAMBEAU_INLINE_LAMBDA {
        return Real(static_cast<int>(word >> shift & 1023)) / 4;
    };
    return {level(0), level(10), level(20)};
}

template <class Real, class Random>
FLAMBEAU_INLINE Vec3<Real> rgb_of(const Input<Real, Random>& in) {
    return unpacked_rgb<Real>(in.state.paint.rgb);
}

/// Gives the point a colour of its own if the condition holds. Its xform then leaves that colour alone.
template <class Real, class Random>
FLAMBEAU_INLINE void set_rgb(const Input<Real, Random>& in, Vec3<Real> levels, bool condition = true) {
    u32& word = in.state.paint.rgb;
    word = condition ? (word & rgb_flags) | rgb_is_set | packed_rgb(levels) : word;
}

}  // namespace flambeau::variations
