#include "render/cpu/subflame_games.h"

#include <algorithm>
#include <numeric>

#include "render/cpu/final_xforms.h"
#include "render/program/subflame_walker.h"

namespace flambeau::cpu {

// A pool of walkers, which all take a step whenever their samples have run out.
template <class Real>
class SubflameGames<Real>::Game {
public:
    Game(const Program<Real>& program, Isa isa, u64 seed)
        : program_(program),
          instant_(program.instants[0]),
          rules_(make_word_source(rng::EngineKind::mwc, seed, 0)),
          draws_(make_word_source(rng::EngineKind::mwc, seed, 1)),
          batch_(program, pool_size, isa),
          walkers_(pool_size),
          lined_up_(pool_size, program),
          moved_(pool_size, program),
          spare_(pool_size, program),
          words_(std::size_t{2} * pool_size),
          picks_(pool_size),
          places_(pool_size),
          ends_(instant_.xform_count) {
        for (SubflameWalker<Real>& walker : walkers_) walker.restart(*rules_);
    }

    variations::SubflameSample<Real> next_sample() {
        // A game that has once come to show nothing is given up, so that it cannot slow each call.
        for (; samples_.empty() && empty_steps_ < variations::most_subflame_tries; ++empty_steps_) step();
        if (samples_.empty()) return {};
        empty_steps_ = 0;
        const variations::SubflameSample<Real> sample = samples_.back();
        samples_.pop_back();
        return sample;
    }

private:
    static constexpr u32 pool_size = 256;

    static void put(const SubflameWalker<Real>& walker, WalkerArrays<Real>& arrays, u32 place) {
        arrays.set(place, walker);
        arrays.paint[place] = walker.paint;
    }

    static SubflameWalker<Real> walker_at(const WalkerArrays<Real>& arrays, u32 place, Life life) {
        SubflameWalker<Real> walker{{arrays.get(place), arrays.paint[place]}};
        walker.life = life;
        return walker;
    }

    // Picks each walker's xform, and puts those of one xform side by side.
    void line_up() {
        const Picker picker = Picker::of(instant_, program_.aliases.data());
        std::ranges::fill(ends_, 0);
        for (u32 i = 0; i < pool_size; ++i) {
            if (walkers_[i].is_lost()) walkers_[i].restart(*rules_);
            picks_[i] = picker.pick(walkers_[i].life, words_[i]);
            ++ends_[picks_[i]];
        }
        std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), 0U);
        for (u32 i = 0; i < pool_size; ++i) {
            places_[i] = ends_[picks_[i]]++;
            put(walkers_[i], lined_up_, places_[i]);
        }
    }

    void step() {
        rules_->fill(words_);
        line_up();
        for (u32 xform = 0, begin = 0; xform < instant_.xform_count; begin = ends_[xform++]) {
            if (ends_[xform] == begin) continue;
            apply_xform(program_.xforms[xform], batch_, lined_up_, moved_, begin, ends_[xform] - begin,
                        *draws_, std::identity{});
        }
        // Samples leave in the walkers' order, which says nothing of their xforms.
        u32 shown = 0;
        for (u32 i = 0; i < pool_size; ++i) {
            SubflameWalker<Real>& walker = walkers_[i];
            walker = walker_at(moved_, places_[i], walker.life);
            if (walker.count_step(picks_[i], program_.xforms[picks_[i]], words_[pool_size + i]))
                put(walker, lined_up_, shown++);
        }
        if (shown != 0) keep_samples(shown);
    }

    void keep_samples(u32 count) {
        const Work work{.lives = 0, .span = 0, .fuse = 0, .reseeds_finals = false};
        const FinalXforms<Real> finals{std::span(program_.xforms).subspan(instant_.xform_count), batch_, work,
                                       *draws_, true};
        const WalkerArrays<Real>& points =
            finals.apply(lined_up_, count, {&moved_, &spare_}, std::identity{});
        for (u32 i = 0; i < count; ++i) samples_.push_back(walker_at(points, i, {}).sample());
    }

    const Program<Real>& program_;
    const Instant<Real>& instant_;

    // Formulas take more words in double, so picks have a source of their own, and are the same in float.
    std::unique_ptr<WordSource> rules_, draws_;
    Batch<Real> batch_;
    std::vector<SubflameWalker<Real>> walkers_;
    WalkerArrays<Real> lined_up_, moved_, spare_;
    std::vector<u32> words_, picks_, places_, ends_;
    std::vector<variations::SubflameSample<Real>> samples_;
    int empty_steps_ = 0;
};

template <class Real>
SubflameGames<Real>::SubflameGames(const Program<Real>& program, Isa isa)
    : steps_(program.subflames), isa_(isa) {}

template <class Real>
SubflameGames<Real>::SubflameGames(SubflameGames&& other) noexcept = default;

template <class Real>
SubflameGames<Real>::~SubflameGames() = default;

template <class Real>
void SubflameGames<Real>::give_samples(u32 step, const Lanes<Real>& lanes, WordSource& source) {
    const auto found = std::ranges::lower_bound(steps_, step, {}, &SubflameStep<Real>::step);
    if (found == steps_.end() || found->step != step) return;
    std::unique_ptr<Game>& game = games_[found->program.get()];
    if (!game) game = std::make_unique<Game>(*found->program, isa_, rng::wide_word(source));
    for (u32 i = 0; i < lanes.count; ++i) game->next_sample().leave_in(lanes.memories + i, lanes.pitch);
}

template class SubflameGames<float>;
template class SubflameGames<double>;

}  // namespace flambeau::cpu
