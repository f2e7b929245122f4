#include "render/cpu/cohort.h"

#include <algorithm>

#include "render/cpu/batch.h"

namespace flambeau::cpu {
namespace {

// In place of a weight, for a step that is not plotted.
constexpr u32 unseen = 0xffffffffU;

template <class Real>
struct Walkers {
    explicit Walkers(u32 count) : x(count + lanes), y(x), color(x), life(x.size()) {}

    std::vector<Real> x, y, color;
    std::vector<Life> life;
};

// Each step sorts the walkers by the xform that they picked, so that each xform gets one batch.
template <class Real>
class Walk {
public:
    Walk(const Program<Real>& program, const Layout& layout, const Work& work, const Cohort& cohort, Isa isa,
         WordSource& source, Histogram& histogram)
        : program_(program.view()),
          instant_(program.instants[cohort.instant]),
          xforms_(&program.xforms[instant_.first_xform]),
          layout_(layout),
          work_(work),
          count_(cohort.walkers),
          source_(source),
          batch_(program_, count_, isa),
          plotter_(histogram),
          walkers_(count_),
          sorted_(count_),
          spare_(count_),
          picks_(count_ + lanes),
          ends_(instant_.xform_count),
          weights_(picks_),
          bins_(picks_) {
        for (u32 i = 0; i < count_; ++i) {
            const Walker<Real> walker = newborn<Real>(work, source);
            walkers_.x[i] = walker.position.x;
            walkers_.y[i] = walker.position.y;
            walkers_.color[i] = walker.color;
            walkers_.life[i] = walker.life;
        }
        tally_.iterations = u64{count_} * work.span;
    }

    Tally run() {
        for (u32 step = 1; count_ != 0; ++step) {
            sort();
            move();
            plot(instant_.final_count == 0 ? walkers_ : through_final_xforms());
            // Only walkers that retried a bad step go on longer.
            if (step > work_.fuse + work_.span) drop_finished();
        }
        plotter_.flush();
        return tally_;
    }

private:
    void copy_walker(u32 from, Walkers<Real>& into, u32 to) const {
        into.x[to] = walkers_.x[from];
        into.y[to] = walkers_.y[from];
        into.color[to] = walkers_.color[from];
        into.life[to] = walkers_.life[from];
    }

    void sort() {
        const Instant<Real> instant = instant_;
        const u32 count = count_;
        source_.fill({picks_.data(), round_up(count, lanes)});
        std::ranges::fill(ends_, 0);
        for (u32 i = 0; i < count; ++i) {
            const u32 xform = pick_xform(instant, program_.aliases, walkers_.life[i], picks_[i]);
            picks_[i] = ends_[xform]++ << 16 | xform;
        }
        u32 total = 0;
        for (u32& end : ends_) end = total += end;
        for (u32 i = 0; i < count; ++i)
            copy_walker(i, sorted_, ends_[picks_[i] & 0xffffU] - 1 - (picks_[i] >> 16));
    }

    // A batch writes a little past its end, which the next one puts right.
    void move() {
        u32 begin = 0;
        for (u32 index = 0; index < instant_.xform_count; begin = ends_[index++]) {
            const u32 count = ends_[index] - begin;
            if (count == 0) continue;
            batch_.transform(xforms_[index], count, &sorted_.x[begin], &sorted_.y[begin], &walkers_.x[begin],
                             &walkers_.y[begin], source_);
            age(index, begin, divide_up(count, lanes));
        }
        tally_.reseeded += reseed_bad(walkers_);
    }

    void age(u32 index, std::size_t begin, std::size_t vectors) {
        const XformCode<Real> xform = xforms_[index];
        const Work work = work_;
        const Real* const x = &walkers_.x[begin];
        const Real* const y = &walkers_.y[begin];
        const Real* const old_color = &sorted_.color[begin];
        const Life* const old_life = &sorted_.life[begin];
        Real* const color = &walkers_.color[begin];
        Life* const new_life = &walkers_.life[begin];
        u32* const weights = &weights_[begin];
        FLAMBEAU_INDEPENDENT
        for (std::size_t i = 0; i < vectors * lanes; ++i) {
            const Life life{old_life[i].bits};
            const bool is_retried = is_bad<Real>({x[i], y[i]}) && life.may_retry();
            const Life next{is_retried ? life.retried().bits : life.after(index).bits};
            weights[i] = next.shows(work) ? xform.before.weight : unseen;
            new_life[i].bits = next.bits;
            color[i] = xform.after.recolored(old_color[i]);
        }
    }

