#include "render/cuda/backend.h"

#include <tuple>

#include "base/stopwatch.h"
#include "base/system.h"
#include "render/cuda/develop.h"
#include "render/cuda/device_program.h"
#include "render/cuda/engines.h"
#include "render/cuda/guided_walk.h"
#include "render/cuda/kernel_choice.h"
#include "render/cuda/kernels.h"
#include "render/cuda/pacer.h"
#include "render/cuda/planes.h"
#include "render/cuda/solid_planes.h"
#include "render/cuda/specialise.h"
#include "render/cuda/thinning.h"

namespace flambeau {
namespace cuda {
namespace {

u64 free_on_card() {
    std::size_t free = 0;
    std::size_t total = 0;
    check(cudaMemGetInfo(&free, &total), "asking for free memory");
    return free;
}

u64 solid_bytes(const Scene& scene) {
    return scene.solid ? scene.solid->bytes_for(scene.layout) : 0;
}

class CudaBackend final : public Backend {
public:
    explicit CudaBackend(Device device)
        : device_(std::move(device)),
          engines_(u64{most_threads} * device_.multiprocessors),
          guided_(device_.multiprocessors),
          saved_walkers_(u64{saved_walker_bytes} * device_.multiprocessors) {}

    void start(const Scene& scene) override {
        select();
        scene_ = &scene;
        specialised_ = specialise();
        kernel_ = choose_kernel(scene, specialised_ != nullptr);
        guided_.start(scene);
        allocate();
        if (scene.solid) solid_.start(*scene.solid, scene.layout, histogram(), planes_.light.data());
        std::visit(
            [this](const auto& program) {
                copy_of(program).upload(program, kernel_.binding == KernelBinding::linked);
            },
            scene.program);
        kernels_.upload(scene.blur_kernels);
        curves_.upload(scene.curves);
        mixer_.upload(scene.mixer);
        backdrop_.upload(scene.backdrop);
        taps_.upload(scene.filter_taps);
        engines_.seed(scene.options.engine, scene.options.seed);
        clear();
    }

    void clear() override {
        select();
        planes_.packed.clear();
        planes_.extra.clear();
        planes_.wide.clear();
        solid_.clear();
        plotted_ = 0;
        // The next call may come from another thread, and so in another stream.
        cuda::finish("clearing the histogram");
    }

    // A round begins with new generators and a new thinning map, so where it ends may depend on counts alone.
    // Rounds grow with the job, so that a deadline is never missed by much of it. Only a still is saved.
    Round plan_round(const Work& work, u64 first, bool /*may_stop*/) const override {
        if (scene_->guide) return guided_.plan_round(work, first);
        const Schedule schedule = make_schedule(*scene_, work, device_, kernel_);
        const u64 cohorts = schedule.cohorts_each * scene_->instants;
        const u64 wave = schedule.blocks_per_launch;
        if (scene_->instants > 1) return {first, cohorts, cohorts};
        // A map is made from the whole histogram. Where that would take over 1% of a round, rounds double.
        constexpr u64 iterations_a_bin = 400;
        constexpr u64 most_waves = 28;
        const u64 done = first / wave;
        const u64 for_a_map = divide_up(iterations_a_bin * scene_->layout.bins(),
                                        divide_up(work.lives, cohorts) * work.span * wave);
        const u64 length = wave * std::min(std::max(done / 4, std::min(done + 1, for_a_map)), most_waves);
        return {first, std::min(first + length, cohorts), cohorts};
    }

    void reseed(u64 seed, const Round& round, u64 iterations) override {
        select();
        engines_.seed(scene_->options.engine, round.first == 0 ? seed : rng::derive_seed(seed, round.first));
        plotted_ = iterations;
    }

