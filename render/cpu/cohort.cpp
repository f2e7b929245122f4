#include "render/cpu/cohort.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "render/cpu/final_xforms.h"
#include "render/cpu/surface_plotter.h"
#include "render/program/split_offset.h"

namespace flambeau::cpu {
namespace {

template <class Real, class Field>
std::vector<u32> of_each(std::span<const XformCode<Real>> xforms, const Field& field) {
    std::vector<u32> values(xforms.size());
    std::ranges::transform(xforms, values.begin(), field);
    return values;
}

std::vector<u32> reordered(const std::vector<u32>& values, const std::vector<u32>& order) {
    std::vector<u32> result(order.size());
    std::ranges::transform(order, result.begin(), [&](u32 index) { return values[index]; });
    return result;
}

template <class T>
struct Gathered {
    const T* from;
    T* to;

    // Values are copied as integers, of which processors store more at once.
    FLAMBEAU_INLINE void copy(std::size_t source, std::size_t place) const {
        std::memcpy(to + place, from + source, sizeof(T));
    }

    FLAMBEAU_INLINE void copy_four(const std::array<std::size_t, 4>& sources, std::size_t place) const {
        if constexpr (sizeof(T) == sizeof(u32)) {
            using Four = u32 __attribute__((vector_size(4 * sizeof(u32))));
            const auto word = [&](int n) { return std::bit_cast<u32>(from[sources[n]]); };
            const Four four{word(0), word(1), word(2), word(3)};
            std::memcpy(static_cast<void*>(to + place), &four, sizeof four);
        } else {
            for (std::size_t n = 0; n < 4; ++n) copy(sources[n], place + n);
        }
    }
};

template <class T>
Gathered(T*, T*) -> Gathered<T>;

// Stores are what limits this, so four items are put in a vector and stored at once.
template <class... T>
FLAMBEAU_INLINE void gather(const u16* order, std::size_t count, const Gathered<T>... arrays) {
    std::size_t i = 0;
    for (; i + 4 <= count; i += 4) {
        const std::array<std::size_t, 4> sources{order[i], order[i + 1], order[i + 2], order[i + 3]};
        (arrays.copy_four(sources, i), ...);
    }
    for (; i < count; ++i) (arrays.copy(order[i], i), ...);
}

// What a batch needs of its xform, ready to use: with many xforms, a batch is a vector or two.
template <class Real>
struct Move {
    bool is_affine;  // Whether `map` is the whole xform. It never is for walkers with payload.
    AffineMap<Real> map;
    Real color_kept, color_added;
    u32 xform;
};

// The pointers are restricted, or GCC tests them for overlap, which takes longer than a short batch.
template <class Real>
FLAMBEAU_INLINE void move_affinely(const Move<Real>& move, std::size_t count, const Real* __restrict old_x,
                                   const Real* __restrict old_y, const Real* __restrict old_color,
                                   const Life* __restrict old_life, Real* __restrict x, Real* __restrict y,
                                   Real* __restrict color, Life* __restrict life) {
    const AffineMap<Real> map = move.map;
    const Real kept = move.color_kept;
    const Real added = move.color_added;
    const u32 xform = move.xform;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2<Real> point = map({old_x[i], old_y[i]});
        x[i] = point.x;
        y[i] = point.y;
        color[i] = kept * old_color[i] + added;
        life[i].bits = Life{old_life[i].bits}.after(xform).bits;
    }
}

// Returns the floor, modulo 2^32, or a value that is far outside any histogram.
template <class Real>
FLAMBEAU_INLINE u32 index_at(Real value) {
    constexpr Real far = 1U << 30;
    const Real near = math::abs(value) < far ? value : far;
    const auto truncated = static_cast<int>(near);
    return static_cast<u32>(truncated - (static_cast<Real>(truncated) > near ? 1 : 0));
}

// Each step lines the walkers up by their next xform, so that each xform gets one batch.
template <class Real>
class Walk {
public:
    Walk(const Program<Real>& program, const Layout& layout, Plotting plotting, const Work& work,
         const Cohort& cohort, Isa isa, WordSource& source, const Destination& destination)
        : instant_(program.instants[cohort.instant]),
          left_(split_offset(instant_.camera.ox)),
          top_(split_offset(instant_.camera.oy)),
          xforms_(&program.xforms[instant_.first_xform], instant_.xform_count),
          finals_(xforms_.data() + xforms_.size(), instant_.final_count),
          finals_before_copies_(program.finals_before_copies[cohort.instant]),
          weights_(of_each(xforms_, [](const auto& xform) { return xform.before.weight; })),
          picker_(Picker::of(instant_, program.aliases.data())),
          batch_order_(batch_order(picker_, weights_)),
          shown_batches_(weights_.size() - std::ranges::count(weights_, 0)),
          layout_(layout),
          plotting_(plotting),
          work_(work),
          surface_(destination.surface),
          is_solid_(program.is_solid),
          samples_each_step_(cohort.walkers),
          count_(divide_up(cohort.walkers, program.copies)),
          source_(source),
          batch_(program, count_, isa),
          dealer_(reordered(of_each(xforms_, &XformCode<Real>::share), batch_order_)),
          xaos_dealer_(picker_, batch_order_, count_),
          sorter_(picker_, batch_order_, isa),
          plotter_(destination, {&program.shades[instant_.first_shade], instant_.shade_count}, weights_,
                   count_ + most_lanes),
          walkers_(count_, program),
          lined_up_(count_, program),
          spare_(count_, program),
          uncopied_(finals_before_copies_ != 0 ? count_ : 0, program) {
        for (u32 i = 0; i < count_; ++i) walkers_.set(i, {newborn<Real>(work, source)});
        for (const u32 index : batch_order_) {
            const XformCode<Real>& xform = xforms_[index];
            const std::optional<AffineMap<Real>> map = as_affine(xform, program.steps.data());
            moves_.push_back({map && !batch_.has_payload(), map.value_or(AffineMap<Real>{}),
                              xform.after.color_kept, xform.after.color_added, index});
        }
        tally_.iterations = u64{cohort.walkers} * work.span;
    }

