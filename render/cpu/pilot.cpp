#include "render/cpu/pilot.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "base/system.h"
#include "render/cpu/batch.h"
#include "render/program/split_offset.h"
#include "render/scene.h"
#include "rng/lcg.h"

namespace flambeau::cpu {
namespace {

// Gives a float the first of the two words from which a double is drawn.
template <class Real>
class PairedWords final : public WordSource {
public:
    PairedWords(u64 seed, u32 walkers) : engine_(seed), row_(round_up(walkers, lanes_of(Isa::baseline))) {}

    void fill(std::span<u32> words) override {
        rng::Lcg own(rng::wide_word(engine_));
        for (std::size_t first = 0; first < words.size(); first += row_) {
            for (std::size_t i = first; i < std::min(first + row_, words.size()); ++i) words[i] = own();
            for (std::size_t i = 0; std::is_same_v<Real, float> && i < row_; ++i) own();
        }
    }

    u32 operator()() override { return engine_(); }

private:
    rng::Lcg engine_;
    std::size_t row_;
};

// What is left to chance in a step, which is the same in either precision.
class Chances {
public:
    Chances(const Program<double>& program, u64 first_seed)
        : walkers_of(program.xforms.size()),
          picker_(Picker::of(program.instants[0], program.aliases.data())),
          engine_(first_seed) {}

    void draw() {
        for (const u32 xform : picked) walkers_of[xform] = 0;
        picked.clear();
        for (u32 walker = 0; walker < pilot_walkers; ++walker) {
            const u32 xform = picker_.pick(lives_[walker], engine_());
            lives_[walker] = Life{}.after(xform);
            if (walkers_of[xform] == 0) picked.push_back(xform);
            walkers_of[xform] |= 1U << walker;
        }
        seed = rng::wide_word(engine_);
    }

    u32 xform_of(u32 walker) const { return lives_[walker].xaos_row() - 1; }

    std::vector<u32> picked;      ///< The xforms that have walkers.
    std::vector<u32> walkers_of;  ///< For each xform, a bit for each walker.
    u64 seed = 0;

private:
    Picker picker_;
    rng::Lcg engine_;
    std::array<Life, pilot_walkers> lives_{};
};

template <class Real>
class Walkers {
public:
    using All = std::array<SolidWalker<Real>, pilot_walkers>;

    Walkers(const Program<Real>& program, const Work& work, u64 seed)
        : program_(program), work_(work), batch_(program, pilot_walkers, Isa::baseline) {
        rng::Lcg engine(seed);
        for (SolidWalker<Real>& walker : walkers_) {
            const Walker<double> born = newborn<double>(work, engine);
            walker = {{{Real(born.position.x), Real(born.position.y)}, Real(born.color), {}}};
        }
    }

    const All& all() const { return walkers_; }

    void start_from(const Walkers<double>& exact) {
        std::ranges::transform(exact.all(), walkers_.begin(), [](const SolidWalker<double>& from) {
            return SolidWalker<Real>{{{Real(from.position.x), Real(from.position.y)}, Real(from.color), {}},
                                     Real(from.z),
                                     from.is_hidden};
        });
    }

    void step(const Chances& chances) {
        for (const u32 xform : chances.picked) {
            const u32 own = chances.walkers_of[xform];
            u32 count = 0;
            for (u32 left = own; left != 0; left &= left - 1)
                spare_[count++] = walkers_[std::countr_zero(left)];
            move(xform, std::span(spare_).first(count), chances.seed, true);
            count = 0;
            for (u32 left = own; left != 0; left &= left - 1)
                walkers_[std::countr_zero(left)] = spare_[count++];
        }
    }

