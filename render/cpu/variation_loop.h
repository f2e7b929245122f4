// One variation over a batch of points, in a loop that the compiler vectorises.
#pragma once

#include "genome/variations/variation.h"
#include "render/cpu/isa.h"
#include "rng/distributions.h"

namespace flambeau::cpu {

template <class Real>
struct Points {
    Real *x, *y, *z;
};

/// What a step's loop reads and writes. Each array has an entry for each point.
template <class Real>
struct Lanes {
    u32 count;
    Real weight;
    const Real* constants;
    const u32* words;  ///< A row for each word that a point draws.
    Points<Real> points, sums, entries;
    Real* colors;
    u32* hidden;
    Real* memories;  ///< `memory_rows` rows, `pitch` apart.
    std::size_t pitch;
    Stage stage;
    u32* paints;    ///< `paint_rows` rows, `pitch` apart.
    Real* scratch;  ///< `scratch_rows` rows, `pitch` apart.
};

/// A subflame's sample takes two memories.
constexpr int memory_rows(u32 uses) {
    return ((uses & variations::uses_subflame) != 0 ? 2 : 1) * variations::memory_size;
}

inline constexpr int paint_rows = 4;
inline constexpr int scratch_rows = 8;

FLAMBEAU_INLINE variations::Paint load_paint(const u32* column, std::size_t pitch) {
    return {column[0], bit_cast<float>(column[pitch]), column[2 * pitch], column[3 * pitch]};
}

FLAMBEAU_INLINE void store_paint(const variations::Paint& paint, u32* column, std::size_t pitch) {
    column[0] = paint.rgb;
    column[pitch] = bit_cast<u32>(paint.material);
    column[2 * pitch] = paint.gamma_contrast;
    column[3 * pitch] = paint.saturation_hue;
}

/// Calls `action(member, row)` for each member. The field's value has the first row.
template <class Real, class Action>
FLAMBEAU_INLINE void for_each_row(variations::Scratch<Real>& scratch, const Action& action) {
    action(scratch.field, 0);
    action(scratch.color, 1);
    action(scratch.source.x, 2);
    action(scratch.source.y, 3);
    action(scratch.source.z, 4);
    action(scratch.sum.x, 5);
    action(scratch.sum.y, 6);
    action(scratch.sum.z, 7);
}

/// One point's column of the words that were drawn for the whole batch.
template <class Real>
class PredrawnWords {
public:
    FLAMBEAU_INLINE PredrawnWords(const u32* first, std::size_t stride) : words_{first, stride} {}

    FLAMBEAU_INLINE Real operator()() { return rng::uniform<Real>(words_); }

private:
    struct Words {
        const u32* next;
        std::size_t stride;

        FLAMBEAU_INLINE u32 operator()() {
            const u32 word = *next;
            next += stride;
            return word;
        }
    };

    Words words_;
};

// `constants` is restricted so that they are loaded once, before the loop.
template <class Variation, class Real>
FLAMBEAU_INLINE void variation_loop(std::size_t count, const Real* __restrict constants,
                                    const Lanes<Real> at) {
    using namespace variations;
    constexpr bool has_z = Variation::is_solid || (Variation::uses & uses_z) != 0;
    FLAMBEAU_INDEPENDENT
    for (std::size_t i = 0; i < count; ++i) {
        StepState<Real> state{
            {at.sums.x[i], at.sums.y[i], has_z ? at.sums.z[i] : 0}, {}, 0, false, nullptr, at.stage};
        if constexpr (Variation::uses & uses_entry)
            state.entry = {at.entries.x[i], at.entries.y[i], at.entries.z[i]};
        if constexpr (Variation::uses & uses_color) state.color = at.colors[i];
        if constexpr (Variation::uses & uses_hiding) state.is_hidden = at.hidden[i] != 0;
        if constexpr (Variation::uses & uses_paint) state.paint = load_paint(at.paints + i, at.pitch);
        if constexpr (Variation::uses & uses_scratch)
            for_each_row(state.scratch, [&](Real& value, int row) FLAMBEAU_INLINE_LAMBDA {
                value = at.scratch[row * at.pitch + i];
            });
        constexpr int remembered = memory_rows(Variation::uses);
        Real memory[remembered];
        if constexpr (Variation::uses & uses_memory) {
            for (int n = 0; n < remembered; ++n) memory[n] = at.memories[n * at.pitch + i];
            state.memory = memory;
        }
        PredrawnWords<Real> random(at.words + i, count);
        add_formula<Variation>(Input<Real, PredrawnWords<Real>>{
            at.points.x[i], at.points.y[i], has_z ? at.points.z[i] : 0, at.weight, constants, random, state});
        at.sums.x[i] = state.sum.x;
        at.sums.y[i] = state.sum.y;
        if constexpr (has_z) at.sums.z[i] = state.sum.z;
        if constexpr (Variation::uses & uses_color) at.colors[i] = state.color;
        if constexpr (Variation::uses & uses_hiding) at.hidden[i] = state.is_hidden ? 1 : 0;
        if constexpr (Variation::uses & uses_paint) store_paint(state.paint, at.paints + i, at.pitch);
        if constexpr (Variation::uses & uses_scratch)
            for_each_row(state.scratch, [&](Real value, int row) FLAMBEAU_INLINE_LAMBDA {
                at.scratch[row * at.pitch + i] = value;
            });
        if constexpr (Variation::uses & uses_memory) {
            for (int n = 0; n < remembered; ++n) at.memories[n * at.pitch + i] = memory[n];
        }
    }
}

// Each family's unit instantiates it. The test of vectorisation looks for this name.
template <class Variation, class Real>
void add_one(const Lanes<Real>& given, Isa isa) {
    // Doubles go through the C library, which does not vectorise.
    if constexpr (std::is_same_v<Real, float> && !Variation::is_scalar) {
        run_as(isa, [&given](auto padded) {
            variation_loop<Variation>(padded(given.count), given.constants, given);
        });
    } else {
        variation_loop<Variation>(given.count, given.constants, given);
    }
}

}  // namespace flambeau::cpu
