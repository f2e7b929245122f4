#include "render/renderer.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/cuda/device.h"
#include "base/error.h"
#include "base/stopwatch.h"
#include "base/system.h"
#include "render/backend.h"

namespace flambeau {

#if !FLAMBEAU_CUDA
std::unique_ptr<Backend> make_cuda_backend(int /*device*/) {
    throw Error(cuda::find_devices().problem);
}
#endif

struct Renderer::State {
    RenderOptions options;
    std::string fallback_reason;
    Scene scene;
    std::unique_ptr<Backend> backend;
    Genome genome;
    Tally tally;
    bool is_started = false;
    double mean_weight = 1;       // Of the shutter.
    double light_brightness = 0;  // Of the light, if that can be used again. Otherwise zero.

    void start(const Genome& frame, std::span<const Genome> instants, double shutter_weight) {
        is_started = false;
        mean_weight = shutter_weight;
        light_brightness = 0;
        const Stopwatch watch;
        scene = make_scene(frame, instants, options);
        genome = frame;
        tally = {};
        backend->start(scene);
        tally.start_seconds = watch.seconds();
        is_started = true;
    }

    void require_start() const {
        if (!is_started) throw Error("the renderer has not been started on a genome");
    }

    void iterate(double iterations, u32 life, const Progress& progress) {
        require_start();
        scene.options.progress_seconds = progress ? options.progress_seconds : 0;
        const Work work = make_work(scene, iterations, life);
        const auto total = static_cast<double>(work.lives * work.span * scene.instants);
        const Stopwatch watch;
        const double seconds_before = tally.iterate_seconds;
        const auto tick = [&](u64 done) {
            tally.iterate_seconds = seconds_before + watch.seconds();
            if (progress && !progress(static_cast<double>(done) / total)) throw Cancelled();
        };
        tick(0);
        backend->iterate(work, tally, tick);
        tally.card_bytes = backend->card_bytes();
        tally.iterate_seconds = seconds_before + watch.seconds();
    }

    void finish_for_screen(const Tone& tone, void* pixels, const std::function<void()>& poll = {}) const {
        ToneMap map = make_tone_map(scene, tone, {});
        map.padded = true;
        if (light_brightness != 0) map.gain = static_cast<float>(tone.brightness / light_brightness);
        backend->finish(map, pixels, poll);
    }

    void add_light(const Density& density, bool add, const std::function<void()>& poll) {
        const Stopwatch watch;
        backend->resolve(density, add, poll);
        tally.density_seconds += watch.seconds();
    }

    void resolve(double brightness, const std::function<void()>& poll = {}) {
        light_brightness = 0;
        add_light(
            make_density(scene, genome, brightness, mean_weight * static_cast<double>(tally.iterations), 1),
            false, poll);
        if (!options.early_clip) light_brightness = brightness;
    }

