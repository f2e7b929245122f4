// A step that sends a point back to one of a few fixed places now and then.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/table.h"

namespace flambeau::variations {

/// It picks out a few orbits of a map that has no attractor. `p` is the chance of a restart, in thousandths.
struct PreStabilize : Variation {
    static constexpr const char* name = "pre_stabilize";
    static constexpr About about{"Restarts a point now and then at one of `n` places that a seed chooses.",
                                 "Rick Sidwell"};
    static constexpr Parameter parameters[] = {{"n", 4, whole(2, 100), rounded(1, 100000)},
                                               {"seed", 0, whole(0, 99999), rounded(-0x1p31, 0x1p31 - 1)},
                                               {"p", 0.1, real(0.05, 1)},
                                               {"dc", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 2;
    static constexpr Stage stage = Stage::pre;
    static constexpr u32 uses = uses_color | uses_memory;
    static constexpr bool is_scalar = true;

    /// A new walker must leave its random orbit at once. Walkers take turns at a memory, which is cleared
    /// when they are born, so its first few visitors all restart.
    static constexpr int first_restarts = 4;

    /// The table has an x, a y and a colour for each place.
    static void build(TableBuilder& builder);

    FLAMBEAU_SOLID_FORMULA {
        const auto [count, chance, sets_color] = take_built<3>(in).all;
        const bool is_due = in.random() < chance;
        const Real choice = in.random();
        Real& visits = in.state.memory[0];
        visits = visits > 0 ? min(visits + 1, Real(first_restarts + 1)) : 1;
        if (!is_due && visits > first_restarts) return in.point3();
        const float* const place = table_of(in) + 3 * to_int(min(count * choice, count - 1));
        if (sets_color != 0) in.state.color = Real(place[2]);
        return {Real(place[0]), Real(place[1]), 0};
    }
};

}  // namespace flambeau::variations