    void iterate(const Work& work, const Round& round, Tally& tally,
                 const std::function<void(u64)>& tick) override {
        select();
        if (scene_->guide) {
            const auto walk = [&](const auto& program) {
                guided_.iterate(copy_of(program).view(), histogram(), engines_.data(), work, round, tally,
                                tick);
            };
            std::visit(walk, scene_->program);
            return;
        }
        const Schedule schedule = with_buffers(make_schedule(*scene_, work, device_, kernel_));
        Pacer pacer(schedule, scene_->options.progress_seconds);
        if (round.first != 0) pacer.expect(logged_share_);
        const u64 all_cohorts = schedule.cohorts_each * scene_->instants;
        const u64 cohorts = std::min(round.end, all_cohorts);
        const u64 before = plotted_;
        const auto goal =
            static_cast<float>(static_cast<double>(before) +
                               iterations_of(*scene_, work) * static_cast<double>(all_cohorts - round.first) /
                                   static_cast<double>(all_cohorts));
        const u32 life = work.fuse + work.span;
        // A launch may end before a long fuse does.
        const auto shown_by = [&](u32 step) { return std::max(step, work.fuse) - work.fuse; };
        u64 mapped_at = 0;
        for (u64 first = round.first; first < cohorts; first += schedule.blocks_per_launch) {
            const auto blocks = static_cast<u32>(std::min<u64>(schedule.blocks_per_launch, cohorts - first));
            u64 walkers = 0;
            for (u64 index = first; index < first + blocks; ++index)
                walkers += Cohort::of(work, index, schedule.cohorts_each, scene_->instants).walkers;
            for (u32 begin = 0, until = 0; begin < life;) {
                if (begin == until) {
                    if (schedule.thins && plotted_ > 2 * mapped_at) {
                        update_thinning(histogram(), schedule.target.thinning, scene_->noise,
                                        {static_cast<float>(plotted_), goal}, forecasts_.data());
                        mapped_at = plotted_;
                    }
                    const u32 left = work.span - shown_by(begin);
                    until = life - left + (schedule.thins ? steps_on_one_map(walkers, left) : left);
                }
                const u32 end = pacer.end_of(begin, until, walkers);
                const Stopwatch watch;
                const Counters counters = launch_slice(schedule, work, {first, blocks, begin, end});
                pacer.time(end - begin, watch.seconds());
                const u64 iterations = walkers * (shown_by(end) - shown_by(begin));
                if (iterations != 0) logged_share_ = pacer.learn(counters.pages, iterations);
                tally.landed += counters.landed + counters.logged_hits / 255;
                tally.reseeded += counters.reseeded;
                tally.iterations += iterations;
                plotted_ += iterations;
                begin = end;
                tick(plotted_ - before);
            }
        }
    }

    void resolve(const Density& given, bool add, const std::function<void()>& /*poll*/) override {
        select();
        Density density = given;
        if (given.alteration.mixer != nullptr) density.alteration.mixer = mixer_.data();
        if (!add) planes_.light.clear();
        const bool is_weighted = scene_->guide.has_value();
        const float share = scene_->bilateral_share;
        if (share < 1) {
            const int reach = scene_->blur_kernels.empty() ? 0 : scene_->blur_kernels.front().reach;
            add_light({histogram(), is_weighted}, density.scaled(1 - share),
                      {kernels_.data(), reach, planes_.sources.data(), planes_.choices.data()},
                      planes_.light.data());
        }
        if (share > 0) {
            add_bilateral_light({histogram(), is_weighted}, density.scaled(share), scene_->line_blurs,
                                planes_.sources.data(), planes_.spare.data(), planes_.light.data());
        }
        cuda::finish("density estimation");
    }

    void shade(const solid::Exposure& exposure, bool add, const std::function<void()>& /*poll*/) override {
        select();
        if (!add) planes_.light.clear();
        solid_.shade(exposure);
        cuda::finish("shading");
    }