    void plot(const Chances& chances, Vec2<double> PilotSample::* place, PilotSample* samples) {
        const Instant<Real>& instant = program_.instants[0];
        All shown = walkers_;
        rng::Lcg engine(chances.seed);
        for (u32 xform = instant.xform_count; xform < program_.xforms.size(); ++xform) {
            if (rng::uniform<float>(engine) < static_cast<float>(program_.xforms[xform].chance))
                move(xform, shown, chances.seed, work_.reseeds_finals);
        }
        AffineMap<Real> camera = instant.camera;
        const Vec2<double> corner{1.0 * split_offset(camera.ox), 1.0 * split_offset(camera.oy)};
        for (u32 i = 0; i < pilot_walkers; ++i) {
            const SolidWalker<Real>& walker = shown[i];
            const Vec2<Real> at = camera(walker.position);
            const bool is_plotted =
                !walker.is_hidden && program_.xforms[chances.xform_of(i)].before.weight != 0;
            samples[i].*place = is_plotted ? corner + Vec2<double>{double{at.x}, double{at.y}}
                                           : Vec2<double>{std::nan(""), std::nan("")};
        }
    }

private:
    // A bad step is not tried again, which would change the walker's later picks.
    void move(u32 xform, std::span<SolidWalker<Real>> walkers, u64 seed, bool reseeds) {
        const u64 own_seed = rng::derive_seed(seed, xform);
        PairedWords<Real> words(own_seed, static_cast<u32>(walkers.size()));
        batch_.move(program_.xforms[xform], walkers, words);
        for (std::size_t i = 0; reseeds && i < walkers.size(); ++i) {
            if (!is_lost(work_, walkers[i])) continue;
            rng::Lcg engine(rng::derive_seed(own_seed, i));
            const Vec2<double> position = random_position<double>(engine);
            walkers[i].position = {Real(position.x), Real(position.y)};
            walkers[i].z = 0;
        }
    }

    const Program<Real>& program_;
    Work work_;
    Batch<Real> batch_;
    All walkers_, spare_;
};

// The samples of one set of walkers, in either precision.
class WalkerSet {
public:
    WalkerSet(const Program<double>& exact, const Program<float>& single, const Work& work,
              u32 steps_a_sample, u64 seed, std::span<PilotSample> samples, const std::function<void()>& poll)
        : exact_(exact),
          single_(single),
          work_(work),
          steps_a_sample_(steps_a_sample),
          seed_(seed),
          samples_(samples),
          poll_(poll) {}

    void walk_exactly() const {
        Walkers<double> exact(exact_, work_, ~seed_);
        Walkers<float> recent(single_, work_, ~seed_);
        // A variation's memory is not the walker's, and so cannot be handed over.
        const bool has_recent = single_.memories == 0;
        for_each_step([&](const Chances& chances, PilotSample* row) {
            if (row != nullptr && has_recent) {
                recent.start_from(exact);
                recent.step(chances);
                recent.plot(chances, &PilotSample::recent, row);
            }
            exact.step(chances);
            if (row == nullptr) return;
            exact.plot(chances, &PilotSample::exact, row);
            for (u32 i = 0; !has_recent && i < pilot_walkers; ++i) row[i].recent = row[i].exact;
        });
    }

    void walk_singly() const {
        Walkers<float> single(single_, work_, ~seed_);
        for_each_step([&](const Chances& chances, PilotSample* row) {
            single.step(chances);
            if (row != nullptr) single.plot(chances, &PilotSample::single, row);
        });
    }

private:
    // Calls `play(chances, row)` for each step. The row of samples is null unless the step is plotted.
    template <class Play>
    void for_each_step(const Play& play) const {
        Chances chances(exact_, seed_);
        for (std::size_t row = 0; row < samples_.size() / pilot_walkers; ++row) {
            if (poll_ && row % 16 == 0) poll_();
            for (u32 left = row == 0 ? work_.fuse + 1 : steps_a_sample_; left-- > 0;) {
                chances.draw();
                play(chances, left == 0 ? &samples_[row * pilot_walkers] : nullptr);
            }
        }
    }

    const Program<double>& exact_;
    const Program<float>& single_;
    const Work& work_;
    u32 steps_a_sample_;
    u64 seed_;
    std::span<PilotSample> samples_;
    const std::function<void()>& poll_;
};

}  // namespace

std::vector<PilotSample> run_pilot(const Genome& genome, const Layout& layout, const PilotSize& size,
                                   int threads, const std::function<void()>& poll) {
    const Program<double> exact = compile<double>({&genome, 1}, layout);
    const Program<float> single = compile<float>({&genome, 1}, layout);
    const Work work = make_work(genome.game, false, size.steps);
    const std::size_t each = std::size_t{divide_up(work.span, size.steps_a_sample)} * pilot_walkers;
    std::vector<PilotSample> samples(each * size.walker_sets);
    for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i].walker = static_cast<u32>(i / each * pilot_walkers + i % pilot_walkers);
    parallel_for(std::size_t{2} * size.walker_sets, threads, [&](std::size_t task) {
        const std::size_t number = task % size.walker_sets;
        // A larger pilot repeats nothing of a smaller one.
        const WalkerSet walker_set(exact, single, work, size.steps_a_sample,
                                   rng::derive_seed(size.walker_sets, number),
                                   std::span(samples).subspan(number * each, each), poll);
        task < size.walker_sets ? walker_set.walk_exactly() : walker_set.walk_singly();
    });
    return samples;
}

}  // namespace flambeau::cpu
