#include "render/backend.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "base/error.h"
#include "base/system.h"
#include "render/cpu/cohort.h"
#include "render/cpu/develop.h"
#include "render/cpu/guided_cohort.h"
#include "render/cpu/isa_option.h"
#include "render/cpu/solid_planes.h"
#include "render/cpu/thread_histograms.h"

namespace flambeau {
namespace cpu {
namespace {

// The split into cohorts decides which random numbers a walker gets, so the thread count must not affect it.
u64 cohorts_for_each_instant(const Work& work, const Scene& scene) {
    const u64 instants = scene.instants;
    const u64 with_secondaries = scene.guide ? 4 : 1;
    const u64 fewest_walkers = 64 / with_secondaries;  // With this many, each xform still gets a batch.
    const u64 good_walkers = 384 / with_secondaries;   // With this many, batches are long enough.
    const u64 most_walkers = 768 / with_secondaries;   // This many stay in the first-level cache.
    // A power of two keeps most numbers of cores busy to the end.
    const u64 in_all =
        std::clamp<u64>(std::bit_ceil(divide_up(work.lives * instants, good_walkers)), 32, 256);
    return std::max(divide_up(work.lives, most_walkers),
                    std::min(divide_up(work.lives, fewest_walkers), divide_up(in_all, instants)));
}

Isa usable_isa(InstructionSet wanted) {
    const Isa isa = isa_of(wanted);
    if (!processor_has(isa)) throw Error(fmt::format("this processor has no {}", name_of(wanted)));
    if (!is_built(isa)) throw Error(fmt::format("this program was built without {}", name_of(wanted)));
    return isa;
}

class CpuBackend final : public Backend {
public:
    CpuBackend(int threads, Isa isa) : threads_(threads), isa_(isa) {}

    void start(const Scene& scene) override {
        const u64 free = free_memory().host;
        const Layout& layout = scene.layout;
        // Pages are not counted as used until they are touched, so the image and its encoding count here too.
        require_memory(layout, needs(scene).host + 2 * layout.pixels() * scene.pixel_bytes, free,
                       "the machine");
        histograms_ = std::make_unique<ThreadHistograms>(layout, scene.has_extra_sums());
        light_ = Pages<Light>(layout.bins());
        if (scene.solid)
            solid_ = std::make_unique<SolidPlanes>(scene, histograms_->first_copy(), light_.data());
        scene_ = &scene;
        reseed(scene.options.seed, {}, 0);
        has_light_ = false;
    }

    // Each cohort has its own generators, so a round may end anywhere. A signal waits for it to end.
    Round plan_round(const Work& work, u64 first, bool may_stop) const override {
        const u64 cohorts = cohorts_for_each_instant(work, *scene_) * scene_->instants;
        const auto threads = static_cast<u64>(threads_);
        const u64 length = may_stop ? threads * std::clamp<u64>(first / threads / 8, 1, 8) : cohorts;
        return {first, std::min(first + length, cohorts), cohorts};
    }

    void reseed(u64 seed, const Round& /*round*/, u64 iterations) override {
        seed_ = seed;
        sources_used_ = 0;
        earlier_ = iterations;
    }

    void read_sums(u64 first, std::span<BinSums> sums) override {
        copy_sums(histograms_->merged(threads_), first, sums);
    }

    void write_sums(u64 first, std::span<const BinSums> sums) override {
        set_sums(histograms_->merged(threads_), first, sums);
    }

    u64 trial_iterations() const override { return scene_->stride() << 16; }

    Memory needs(const Scene& scene) const override {
        const u64 planes = scene.line_blurs.empty() ? 1 : 3;
        return {ThreadHistograms::bytes_for(scene.layout, scene.has_extra_sums()) +
                scene.layout.bins() * planes * sizeof(Light) +
                (scene.solid ? scene.solid->bytes_for(scene.layout) : 0)};
    }

    // The overhead includes the unused ends of huge pages.
    Memory overhead() const override { return {24U << 20}; }

    Memory free_memory() override {
        solid_.reset();
        histograms_.reset();
        light_ = {};
        return {available_memory()};
    }

    void clear() override {
        histograms_->clear();
        if (solid_) solid_->clear();
    }

    void iterate(const Work& work, const Round& round, Tally& tally,
                 const std::function<void(u64)>& tick) override {
        const u64 each = cohorts_for_each_instant(work, *scene_);
        const u64 first_source = std::exchange(sources_used_, sources_used_ + each * scene_->instants);
        const bool is_plain = scene_->options.plotting == Plotting::plain;
        // Guided samples and a solid's go to the wide sums, of which there are no copies.
        histograms_->prepare(threads_,
                             is_plain || scene_->guide || solid_
                                 ? 0
                                 : std::max(earlier_, work.lives * work.span * scene_->instants),
                             scene_->spare_bytes);
        SharedHistogram shared{histograms_->first_copy()};
        std::mutex mutex;
        u64 done = 0;
        const auto walk = [&](std::size_t in_round) {
            const u64 index = round.first + in_round;
            const auto source = make_word_source(scene_->options.engine, seed_, first_source + index);
            const ThreadHistograms::CopyInUse copy(*histograms_);
            const Cohort cohort = Cohort::of(work, index, each, scene_->instants);
            const Tally counts =
                scene_->guide
                    ? run_guided_cohort(*scene_, scene_->guide->view(), work, cohort, isa_, *source, shared)
                    : run_cohort(
                          *scene_, work, cohort, isa_, *source,
                          {copy.sums(), copy.is_shared() || is_plain, solid_ ? &solid_->surface() : nullptr});
            const std::scoped_lock lock(mutex);
            done += counts.iterations;
            tally.iterations += counts.iterations;
            tally.landed += counts.landed;
            tally.reseeded += counts.reseeded;
        };
        parallel_for(std::min(round.end, each * scene_->instants) - round.first, threads_, walk, [&] {
            const std::scoped_lock lock(mutex);
            tick(done);
        });
    }

    void resolve(const Density& density, bool add, const std::function<void()>& poll) override {
        if (!add && has_light_) light_.clear();
        has_light_ = true;
        add_light(histograms_->merged(threads_), density, *scene_, light_.data(), {isa_, threads_, poll});
    }

    void shade(const solid::Exposure& exposure, bool add, const std::function<void()>& poll) override {
        if (!add && has_light_) light_.clear();
        has_light_ = true;
        solid_->shade(exposure, {isa_, threads_, poll});
    }

    void finish(const ToneMap& tone, void* pixels, const std::function<void()>& poll) override {
        write_pixels(light_.data(), tone, scene_->filter_taps, pixels, {isa_, threads_, poll});
    }

    Plan plan() const override { return {{BackendKind::cpu, instruction_set_of(isa_)}}; }

private:
    int threads_;
    Isa isa_;
    const Scene* scene_ = nullptr;
    std::unique_ptr<ThreadHistograms> histograms_;
    Pages<Light> light_;
    std::unique_ptr<SolidPlanes> solid_;
    u64 seed_ = 0;
    u64 sources_used_ = 0;
    // The iterations before the last seeding. A long job repays more copies than one round would.
    u64 earlier_ = 0;
    bool has_light_ = false;
};

}  // namespace
}  // namespace cpu

std::unique_ptr<Backend> make_cpu_backend(int threads, InstructionSet instructions) {
    return std::make_unique<cpu::CpuBackend>(threads, cpu::usable_isa(instructions));
}

}  // namespace flambeau
