#pragma once

#include "rng/lcg.h"
#include "rng/lfsr113.h"
#include "rng/mwc.h"

namespace flambeau::cuda {

/// Any of the generators, so that the rarely used ones need not each have a kernel with every variation in
/// it.
class AnyEngine {
public:
    FLAMBEAU_INLINE explicit AnyEngine(rng::Mwc e) : kind_(Kind::mwc), words_{e.a, e.x, e.c, 0} {}
    FLAMBEAU_INLINE explicit AnyEngine(rng::Lfsr113 e)
        : kind_(Kind::lfsr113), words_{e.z1, e.z2, e.z3, e.z4} {}
    FLAMBEAU_INLINE explicit AnyEngine(rng::Lcg e)
        : kind_(Kind::lcg), words_{static_cast<u32>(e.s), static_cast<u32>(e.s >> 32), 0, 0} {}

    FLAMBEAU_INLINE u32 operator()() {
        if (kind_ == Kind::mwc) return step(mwc());
        if (kind_ == Kind::lfsr113) return step(rng::Lfsr113(words_[0], words_[1], words_[2], words_[3]));
        return step(rng::Lcg::from_state(u64{words_[1]} << 32 | words_[0]));
    }

    /// Returns this generator, or the MWC generator that it holds.
    template <class Engine>
    FLAMBEAU_INLINE Engine as() const {
        if constexpr (sizeof(Engine) == sizeof(AnyEngine)) {
            return *this;
        } else {
            return mwc();
        }
    }

private:
    FLAMBEAU_INLINE rng::Mwc mwc() const { return {words_[0], words_[1], words_[2]}; }

    enum class Kind : u8 { mwc, lfsr113, lcg };

    template <class Engine>
    FLAMBEAU_INLINE u32 step(Engine engine) {
        const u32 word = engine();
        *this = AnyEngine(engine);
        return word;
    }

    Kind kind_;
    u32 words_[4];
};

}  // namespace flambeau::cuda
