// Blurs whose bell is a rolling sum, as in JWildfire. Each use replaces only the oldest of its four terms, so
// a point's moves in a row are alike and add up to a wider blur.
#pragma once

#include "genome/variations/blurs/motion.h"

namespace flambeau::variations {

/// A walker keeps the terms of each rolling blur in a word of its paint, so it can have this many.
inline constexpr int most_rolling_blurs = 3;

/// Returns the next bell of the blur that has that word. It takes four draws.
template <class Real, class Random>
FLAMBEAU_INLINE Real rolled_bell(const Input<Real, Random>& in, Real word) {
    constexpr u32 term_bits = 10;
    constexpr u32 levels = 1U << term_bits;
    constexpr u32 is_started = 1U << 3 * term_bits;
    const auto new_term = [&]() FLAMBEAU_INLINE_LAMBDA {
        return static_cast<u32>(to_int(levels * in.random())) % levels;
    };
    Paint& paint = in.state.paint;
    // A choice among the members would keep the loop from being vectorised, which masks do not.
    const auto mask_of = [word](Real number)
                             FLAMBEAU_INLINE_LAMBDA { return 0U - static_cast<u32>(word == number); };
    const u32 kept =
        (paint.rgb & mask_of(0)) | (paint.gamma_contrast & mask_of(1)) | (paint.saturation_hue & mask_of(2));
    u32 fresh = new_term();
    fresh = fresh << term_bits | new_term();
    fresh = fresh << term_bits | new_term();
    // A new walker's paint is zero.
    const u32 terms = (kept != 0 ? kept : fresh) % is_started;
    const u32 latest = new_term();
    const u32 rolled = (terms << term_bits | latest) % is_started + is_started;
    paint.rgb ^= (kept ^ rolled) & mask_of(0);
    paint.gamma_contrast ^= (kept ^ rolled) & mask_of(1);
    paint.saturation_hue ^= (kept ^ rolled) & mask_of(2);
    const u32 sum = terms % levels + terms / levels % levels + terms / (levels * levels) + latest;
    // Each term stands for the middle of its level.
    return static_cast<Real>(static_cast<int>(sum) + 2) / levels - 2;
}

/// Each of these has the constants of its plain form, and then the number of its word.
struct RollingBlur : Variation {
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_paint;
};

struct RollingRadialBlur : RollingBlur {
    static constexpr const char* name = "rolling_radial_blur";
    static constexpr About about{"Is `radial_blur` with a rolling sum.", "JWildfire"};

    FLAMBEAU_FORMULA { return RadialBlur::blurred(in, rolled_bell(in, in.constants[2])); }
};

struct RollingExblur : RollingBlur {
    static constexpr const char* name = "rolling_exblur";
    static constexpr About about{"Is `exblur` with a rolling sum.", "JWildfire"};
    static constexpr int draws = Exblur::draws;
    static constexpr u32 uses = Exblur::uses | uses_paint;

    FLAMBEAU_SOLID_FORMULA { return Exblur::blurred(in, rolled_bell(in, in.constants[5])); }
};

struct RollingZblur : RollingBlur {
    static constexpr const char* name = "rolling_zblur";
    static constexpr About about{"Is `zblur` with a rolling sum.", "JWildfire"};

    FLAMBEAU_SOLID_FORMULA { return {0, 0, in.weight * rolled_bell(in, in.constants[0])}; }
};

}  // namespace flambeau::variations
