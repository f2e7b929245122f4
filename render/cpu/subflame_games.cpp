#include "render/cpu/subflame_games.h"

#include <algorithm>
#include <numeric>

#include "render/cpu/final_xforms.h"
#include "render/program/subflame_walker.h"

namespace flambeau::cpu {

// Each lane has a walker of its own, as a card's item has, so its samples in a row are of one orbit.
template <class Real>
class SubflameGames<Real>::Game {
public:
    Game(const Program<Real>& program, u32 capacity, Isa isa, u64 seed)
        : program_(program),
          instant_(program.instants[0]),
          rules_(make_word_source(rng::EngineKind::mwc, seed, 0)),
          draws_(make_word_source(rng::EngineKind::mwc, seed, 1)),
          batch_(program, capacity, isa),
          lined_up_(capacity, program),
          moved_(capacity, program),
          spare_(capacity, program),
          picks_(capacity),
          places_(capacity),
          ends_(instant_.xform_count) {}

    void give_samples(const Lanes<Real>& lanes) {
        while (walkers_.size() < lanes.count) walkers_.emplace_back().restart(*rules_);
        waiting_.resize(lanes.count);
        std::iota(waiting_.begin(), waiting_.end(), 0);
        for (int i = 0; i < variations::most_subflame_tries && !waiting_.empty() && !has_stopped(); ++i)
            step(lanes);
        for (const u32 lane : waiting_)
            variations::SubflameSample<Real>{}.leave_in(lanes.memories + lane, lanes.pitch);
    }

private:
    // A game that has come to show nothing is given up, so that it cannot slow each call.
    bool has_stopped() const {
        return unshown_steps_ > (walkers_.size() + 100) * variations::most_subflame_tries;
    }

    static void put(const SubflameWalker<Real>& walker, WalkerArrays<Real>& arrays, u32 place) {
        arrays.set(place, walker);
        arrays.paint[place] = walker.paint;
    }

    static SubflameWalker<Real> walker_at(const WalkerArrays<Real>& arrays, u32 place, Life life) {
        SubflameWalker<Real> walker{{arrays.get(place), arrays.paint[place]}};
        walker.life = life;
        return walker;
    }

    // Picks the xform of each waiting lane's walker, and puts those of one xform side by side.
    void line_up() {
        const Picker picker = Picker::of(instant_, program_.aliases.data());
        std::ranges::fill(ends_, 0);
        for (std::size_t i = 0; i < waiting_.size(); ++i) {
            SubflameWalker<Real>& walker = walkers_[waiting_[i]];
            if (walker.is_lost()) walker.restart(*rules_);
            picks_[i] = picker.pick(walker.life, words_[2 * i]);
            ++ends_[picks_[i]];
        }
        std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), 0U);
        for (std::size_t i = 0; i < waiting_.size(); ++i) {
            places_[i] = ends_[picks_[i]]++;
            put(walkers_[waiting_[i]], lined_up_, places_[i]);
        }
    }

    // Steps the walkers of the lanes that wait, and serves those whose step shows.
    void step(const Lanes<Real>& lanes) {
        words_.resize(round_up<std::size_t>(2 * waiting_.size(), most_lanes));
        rules_->fill(words_);
        line_up();
        for (u32 xform = 0, begin = 0; xform < instant_.xform_count; begin = ends_[xform++]) {
            if (ends_[xform] == begin) continue;
            apply_xform(program_.xforms[xform], batch_, lined_up_, moved_, begin, ends_[xform] - begin,
                        *draws_, std::identity{});
        }
        served_.clear();
        std::size_t left = 0;
        for (std::size_t i = 0; i < waiting_.size(); ++i) {
            const u32 lane = waiting_[i];
            SubflameWalker<Real>& walker = walkers_[lane];
            walker = walker_at(moved_, places_[i], walker.life);
            if (walker.count_step(picks_[i], program_.xforms[picks_[i]], words_[2 * i + 1])) {
                put(walker, lined_up_, static_cast<u32>(served_.size()));
                served_.push_back(lane);
            } else {
                waiting_[left++] = lane;
            }
        }
        waiting_.resize(left);
        unshown_steps_ = served_.empty() ? unshown_steps_ + left : 0;
        if (!served_.empty()) serve(lanes);
    }

    void serve(const Lanes<Real>& lanes) {
        const Work work{.lives = 0, .span = 0, .fuse = 0, .reseeds_finals = false};
        const FinalXforms<Real> finals{std::span(program_.xforms).subspan(instant_.xform_count), batch_, work,
                                       *draws_, true};
        const auto count = static_cast<u32>(served_.size());
        const WalkerArrays<Real>& points =
            finals.apply(lined_up_, count, {&moved_, &spare_}, std::identity{});
        for (u32 i = 0; i < count; ++i)
            walker_at(points, i, {}).sample().leave_in(lanes.memories + served_[i], lanes.pitch);
    }

    const Program<Real>& program_;
    const Instant<Real>& instant_;

    // Formulas take more words in double, so picks have a source of their own, and are the same in float.
    std::unique_ptr<WordSource> rules_, draws_;
    Batch<Real> batch_;
    std::vector<SubflameWalker<Real>> walkers_;
    WalkerArrays<Real> lined_up_, moved_, spare_;
    std::vector<u32> words_, picks_, places_, ends_;
    std::vector<u32> waiting_, served_;  // These are lanes.
    std::size_t unshown_steps_ = 0;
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
    std::unique_ptr<Game>& game = games_[step];
    if (!game)
        game = std::make_unique<Game>(*found->program, static_cast<u32>(lanes.pitch), isa_,
                                      rng::wide_word(source));
    game->give_samples(lanes);
}

template class SubflameGames<float>;
template class SubflameGames<double>;

}  // namespace flambeau::cpu