    void finish(const ToneMap& tone, void* pixels, const std::function<void()>& /*poll*/) override {
        select();
        ToneMap on_card = tone;
        if (tone.curves != nullptr) on_card.curves = curves_.data();
        if (tone.late_background.backdrop != nullptr) on_card.late_background.backdrop = backdrop_.data();
        planes_.pixels.resize(std::max<u64>(planes_.pixels.size(), tone.bytes()));
        write_pixels(planes_.light.data(), on_card, taps_.data(), planes_.pixels.data());
        check(cudaMemcpyAsync(pixels, planes_.pixels.data(), tone.bytes(), cudaMemcpyDefault),
              "fetching the pixels");
        cuda::finish("tone mapping");
    }

    void read_sums(u64 first, std::span<BinSums> sums) override {
        select();
        planes_.read_sums(first, sums);
    }

    void write_sums(u64 first, std::span<const BinSums> sums) override {
        select();
        planes_.write_sums(first, sums);
    }

    u64 trial_iterations() const override { return scene_->stride() * device_.multiprocessors << 19; }

    Memory needs(const Scene& scene) const override {
        // Each block needs memory for its spills, and for the page of the log that it has open.
        constexpr u64 block_bytes = 768U << 10;
        return {0, Planes::bytes_for(scene) + solid_bytes(scene) + guided_.bytes_for(scene) +
                       block_bytes * device_.multiprocessors};
    }

    // CUDA does not say what its context takes. Most is code, and a stack for each thread that can be
    // resident.
    Memory overhead() const override {
        return {256U << 20, (256U << 20) + u64{2560U << 10} * device_.multiprocessors};
    }

    Memory free_memory() override {
        select();
        return {available_memory(), free_on_card() + card_bytes()};
    }

    u64 card_bytes() const override {
        return plane_bytes_ + records_.allocated_bytes() + spills_.allocated_bytes() +
               saved_walkers_.allocated_bytes() + guided_.bytes() + solid_.bytes();
    }

    Plan plan() const override {
        return {{.backend = BackendKind::cuda, .card = device_.name}, kernel_.binding, kernel_.is_dealt};
    }

private:
    // The current card belongs to the thread, and a renderer may move between threads.
    void select() const { check(cudaSetDevice(device_.ordinal), "selecting the card"); }

    LoadedKernel specialise() {
        const KernelChoice choice = scene_->options.kernel;
        if (choice == KernelChoice::prebuilt || scene_->guide ||
            (choice == KernelChoice::automatic && !repays_specialising(*scene_, device_)))
            return nullptr;
        return specialiser_.kernel_for(*scene_, choice != KernelChoice::when_ready);
    }

    // The histogram grows at most fivefold on one map, so a map of where young walkers were does no harm.
    u32 steps_on_one_map(u64 walkers, u32 left) const {
        constexpr u64 first_steps = 400;
        return static_cast<u32>(std::min<u64>(std::max(4 * plotted_ / walkers, first_steps), left));
    }

    void allocate() {
        // Under a limit, nothing may be left over from a larger scene or a larger log.
        const u64 bytes = Planes::bytes_for(*scene_);
        const bool is_alike = bytes == plane_bytes_ && scene_->spare_bytes == spare_bytes_;
        if (!planes_.can_hold(*scene_) || (scene_->spare_bytes != no_limit && !is_alike)) {
            planes_ = {};
            records_ = {};
            solid_ = {};
            plane_bytes_ = 0;
            require_memory(scene_->layout, bytes + solid_bytes(*scene_), free_on_card(), device_.name);
        }
        if (!scene_->solid) solid_ = {};
        planes_.resize_for(*scene_);
        plane_bytes_ = bytes;
        spare_bytes_ = scene_->spare_bytes;
    }

    template <class Real>
    DeviceProgram<Real>& copy_of(const Program<Real>& /*program*/) {
        return std::get<DeviceProgram<Real>>(programs_);
    }

    HistogramView histogram() const {
        return {planes_.packed.data(), planes_.wide.data(), planes_.extra.data(),
                static_cast<u32>(scene_->layout.width()), static_cast<u32>(scene_->layout.height())};
    }

    // The range of steps that one launch takes, for consecutive cohorts.
    struct Slice {
        u64 first_cohort;
        u32 blocks, first_step, end_step;
    };

