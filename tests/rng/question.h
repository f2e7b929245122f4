// NVRTC compiles this too.
#pragma once

#include "rng/lcg.h"
#include "rng/lfsr113.h"
#include "rng/mwc.h"

namespace flambeau::test {

inline constexpr int outputs_per_question = 3;

struct Question {
    u32 engine;  ///< An `EngineKind`.
    u64 state[4];
    u64 subsequences, skip;

    FLAMBEAU_HD void answer(u32* outputs) const {
        if (engine == 0) answer_with(rng::Mwc(word(0), word(1), word(2)), outputs);
        if (engine == 1) answer_with(rng::Lfsr113(word(0), word(1), word(2), word(3)), outputs);
        if (engine == 2) answer_with(rng::Lcg::from_state(state[0]), outputs);
    }

private:
    FLAMBEAU_HD u32 word(int index) const { return static_cast<u32>(state[index]); }

    template <class Engine>
    FLAMBEAU_HD void answer_with(Engine generator, u32* outputs) const {
        generator.discard_subsequences(subsequences);
        generator.discard(skip);
        for (int i = 0; i < outputs_per_question; ++i) outputs[i] = generator();
    }
};

}  // namespace flambeau::test
