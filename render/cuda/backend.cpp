#include "render/cuda/backend.h"

#include <fmt/format.h>

#include <tuple>

#include "render/cuda/develop.h"
#include "render/cuda/device_program.h"
#include "render/cuda/engines.h"
#include "render/cuda/schedule.h"
#include "render/cuda/thinning.h"

namespace flambeau {
namespace cuda {
namespace {

// Everything whose size follows the picture's.
struct Planes {
    Buffer<u64> packed, hidden_hits;
    Buffer<Bin> wide;
    Buffer<Light> light, sources, spare;
    Buffer<short> choices;
    Buffer<u8> pixels;

    // Calls `action(buffer, count)` with what each must hold.
    template <class Action>
    void for_each(const Scene& scene, Action action) {
        const u64 bins = scene.layout.bins();
        const u64 blurred = scene.blur_kernels.empty() ? 0 : bins;
        action(packed, bins);
        action(hidden_hits, scene.hides_hits ? bins : 0);
        action(wide, bins);
        action(light, bins);
        const u64 stroked = scene.strokes.empty() ? 0 : bins;
        action(sources, blurred + stroked);
        action(spare, stroked);
        action(choices, blurred);
        action(pixels, scene.layout.pixels() * PixelFormat{16, true}.pixel_bytes());
    }
};

class CudaBackend final : public Backend {
public:
    explicit CudaBackend(Device device)
        : device_(std::move(device)),
          engines_(u64{most_threads} * device_.multiprocessors),
          parked_(u64{most_walkers} * device_.multiprocessors) {}

    void start(const Scene& scene) override {
        select();
        scene_ = &scene;
        kernel_ = choose_kernel(scene);
        allocate();
        std::visit([this](const auto& program) { copy_of(program).upload(program); }, scene.program);
        kernels_.upload(scene.blur_kernels);
        taps_.upload(scene.filter_taps);
        engines_.seed(scene.options.engine, scene.options.seed);
        clear();
    }

    void clear() override {
        select();
        planes_.packed.clear();
        planes_.hidden_hits.clear();
        planes_.wide.clear();
        plotted_ = 0;
        // The next call may come from another thread, and so in another stream.
        cuda::finish("clearing the histogram");
    }

    void iterate(const Work& work, Tally& tally, const std::function<void(u64)>& tick) override {
        select();
        Schedule schedule = make_schedule(*scene_, work, device_);
        factors_.upload(std::vector<u8>(round_up(schedule.thinning.cells, 16U), 1));
        strengths_.resize(schedule.thinning.cells);
        schedule.thinning.factors = factors_.data();
        const u64 cohorts = schedule.cohorts_each * scene_->instants;
        const u64 before = plotted_;
        const auto goal = static_cast<double>(before + work.lives * work.span * scene_->instants);
        u64 mapped_at = 0;
        for (u64 first = 0; first < cohorts; first += schedule.blocks_per_launch) {
            const auto blocks = static_cast<u32>(std::min<u64>(schedule.blocks_per_launch, cohorts - first));
            u64 walkers = 0;
            for (u64 index = first; index < first + blocks; ++index) {
                walkers += Cohort::of(work, index, schedule.cohorts_each, scene_->instants).walkers;
            }
            for (u32 shown = 0; shown < work.span;) {
                if (schedule.thins && plotted_ > 2 * mapped_at) {
                    update_thinning(histogram(), schedule.thinning, {strengths_.data(), totals_.data()},
                                    goal / static_cast<double>(plotted_));
                    mapped_at = plotted_;
                }
                // The histogram grows at most fivefold on one map, so a map of where young walkers were does
                // no harm.
                constexpr u64 first_steps = 400;
                const u64 steps = schedule.thins ? std::max(4 * plotted_ / walkers, first_steps) : work.span;
                const auto until = static_cast<u32>(std::min<u64>(shown + steps, work.span));
                // A step plots the result of the one before.
                run(schedule, work,
                    {first, blocks, shown == 0 ? 0 : work.fuse + 1 + shown, work.fuse + 1 + until}, tally);
                plotted_ += walkers * (until - shown);
                tally.iterations += walkers * (until - shown);
                shown = until;
                tick(plotted_ - before);
            }
        }
    }