    u32 reseed_bad(Walkers<Real>& points) {
        u32 bad = 0;
        for (u32 i = 0; i < count_; ++i) bad += is_bad<Real>({points.x[i], points.y[i]}) ? 1 : 0;
        for (u32 i = 0; bad != 0 && i < count_; ++i) {
            if (!is_bad<Real>({points.x[i], points.y[i]})) continue;
            const Vec2<Real> position = random_position<Real>(source_);
            points.x[i] = position.x;
            points.y[i] = position.y;
        }
        return bad;
    }

    const Walkers<Real>& through_final_xforms() {
        const Walkers<Real>* from = &walkers_;
        for (u32 index = 0; index < instant_.final_count; ++index) {
            const XformCode<Real> xform = xforms_[instant_.xform_count + index];
            Walkers<Real>& to = index % 2 == 0 ? sorted_ : spare_;
            batch_.transform(xform, count_, from->x.data(), from->y.data(), to.x.data(), to.y.data(),
                             source_);
            reseed_bad(to);
            for (u32 i = 0; i < count_; ++i) to.color[i] = xform.after.recolored(from->color[i]);
            for (u32 i = 0; xform.chance < 1 && i < count_; ++i) {
                if (rng::uniform<Real>(source_) < xform.chance) continue;
                to.x[i] = from->x[i];
                to.y[i] = from->y[i];
                to.color[i] = from->color[i];
            }
            from = &to;
        }
        return *from;
    }

    void plot(const Walkers<Real>& points) {
        const Instant<Real> instant = instant_;
        const Shade* const palette = program_.shades + instant.first_shade;
        const auto width = static_cast<u32>(layout_.width());
        const auto height = static_cast<u32>(layout_.height());
        const std::size_t count = count_;
        FLAMBEAU_INDEPENDENT
        for (std::size_t i = 0; i < count; ++i) {
            const Landing landing = land<Real>(instant.camera, {points.x[i], points.y[i]}, width, height);
            bins_[i] = weights_[i] != unseen && landing.is_inside ? landing.bin : no_bin;
        }
        // Gathering those that landed first spares the loop below a branch that cannot be predicted.
        u32 landed = 0;
        for (u32 i = 0; i < count; ++i) {
            picks_[landed] = i;
            landed += bins_[i] != no_bin ? 1 : 0;
        }
        for (u32 n = 0; n < landed; ++n) {
            const u32 i = picks_[n];
            plotter_.plot(bins_[i], weighted(blended_color(instant, palette, points.color[i]), weights_[i]),
                          weights_[i]);
        }
        tally_.landed += landed;
    }

    void drop_finished() {
        u32 kept = 0;
        for (u32 i = 0; i < count_; ++i) {
            if (!walkers_.life[i].is_over()) copy_walker(i, walkers_, kept++);
        }
        count_ = kept;
    }

    ProgramView<Real> program_;
    Instant<Real> instant_;
    const XformCode<Real>* xforms_;
    Layout layout_;
    Work work_;
    u32 count_;
    WordSource& source_;
    Batch<Real> batch_;
    Plotter plotter_;
    Walkers<Real> walkers_, sorted_, spare_;
    std::vector<u32> picks_, ends_, weights_, bins_;
    Tally tally_;
};

}  // namespace

Tally run_cohort(const Scene& scene, const Work& work, const Cohort& cohort, Isa isa, WordSource& source,
                 Histogram& histogram) {
    return std::visit(
        [&](const auto& program) {
            Walk walk(program, scene.layout, work, cohort, isa, source, histogram);
            Tally tally;
            run_as(isa, [&] { tally = walk.run(); });
            return tally;
        },
        scene.program);
}

}  // namespace flambeau::cpu