    // Allocates the buffers that the schedule needs, and returns it with their pointers.
    Schedule with_buffers(Schedule schedule) {
        Target& target = schedule.target;
        target.histogram = histogram();
        target.surface = solid_.surface();
        if (target.surface != nullptr) target.log.capacity = 0;
        chances_.upload(unthinned(target.thinning));
        forecasts_.resize(target.thinning.cells());
        target.thinning.chances = chances_.data();
        spills_.resize(u64{target.spills_each} * (schedule.threads / warp_size) * schedule.blocks_per_launch);
        target.spills = spills_.data();
        target.counters = counters_.data();
        palettes_.resize(target.log.capacity);
        try {
            records_.resize(u64{target.log.capacity} * target.log.tiling.page_records());
        } catch (const CudaError&) {
            // Without a log, the same samples are added directly.
            target.log.capacity = 0;
        }
        target.log.records = records_.data();
        target.log.palettes = palettes_.data();
        return schedule;
    }

    template <class Real>
    const void* kernel() const {
        if (specialised_) return specialised_.get();
        if (kernel_.binding == KernelBinding::linked) return linked_kernel<Real>(kernel_);
        return kernel_.is_dealt ? inlined_dealt_kernel() : inlined_sorted_kernel();
    }

    // Bytes of all ones are NaN in either precision.
    void clear_memories(u64 bytes) {
        if (bytes == 0) return;
        memories_.resize(bytes);
        check(cudaMemsetAsync(memories_.data(), 0xff, bytes), "clearing the variations' memories");
    }

    Counters launch_slice(const Schedule& schedule, const Work& work, const Slice& slice) {
        counters_.clear();
        const auto launch_with = [&]<class Real>(const Program<Real>& program) {
            CodeView<Real> view = copy_of(program).view();
            view.memories_each = program.memories * variations::memory_size;
            if (slice.first_step == 0)
                clear_memories(sizeof(Real) * view.memories_each * walkers_per_thread<Real> * walk_threads *
                               slice.blocks);
            view.memories = reinterpret_cast<Real*>(memories_.data());
            launch(kernel<Real>(), {slice.blocks, schedule.threads, schedule.shared.end},
                   Launch<Real>{view, schedule.target, work, slice.first_step, slice.end_step,
                                slice.first_cohort, schedule.cohorts_each, scene_->instants, schedule.slots,
                                schedule.plane_bytes, schedule.sorting,
                                scene_->options.plotting != Plotting::off, schedule.shared,
                                saved_walkers_.data(), engines_.data()});
            if (schedule.target.log.capacity == 0) return;
            if (schedule.target.log.tiling.is_by_rows) {
                sum_row_tiles(schedule.target, view.shades, device_);
            } else {
                sum_tiles(schedule.target, {view.shades, schedule.palette.count, schedule.palette.copies,
                                            schedule.palette.is_translucent});
            }
        };
        std::visit(launch_with, scene_->program);
        cuda::finish("iterating");
        return counters_.download()[0];
    }

    Device device_;
    const Scene* scene_ = nullptr;
    Kernel kernel_;
    Specialiser specialiser_{device_};
    LoadedKernel specialised_;
    Engines engines_;
    GuidedWalk guided_;
    Buffer<Spill> spills_;
    Buffer<Record> records_;
    Buffer<PagePalette> palettes_;
    Buffer<u8> saved_walkers_;
    Buffer<u8> memories_;
    Planes planes_;
    SolidPlanes solid_;
    u64 plane_bytes_ = 0, spare_bytes_ = no_limit;
    u64 plotted_ = 0;          // The iterations in the histogram.
    double logged_share_ = 1;  // The next round of the same work begins with this forecast.
    Buffer<u8> chances_;
    Buffer<CellForecast> forecasts_;
    std::tuple<DeviceProgram<float>, DeviceProgram<double>> programs_;
    Buffer<BlurKernel> kernels_;
    Buffer<float> taps_, curves_, backdrop_, mixer_;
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