    /// Makes `run` list the points in place of plotting them.
    void list_points_in(std::vector<Vec2<double>>& points) { listed_ = &points; }

    template <class Padded>
    Tally run(Padded padded) {
        const u32 born = count_;
        u32 samples_due = 0;
        for (u32 step = 1; count_ != 0; ++step) {
            walker_order_ = next_order();
            is_lined_up_ = true;
            line_up();
            move_all(padded);
            // Where points stall, the walkers of a cohort are all due at the same steps.
            if (!work_.stalls || walkers_.life[0].is_due(work_))
                reseed_bad(walkers_, count_, work_, source_, [this](u32 i) { retry(i); });
            const u32 shown = shown_batches_ != 0 ? walker_order_.ends[shown_batches_ - 1] : 0;
            FinalXforms<Real> finals{
                finals_, batch_, work_, source_, is_solid_, &uncopied_, finals_before_copies_};
            WalkerArrays<Real>* from = &walkers_;
            // With post symmetry there are fewer walkers, and each plots several of its copies.
            for (samples_due += samples_each_step_; samples_due >= born; samples_due -= born) {
                if (plotting_ == Plotting::off) continue;
                const WalkerArrays<Real>& points = finals.apply(*from, shown, {&lined_up_, &spare_}, padded);
                if (finals.kept_after != 0) from = &uncopied_;
                finals.xforms = finals.xforms.subspan(std::exchange(finals.kept_after, 0));
                listed_ != nullptr ? list(points, shown) : plot(points, shown, padded);
            }
            // Only walkers that retried a bad step go on longer.
            if (step >= work_.fuse + work_.span) drop_finished();
        }
        plotter_.flush();
        return tally_;
    }

private:
    WalkerOrder next_order() {
        if (plotting_ != Plotting::plain) {
            if (instant_.has_xaos == 0) return dealer_.deal(count_, source_);
            if (is_lined_up_ && xaos_dealer_.is_worthwhile())
                return xaos_dealer_.deal(walker_order_, source_);
        }
        return sorter_.sort({walkers_.life.data(), count_}, source_);
    }

