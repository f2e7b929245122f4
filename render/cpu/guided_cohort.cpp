#include "render/cpu/guided_cohort.h"

namespace flambeau::cpu {
namespace {

// A step has a few secondaries for each primary, and seldom many more.
u32 capacity_for(const Cohort& cohort) {
    return round_up(16 * cohort.walkers + 1024, most_lanes);
}

}  // namespace

template <class Real>
GuidedCohort<Real>::GuidedCohort(const Program<Real>& program, const Work& work, const Cohort& cohort,
                                 Isa isa, WordSource& source)
    : program_(program),
      instant_(program.instants[cohort.instant]),
      work_(work),
      cohort_(cohort),
      isa_(isa),
      source_(source),
      stepper_(program, work, capacity_for(cohort), isa, source),
      splitter_(capacity_for(cohort), cohort.walkers, isa, source),
      first_origins_(cohort.walkers, {0, Branch{}.as_primary(), {}}),
      near_(capacity_for(cohort)) {
    for (u32 i = 0; i < cohort.walkers; ++i) stepper_.walkers.set(i, {newborn<Real>(work, source)});
}

template <class Real>
bool GuidedCohort<Real>::step(const GuideView& guide) {
    const std::span<const Descent> descents =
        splitter_.split(guide, Picker::of(instant_, program_.aliases.data()), cohort_.instant,
                        stepper_.walkers, first_origins_.empty() ? stepper_.origins() : first_origins_);
    first_origins_.clear();
    if (descents.empty()) return false;
    stepper_.step(descents, cohort_.instant, guide.slicings);
    return true;
}

template <class Real>
void GuidedCohort<Real>::forget_guide() {
    if (!first_origins_.empty()) return;
    for (u32 i = 0; i < stepper_.origins().size(); ++i) {
        if (!stepper_.origins()[i].branch.is_primary()) continue;
        const auto place = static_cast<u32>(first_origins_.size());
        stepper_.walkers.take(place, stepper_.walkers, i);
        stepper_.walkers.life[place] = stepper_.walkers.life[i];
        first_origins_.push_back({0, Branch{}.as_primary(), {}});
    }
}

template <class Real>
u32 GuidedCohort<Real>::opacity_of(u32 walker) const {
    return stepper_.walkers.life[walker].shows(work_) ? stepper_.opacity_of(walker) : 0;
}

template <class Real>
u64 GuidedCohort<Real>::plot(const GuideView& guide, WeightedPlotter& plotter) {
    const HistogramView& histogram = plotter.histogram();
    const WalkerArrays<Real>& samples = stepper_.samples();
    const std::span<const Descent> origins = stepper_.origins();
    const u64 seed = rng::wide_word(source_);
    u64 landed = 0;
    run_as(isa_, [&](auto /*padded*/) {
        const AffineMap<Real> camera = instant_.camera;
        const auto width = static_cast<Real>(histogram.width);
        const auto height = static_cast<Real>(histogram.height);
        const Real* const x = samples.x.data();
        const Real* const y = samples.y.data();
        u8* const is_near = near_.flags();
        const std::size_t count = origins.size();
        FLAMBEAU_INDEPENDENT
        for (std::size_t i = 0; i < count; ++i)
            is_near[i] = may_land(camera({x[i], y[i]}), width, height) ? 1 : 0;
        const std::span<const u16> near = near_.select(count);
        for (const u32 i : near) {
            const u32 opacity = opacity_of(i);
            if (opacity == 0) continue;
            const WeightedSample sample =
                weighted_sample(guide, cohort_.instant, instant_, program_.shades.data(), histogram,
                                samples.get(i), opacity, origins[i].boost, seed + i);
            if (sample.bin == no_bin) continue;
            ++landed;
            plotter.add(sample);
        }
    });
    return landed;
}

template class GuidedCohort<float>;
template class GuidedCohort<double>;

Tally run_guided_cohort(const Scene& scene, const GuideView& guide, const Work& work, const Cohort& cohort,
                        Isa isa, WordSource& source, SharedHistogram& histogram) {
    WeightedPlotter plotter(histogram);
    Tally tally{.iterations = u64{cohort.walkers} * work.span * scene.stride()};
    const auto run = [&](const auto& program) {
        GuidedCohort walkers(program, work, cohort, isa, source);
        while (walkers.step(guide)) {
            if (scene.options.plotting != Plotting::off) tally.landed += walkers.plot(guide, plotter);
        }
        tally.iterations -= walkers.stepper().steps_given_up() * scene.stride();
        tally.reseeded = walkers.stepper().reseeded() * scene.stride();
    };
    std::visit(run, scene.program);
    plotter.flush();
    return tally;
}

}  // namespace flambeau::cpu