    template <class Action>
    void develop_step(Action action) {
        const Stopwatch watch;
        action();
        tally.develop_seconds += watch.seconds();
    }
};

Renderer::Renderer(const RenderOptions& options) : state_(std::make_unique<State>()) {
    state_->options = options;
    if (options.backend != BackendKind::cpu) {
        try {
            state_->backend = make_cuda_backend(options.device);
            state_->options.backend = BackendKind::cuda;
            return;
        } catch (const Error& error) {
            // Naming a second card is asking for CUDA.
            if (options.backend == BackendKind::cuda || options.device != 0) {
                throw Error(fmt::format("cannot use the CUDA back end: {}", error.what()));
            }
            state_->fallback_reason = error.what();
        }
    }
    state_->backend = make_cpu_backend(threads_for(options.threads), options.instructions);
    state_->options.backend = BackendKind::cpu;
}

Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::start(const Genome& genome) {
    start(std::span(&genome, 1));
}

void Renderer::start(std::span<const Genome> instants) {
    if (instants.empty()) throw Error("there is no genome to draw");
    state_->start(instants.front(), instants, 1);
}

void Renderer::start(const Shot& shot) {
    state_->start(shot.frame, shot.instants, shot.mean_weight);
}

void Renderer::set_seed(u64 seed) {
    state_->options.seed = seed;
}

void Renderer::set_kernel(KernelChoice kernel) {
    state_->options.kernel = kernel;
}

void Renderer::set_precision(Precision precision) {
    state_->options.precision = precision;
}

void Renderer::add_samples(double iterations, const Progress& progress) {
    state_->iterate(iterations, longest_life, progress);
}

void Renderer::add_rough_samples(double iterations) {
    state_->iterate(iterations, longest_life / 10, {});
}

Image Renderer::develop(const Tone& tone, PixelFormat format) {
    State& state = *state_;
    state.require_start();
    Image image = blank_image(state.scene, format);
    state.develop_step([&] {
        state.resolve(tone.brightness);
        state.backend->finish(make_tone_map(state.scene, tone, format), image.bytes.data(), {});
    });
    return image;
}

void Renderer::develop_for_screen(const Tone& tone, void* pixels, const Progress& progress) {
    State& state = *state_;
    state.require_start();
    const auto poll = [&] {
        if (progress && !progress(0)) throw Cancelled();
    };
    state.develop_step([&] {
        state.resolve(tone.brightness, poll);
        state.finish_for_screen(tone, pixels, poll);
    });
}

void Renderer::retone_for_screen(const Tone& tone, void* pixels) {
    State& state = *state_;
    state.require_start();
    state.develop_step([&] {
        if (state.light_brightness == 0) state.resolve(tone.brightness);
        state.finish_for_screen(tone, pixels);
    });
}

Image Renderer::render(const Genome& genome, PixelFormat format, const Progress& progress) {
    return render(Shot{genome, {genome}}, format, progress);
}

Image Renderer::render(const Shot& shot, PixelFormat format, const Progress& progress) {
    State& state = *state_;
    const Genome& genome = shot.frame;
    start(shot);
    // The pixels, and as much again to encode them.
    require_memory(state.scene.layout, 2 * state.scene.layout.pixels() * format.pixel_bytes(),
                   available_memory(), "the machine");
    Image image = blank_image(state.scene, format);
    for (int pass = 0; pass < genome.passes; ++pass) {
        if (pass > 0) state.backend->clear();
        const u64 before = state.tally.iterations;
        add_samples(genome.iterations() / genome.passes,
                    [&](double done) { return !progress || progress((pass + done) / genome.passes); });
        const Density density = make_density(
            state.scene, genome, genome.tone.brightness,
            shot.mean_weight * static_cast<double>(state.tally.iterations - before), genome.passes);
        const auto poll = [&] {
            if (progress && !progress((pass + 1.0) / genome.passes)) throw Cancelled();
        };
        state.develop_step([&] { state.add_light(density, pass > 0, poll); });
    }
    state.develop_step([&] {
        state.backend->finish(make_tone_map(state.scene, genome.tone, format), image.bytes.data(), [&] {
            if (progress && !progress(1)) throw Cancelled();
        });
    });
    // Otherwise the histogram alone does not say what the picture is.
    state.is_started = genome.passes == 1 && shot.instants.size() == 1;
    return image;
}

const Tally& Renderer::tally() const {
    return state_->tally;
}

BackendKind Renderer::backend() const {
    return state_->options.backend;
}

const std::string& Renderer::fallback_reason() const {
    return state_->fallback_reason;
}

std::string Renderer::processor() const {
    return state_->backend->processor();
}

std::string Renderer::plan() const {
    return plan_of(*state_->backend, state_->scene);
}

std::pair<Backend&, const RenderOptions&> Renderer::lend() {
    state_->is_started = false;
    return {*state_->backend, state_->options};
}

std::string explain_emptiness(const Genome& genome, const Tally& tally) {
    const auto share = [&](u64 count) {
        return static_cast<double>(count) / static_cast<double>(std::max<u64>(tally.iterations, 1));
    };
    // A diverging point is reseeded in view, so some samples land however fast it leaves.
    const bool diverges = share(tally.reseeded) > 1e-3 && share(tally.landed) < 0.1;
    const double least = genome.game.opacity == OpacityRule::curved ? 0.19 : 1e-4;
    const bool is_hidden = std::ranges::all_of(
        genome.xforms, [&](const Xform& xform) { return xform.weight == 0 || xform.opacity < least; });
    const double pixels = static_cast<double>(genome.camera.size[0]) * genome.camera.size[1];
    const bool is_missed = share(tally.landed) < 1e-3 && static_cast<double>(tally.landed) < pixels;
    std::string cause;
    if (is_hidden) return "no samples landed in the picture: every xform's opacity is too low to show";
    if (diverges) {
        cause = fmt::format("the flame diverges ({:.2g}% of its steps fly off to infinity)",
                            100 * share(tally.reseeded));
    } else if (is_missed) {
        cause = "the flame lies outside the view (check center, scale and zoom)";
    } else {
        return {};
    }
    return fmt::format("{}: only {} of {} samples ({:.2g}%) landed in the picture", cause, tally.landed,
                       tally.iterations, 100 * share(tally.landed));
}

}  // namespace flambeau