    void line_up() {
        const auto line_up_arrays = [this](auto... arrays) {
            gather(walker_order_.order, count_,
                   Gathered{(walkers_.*arrays).data(), (lined_up_.*arrays).data()}...);
        };
        using W = WalkerArrays<Real>;
        if (is_solid_) {
            line_up_arrays(&W::x, &W::y, &W::color, &W::life, &W::z);
        } else {
            line_up_arrays(&W::x, &W::y, &W::color, &W::life);
        }
        if (batch_.hides()) line_up_arrays(&W::hidden);
        if (!walkers_.paint.empty()) line_up_arrays(&W::paint);
    }

    // A batch writes a little past its end, which the next one puts right.
    template <class Padded>
    void move_all(Padded padded) {
        const u32* ends = walker_order_.ends;
        const Real* const old_x = lined_up_.x.data();
        const Real* const old_y = lined_up_.y.data();
        const Real* const old_color = lined_up_.color.data();
        const Life* const old_life = lined_up_.life.data();
        Real* const x = walkers_.x.data();
        Real* const y = walkers_.y.data();
        Real* const color = walkers_.color.data();
        Life* const life = walkers_.life.data();
        u32 end = 0;
        for (const Move<Real>& next : moves_) {
            const u32 begin = std::exchange(end, *ends++);
            if (begin == end) continue;
            if (!next.is_affine) {
                move(next.xform, begin, end - begin, padded);
                continue;
            }
            move_affinely(next, padded(end - begin), old_x + begin, old_y + begin, old_color + begin,
                          old_life + begin, x + begin, y + begin, color + begin, life + begin);
        }
    }

    template <class Padded>
    void move(u32 index, std::size_t begin, u32 count, Padded padded) {
        const XformCode<Real>& xform = xforms_[index];
        const auto finish = [after = xform.after, index, old_color = &lined_up_.color[begin],
                             old_life = &lined_up_.life[begin], x = &walkers_.x[begin],
                             y = &walkers_.y[begin], color = &walkers_.color[begin],
                             life = &walkers_.life[begin]](std::size_t i, Vec2<Real> point) {
            x[i] = point.x;
            y[i] = point.y;
            color[i] = after.recolored(old_color[i]);
            life[i].bits = Life{old_life[i].bits}.after(index).bits;
        };
        if (batch_.has_payload()) batch_.load(xform, padded(count), lined_up_.payload(begin));
        batch_.transform(xform, count, padded, &lined_up_.x[begin], &lined_up_.y[begin], source_, finish);
        if (batch_.has_payload()) batch_.unload(xform, padded(count), walkers_.payload(begin));
    }

    void retry(u32 i) {
        ++tally_.reseeded;
        if (work_.stalls) walkers_.life[i] = walkers_.life[i].restarted(work_);
        if (work_.stalls || !lined_up_.life[i].may_retry()) return;
        walkers_.life[i] = lined_up_.life[i].retried();
        is_lined_up_ = false;
    }

    template <class Padded>
    void plot(const WalkerArrays<Real>& points, u32 count, Padded padded) {
        if (surface_ != nullptr) {
            tally_.landed += plot_surface(*surface_, instant_.camera, left_, top_, points,
                                          walkers_.life.data(), count, work_);
            return;
        }
        const AffineMap<Real> camera = instant_.camera;
        const u32 left = left_;
        const u32 top = top_;
        const Real palette_scale = instant_.palette_scale;
        const auto width = static_cast<u32>(layout_.width());
        const auto height = static_cast<u32>(layout_.height());
        const Real* const x = points.x.data();
        const Real* const y = points.y.data();
        const Real* const color = points.color.data();
        const Life* const life = walkers_.life.data();
        const u32* const hidden = points.hidden.data();
        const u32 shown_below = Life::shown_below(work_);
        Samples& samples = plotter_.next();
        u32* const bins = samples.bins.data();
        SampleColor* const colors = samples.colors.data();
        samples.count = count;
        const u32 missed = plotter_.no_color().bits;
        // Misses are spread over a few bins, or each would wait for the one before.
        const u32 spread = layout_.bins() > 7 ? 7 : 0;
        const auto end = static_cast<u32>(padded(count));
        u32 landed = 0;
        FLAMBEAU_INDEPENDENT
        for (u32 i = 0; i < end; ++i) {
            const Vec2<Real> at = camera({x[i], y[i]});
            const u32 column = index_at(at.x) + left;
            const u32 row = index_at(at.y) + top;
            // A life that is retrying a step is above the limit too.
            const bool shows = both(life[i].bits < shown_below, hidden[i] == 0);
            const bool lands = both(both(column < width, row < height), both(shows, i < count));
            const auto place = static_cast<u32>(static_cast<int>(math::saturate(color[i]) * palette_scale));
            const u32 sample_color = SampleColor::of(place, Life{life[i].bits}.xaos_row() - 1).bits;
            bins[i] = lands ? row * width + column : i & spread;
            colors[i].bits = lands ? sample_color : missed;
            landed += lands ? 1 : 0;
        }
        samples.landed = landed;
        tally_.landed += landed;
        plotter_.plot(plotting_ != Plotting::plain);
    }

