#include "render/backend.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/system.h"
#include "render/cpu/cohort.h"
#include "render/cpu/develop.h"

namespace flambeau {
namespace cpu {
namespace {

// The split into cohorts decides which random numbers a walker gets, so the thread count has no part in it.
u64 cohorts_for_each_instant(const Work& work) {
    constexpr u64 most_walkers = 512;   // They stay in the first-level cache.
    constexpr u64 fewest_walkers = 64;  // Each xform still gets a batch.
    constexpr u64 enough_cohorts = 64;  // Every core gets some.
    return std::max(divide_up(work.lives, most_walkers),
                    std::min(divide_up(work.lives, fewest_walkers), enough_cohorts));
}

class CpuBackend final : public Backend {
public:
    explicit CpuBackend(int threads) : threads_(threads) {}

    void start(const Scene& scene) override {
        histogram_.bins = {};
        histogram_.hidden_hits = {};
        light_ = {};
        const Layout& layout = scene.layout;
        const u64 hidden_bins = scene.hides_hits ? layout.bins() : 0;
        // Pages are not counted as used until they are touched, so the image and its encoding count here too.
        const u64 planes = scene.strokes.empty() ? 1 : 3;
        const u64 bytes = layout.bins() * (sizeof(Bin) + planes * sizeof(Light)) + hidden_bins * sizeof(u64) +
                          layout.pixels() * 16;
        require_memory(layout, bytes, available_memory(), "the machine");
        histogram_.bins = Pages<Bin>(layout.bins());
        histogram_.hidden_hits = Pages<u64>(hidden_bins);
        light_ = Pages<Light>(layout.bins());
        scene_ = &scene;
        sources_used_ = 0;
        has_light_ = false;
    }

    void clear() override {
        histogram_.bins.clear();
        histogram_.hidden_hits.clear();
    }

    void iterate(const Work& work, Tally& tally, const std::function<void(u64)>& tick) override {
        const u64 each = cohorts_for_each_instant(work);
        const u64 first_source = std::exchange(sources_used_, sources_used_ + each * scene_->instants);
        std::mutex mutex;
        u64 done = 0;
        const auto walk = [&](std::size_t index) {
            const auto source =
                make_word_source(scene_->options.engine, scene_->options.seed, first_source + index);
            const Tally counts = run_cohort(*scene_, work, Cohort::of(work, index, each, scene_->instants),
                                            isa_, *source, histogram_);
            const std::scoped_lock lock(mutex);
            done += counts.iterations;
            tally.iterations += counts.iterations;
            tally.landed += counts.landed;
            tally.reseeded += counts.reseeded;
        };
        parallel_for(each * scene_->instants, threads_, walk, [&] {
            const std::scoped_lock lock(mutex);
            tick(done);
        });
    }

    void resolve(const Density& density, bool add, const std::function<void()>& poll) override {
        if (!add && has_light_) light_.clear();
        has_light_ = true;
        add_light(histogram_, density, *scene_, light_.data(), {isa_, threads_, poll});
    }

    void finish(const ToneMap& tone, void* pixels, const std::function<void()>& poll) override {
        write_pixels(light_.data(), tone, scene_->filter_taps, pixels, {isa_, threads_, poll});
    }

    std::string processor() const override { return fmt::format("cpu, {}", name_of(isa_)); }

private:
    int threads_;
    Isa isa_ = best_isa();
    const Scene* scene_ = nullptr;
    Histogram histogram_;
    Pages<Light> light_;
    u64 sources_used_ = 0;
    bool has_light_ = false;
};

}  // namespace
}  // namespace cpu

std::unique_ptr<Backend> make_cpu_backend(int threads) {
    return std::make_unique<cpu::CpuBackend>(threads);
}

}  // namespace flambeau
