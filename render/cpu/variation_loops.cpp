#include "render/cpu/batch.h"
#include "rng/distributions.h"

namespace flambeau::cpu {
namespace {

// One point's column of the words that were drawn for the whole batch.
template <class Real>
class Drawn {
public:
    FLAMBEAU_INLINE Drawn(const u32* first, std::size_t stride) : words_{first, stride} {}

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
FLAMBEAU_INLINE void variation_loop(std::size_t count, Real weight, const Real* __restrict constants,
                                    const u32* __restrict words, const Real* __restrict x,
                                    const Real* __restrict y, Real* __restrict sum_x,
                                    Real* __restrict sum_y) {
    FLAMBEAU_INDEPENDENT
    for (std::size_t i = 0; i < count; ++i) {
        Drawn<Real> random(words + i, count);
        const Vec2<Real> p =
            Variation::apply(variations::Input<Real, Drawn<Real>>{x[i], y[i], weight, constants, random});
        sum_x[i] += p.x;
        sum_y[i] += p.y;
    }
}

template <class Real>
struct Arguments {
    u32 count;
    Real weight;
    const Real* constants;
    const u32* words;
    Points<Real> points, sums;
};

// The test of vectorisation looks for this name.
template <class Variation, class Real>
void add_one(const Arguments<Real>& given, Isa isa) {
    const auto loop = [&given](auto padded) {
        variation_loop<Variation>(padded(given.count), given.weight, given.constants, given.words,
                                  given.points.x, given.points.y, given.sums.x, given.sums.y);
    };
    // Doubles go through the C library, which does not vectorise.
    if constexpr (std::is_same_v<Real, float>) {
        run_as(isa, loop);
    } else {
        loop([](u32 count) { return count; });
    }
}

}  // namespace

template <class Real>
void add_variation(const Step<Real>& step, const Real* constants, u32 count, Isa isa, Points<Real> points,
                   Points<Real> sums, WordSource& source, std::vector<u32>& words) {
    struct Entry {
        void (*add)(const Arguments<Real>&, Isa);
        u32 draws;
    };
#define FLAMBEAU_ENTRY(Name) Entry{add_one<variations::Name, Real>, variations::Name::draws},
    static constexpr Entry entries[] = {FLAMBEAU_VARIATIONS(FLAMBEAU_ENTRY)};
#undef FLAMBEAU_ENTRY
    const Entry& entry = entries[step.variation];
    if (entry.draws != 0) {
        const auto needed = round_up<std::size_t>(
            round_up(count, lanes_of(isa)) * entry.draws * (sizeof(Real) / sizeof(u32)), most_lanes);
        if (words.size() < needed) words.resize(needed);
        source.fill({words.data(), needed});
    }
    entry.add({count, step.weight, constants, words.data(), points, sums}, isa);
}

template void add_variation(const Step<float>&, const float*, u32, Isa, Points<float>, Points<float>,
                            WordSource&, std::vector<u32>&);
template void add_variation(const Step<double>&, const double*, u32, Isa, Points<double>, Points<double>,
                            WordSource&, std::vector<u32>&);

}  // namespace flambeau::cpu