    [[gnu::noinline]] void list(const WalkerArrays<Real>& points, u32 count) {
        for (u32 i = 0; i < count; ++i) {
            const Life life = walkers_.life[i];
            if (!life.shows(work_) || points.hidden[i] != 0) continue;
            const Vec2<double> point{static_cast<double>(points.x[i]), static_cast<double>(points.y[i])};
            if (weights_[life.xaos_row() - 1] >= full_weight / 255 && !is_bad(point))
                listed_->push_back(point);
        }
    }

    void drop_finished() {
        u32 kept = 0;
        for (u32 i = 0; i < count_; ++i) {
            if (work_.stalls || walkers_.life[i].is_over()) continue;
            walkers_.take(kept, walkers_, i);
            walkers_.life[kept++] = walkers_.life[i];
        }
        count_ = kept;
        is_lined_up_ = false;
    }

    Instant<Real> instant_;
    u32 left_, top_;  // The whole bins that were taken out of the camera's offset.
    std::span<const XformCode<Real>> xforms_, finals_;
    u32 finals_before_copies_;
    std::vector<u32> weights_;
    Picker picker_;
    std::vector<u32> batch_order_;
    std::vector<Move<Real>> moves_;  // Each batch has one move.
    std::size_t shown_batches_;      // The number of leading batches whose xforms plot.
    Layout layout_;
    Plotting plotting_;
    Work work_;
    const solid::Surface* surface_;
    bool is_solid_;
    u32 samples_each_step_;
    u32 count_;
    WordSource& source_;
    Batch<Real> batch_;
    Dealer dealer_;
    XaosDealer xaos_dealer_;
    Sorter sorter_;
    WalkerOrder walker_order_{};
    bool is_lined_up_ = false;  // Whether each walker's last xform is that of its place in `walker_order_`.
    Plotter plotter_;
    WalkerArrays<Real> walkers_, lined_up_, spare_;
    WalkerArrays<Real> uncopied_;  // The points as the post symmetry takes them.
    Tally tally_;
    std::vector<Vec2<double>>* listed_ = nullptr;
};

template <class Real>
Tally run_as_isa(Walk<Real>& walk, Isa isa) {
    Tally tally;
    run_as(isa, [&](auto padded) { tally = walk.run(padded); });
    return tally;
}

}  // namespace

Tally run_cohort(const Scene& scene, const Work& work, const Cohort& cohort, Isa isa, WordSource& source,
                 const Destination& destination) {
    return std::visit(
        [&](const auto& program) {
            Walk walk(program, scene.layout, scene.options.plotting, work, cohort, isa, source, destination);
            return run_as_isa(walk, isa);
        },
        scene.program);
}

Survey survey(const Program<double>& program, const Work& work, WordSource& source) {
    Survey found;
    for (u32 instant = 0; instant < program.instants.size(); ++instant) {
        // Each walker picks its own xforms, as suits so few.
        Walk walk(program, {}, Plotting::plain, work, {instant, static_cast<u32>(work.lives)}, Isa::baseline,
                  source, {});
        walk.list_points_in(found.points);
        found.bad_steps += run_as_isa(walk, Isa::baseline).reseeded;
    }
    return found;
}

}  // namespace flambeau::cpu
