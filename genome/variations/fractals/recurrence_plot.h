// The recurrence plot of a signal marks each pair of times at which it has nearly the same value.
#pragma once

#include "genome/variations/shared/shape_table.h"
#include "genome/variations/shared/walker_note.h"

namespace flambeau::variations {

/// JWildfire tries a random pair, and if that is not marked, repeats its last point and leaves the colour
/// alone. This draws from the marked pairs directly, so it repeats a pair only where the colour must match
/// it.
struct RecurrencePlot : Variation {
    static constexpr const char* name = "recurrenceplot";
    static constexpr About about{"Marks the pairs of times at which one of 30 signals nearly repeats.",
                                 "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"func_id", 0, whole(0, 29), truncated()},
                                               {"a", 0.5, real(1, 50)},
                                               {"b", 10, real(1, 10)},
                                               {"k", 5, whole(2, 10), truncated()},
                                               {"Density", 700, whole(100, 1000), truncated(1)},
                                               {"dc", 0, whole(0, 2), truncated()},
                                               {"scale", 1, real(0.1, 1)},
                                               {"angle", 0, real(-3, 3)},
                                               {"offset", 0, real(0, 1)},
                                               {"tolerance", 5, real(0.5, 6)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_color | uses_sum | uses_memory | uses_paint;
    static constexpr bool is_scalar = true;

    static constexpr int time_bits = 20;

    /// The rows are in the order of the signal's values, so the partners of each are a run of rows.
    struct Time {
        float place;
        float share_before;  ///< The share of all pairs that begin with an earlier row.
        float first_partner, partners;
    };

    static void build(TableBuilder& builder);

    FLAMBEAU_FORMULA {
        const auto [count, marked_share, coloring, color_scale, cosine, sine, offset] = take_built<7>(in).all;
        const Time* const times = shape_table::rows_of<Time>(in);
        const bool is_marked = in.random() < marked_share;
        const bool is_colored = coloring == 1 || coloring == 2;
        auto pair = static_cast<u32>(to_int(in.random() * Real(walker_note::limit)));
        if (is_colored && !is_marked && walker_note::is_on(in.state.paint))
            pair = walker_note::read(in.state.paint);
        if (is_colored) walker_note::write(in.state.paint, pair);

        // The pair's number picks a time, and its multiple of the golden ratio picks a partner.
        const Real share = Real(pair) / Real(walker_note::limit);
        const Real other_share = Real(pair * 0x9e3779b9U >> 8) * Real(0x1p-24);
        int low = 0;
        int high = to_int(count);
        for (int i = 0; i < time_bits && high - low > 1; ++i) {
            const int middle = (low + high) / 2;
            (Real(times[middle].share_before) <= share ? low : high) = middle;
        }
        const int partner = to_int(times[low].first_partner) +
                            shape_table::index_below(Real(times[low].partners) * other_share,
                                                     max(Real(times[low].partners), Real(1)));
        const Vec2<Real> result = in.weight * Vec2<Real>{Real(times[low].place), Real(times[partner].place)};

        // A failed pair also repeats what the steps before it gave for that last point.
        Real* const memory = in.state.memory;
        if (is_marked || !(abs(memory[0]) < Real(1e30))) {
            memory[0] = in.state.sum.x;
            memory[1] = in.state.sum.y;
        }
        in.state.sum.x = memory[0];
        in.state.sum.y = memory[1];

        const Vec2<Real> p = in.state.sum.xy() + result;
        const Real level = coloring == 1 ? color_scale * p.x * p.y + offset
                                         : color_scale * (cosine * p.x + sine * p.y + offset) + Real(0.5);
        if (is_marked && is_colored) in.state.color = saturate(fraction(abs(level)));
        return result;
    }
};

}  // namespace flambeau::variations
