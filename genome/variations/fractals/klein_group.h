// Limit sets of groups that two Möbius maps generate, by the recipes of Mumford, Series and Wright's "Indra's
// Pearls".
#pragma once

#include "genome/variations/shared/shape_table.h"
#include "genome/variations/shared/walker_note.h"

namespace flambeau::variations {

/// The recipes are Grandma's, Maskit's, Jørgensen's, Riley's, then Riley's and Maskit's with `b` as the
/// second map's shift, and Jos Leys's.
struct KleinGroup : Variation {
    static constexpr const char* name = "klein_group";
    static constexpr About about{
        "Applies one of a Kleinian group's two Möbius maps, or their inverses, at random.", "CozyG"};
    static constexpr Parameter parameters[] = {{"a_re", 2, real(1.8, 2.2)},
                                               {"a_im", 0, real(-0.3, 0.3)},
                                               {"b_re", 2, real(1.8, 2.2)},
                                               {"b_im", 0, real(-0.3, 0.3)},
                                               {"recipe", 0, whole(0, 6), truncated()},
                                               {"avoid_reversal", 0, whole(0, 1)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_paint;
    static constexpr bool is_scalar = true;

    /// It makes no table. The constants are the flag, and then each map's matrix followed by its inverse.
    static void build(TableBuilder& builder);

    FLAMBEAU_FORMULA {
        const bool avoids_reversal = take_built<1>(in).all[0] == 1;
        const int choices = avoids_reversal ? 3 : 4;
        int map = shape_table::index_below(Real(choices) * in.random(), Real(choices));
        if (avoids_reversal) {
            const int undoing = static_cast<int>(walker_note::read(in.state.paint) % 4) ^ 1;
            map += int{map >= undoing};
            walker_note::write(in.state.paint, static_cast<u32>(map));
        }
        const auto [ax, ay, bx, by, cx, cy, dx, dy] =
            take_from<8>(in.constants + table_constants + 1 + 8 * map).all;
        const Vec2<Real> z = 1 / in.weight * in.point();
        return in.weight *
               quotient(product(z, {ax, ay}) + Vec2<Real>{bx, by}, product(z, {cx, cy}) + Vec2<Real>{dx, dy});
    }
};

}  // namespace flambeau::variations