    void resolve(const Density& density, bool add, const std::function<void()>& /*poll*/) override {
        select();
        if (!add) planes_.light.clear();
        if (scene_->strokes.empty()) {
            const int reach = scene_->blur_kernels.empty() ? 0 : scene_->blur_kernels.front().reach;
            add_light(histogram(), density,
                      {kernels_.data(), reach, planes_.sources.data(), planes_.choices.data()},
                      planes_.light.data());
        } else {
            add_bilateral_light(histogram(), density, scene_->strokes, planes_.sources.data(),
                                planes_.spare.data(), planes_.light.data());
        }
        cuda::finish("density estimation");
    }

    void finish(const ToneMap& tone, void* pixels, const std::function<void()>& /*poll*/) override {
        select();
        write_pixels(planes_.light.data(), tone, taps_.data(), planes_.pixels.data());
        check(cudaMemcpyAsync(pixels, planes_.pixels.data(), tone.bytes(), cudaMemcpyDefault),
              "fetching the pixels");
        cuda::finish("tone mapping");
    }

    std::string processor() const override { return "cuda, " + device_.name; }

    std::string plan() const override {
        constexpr std::array names{"dealt", "sorted", "general"};
        return fmt::format("{}, {} kernel", processor(), names.at(static_cast<std::size_t>(kernel_)));
    }

private:
    // The current card belongs to the thread, and a renderer may move between threads.
    void select() const { check(cudaSetDevice(device_.ordinal), "selecting the card"); }

    void allocate() {
        u64 bytes = 0;
        bool fits = true;
        planes_.for_each(*scene_, [&]<class T>(const Buffer<T>& buffer, u64 count) {
            bytes += count * sizeof(T);
            fits = fits && count <= buffer.size();
        });
        if (!fits) {
            planes_ = {};
            std::size_t free = 0;
            std::size_t total = 0;
            check(cudaMemGetInfo(&free, &total), "asking for free memory");
            require_memory(scene_->layout, bytes, free, device_.name);
        }
        planes_.for_each(*scene_, [](auto& buffer, u64 count) { buffer.resize(count); });
    }

    template <class Real>
    DeviceProgram<Real>& copy_of(const Program<Real>& /*program*/) {
        return std::get<DeviceProgram<Real>>(programs_);
    }

    HistogramView histogram() const {
        return {planes_.packed.data(), planes_.wide.data(), planes_.hidden_hits.data(),
                static_cast<u32>(scene_->layout.width()), static_cast<u32>(scene_->layout.height())};
    }

    // A part of the lives of a run of cohorts.
    struct Slice {
        u64 first_cohort;
        u32 blocks, first_step, end_step;
    };

    void run(const Schedule& schedule, const Work& work, const Slice& slice, Tally& tally) {
        counters_.clear();
        const Grid grid{slice.blocks, schedule.threads};
        const auto launch_with = [&]<class Real>(const Program<Real>& program) {
            const Launch<Real> launch{
                copy_of(program).view(), histogram(),
                schedule.thinning,       work,
                slice.first_step,        slice.end_step,
                slice.first_cohort,      schedule.cohorts_each,
                scene_->instants,        schedule.slots,
                schedule.shared,         reinterpret_cast<Walker<Real>*>(parked_.data()),
                engines_.data(),         counters_.data()};
            if constexpr (std::is_same_v<Real, float>) {
                if (schedule.kernel == Kernel::dealt) launch_dealt(launch, grid);
                if (schedule.kernel == Kernel::sorted) launch_sorted(launch, grid);
            }
            if (schedule.kernel == Kernel::general) launch_general(launch, grid);
        };
        std::visit(launch_with, scene_->program);
        cuda::finish("iterating");
        const Counters counters = counters_.download()[0];
        tally.landed += counters.landed;
        tally.reseeded += counters.reseeded;
    }

    Device device_;
    const Scene* scene_ = nullptr;
    Kernel kernel_ = Kernel::dealt;
    Engines engines_;
    Buffer<Walker<double>> parked_;  // Or the smaller kind.
    Planes planes_;
    u64 plotted_ = 0;  // Iterations in the histogram.
    Buffer<u8> factors_;
    Buffer<float> strengths_;
    Buffer<ThinningTotals> totals_{1};
    std::tuple<DeviceProgram<float>, DeviceProgram<double>> programs_;
    Buffer<BlurKernel> kernels_;
    Buffer<float> taps_;
    Buffer<Counters> counters_{1};
};

}  // namespace

std::unique_ptr<Backend> make_backend(const Device& device) {
    return std::make_unique<CudaBackend>(device);
}

}  // namespace cuda

std::unique_ptr<Backend> make_cuda_backend(int device) {
    return cuda::make_backend(cuda::use_device(device));
}

}  // namespace flambeau
