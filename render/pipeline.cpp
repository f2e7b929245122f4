#include "render/pipeline.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/cuda/device.h"
#include "base/error.h"
#include "base/stopwatch.h"
#include "base/system.h"
#include "render/cpu/backdrop.h"
#include "render/progress.h"

namespace flambeau {

#if !FLAMBEAU_CUDA
std::unique_ptr<Backend> make_cuda_backend(int /*device*/) {
    throw Error(cuda::find_devices().problem);
}
#endif

namespace {

Image cropped(Image image, int first_row, int rows) {
    const auto above = static_cast<std::ptrdiff_t>(image.row_bytes() * first_row);
    image.bytes.erase(image.bytes.begin(), image.bytes.begin() + above);
    image.height = rows;
    image.bytes.resize(image.row_bytes() * rows);
    return image;
}

}  // namespace

Pipeline::Pipeline(const RenderOptions& given) : options(given) {
    if (given.backend != BackendKind::cpu) {
        try {
            backend_ = make_cuda_backend(given.device);
            options.backend = BackendKind::cuda;
            return;
        } catch (const Error& error) {
            // Naming a second card is asking for CUDA.
            if (given.backend == BackendKind::cuda || given.device != 0)
                throw Error(fmt::format("cannot use the CUDA back end: {}", error.what()));
            fallback_reason_ = error.what();
        }
    }
    backend_ = make_cpu_backend(threads_for(given.threads), given.instructions);
    options.backend = BackendKind::cpu;
}

Plan Pipeline::plan() const {
    Plan plan = backend_->plan();
    const bool is_double = std::holds_alternative<Program<double>>(scene_.program);
    plan.precision = is_double ? Precision::float64 : Precision::float32;
    plan.parts = parts_;
    plan.noise = noise_;
    plan.quality = noise_ != 0 ? frame_.quality : 0;
    plan.is_guided = scene_.guide.has_value();
    plan.boost_bits = scene_.guide ? scene_.guide->guide().boost_bits : 0;
    return plan;
}

void Pipeline::draw(const Partition& partition, const SampleSource& source, const RowSink& deliver,
                    const Progress& progress) {
    const Genome& frame = partition.frame();
    const PixelFormat format = partition.format();
    double done = 0;
    const Poll poll = [&] { report_progress(progress, done); };
    Tally whole;
    for (int index = 0; index < partition.count(); ++index) {
        const Part part = partition.part(index);
        const Part rows = partition.widened(part);
        if (source.fill) start(partition, rows, partition.whole().gutter, source.budget);
        // Otherwise the histogram alone does not say what the picture is.
        is_started_ = partition.count() == 1 && frame.passes == 1 && scene_.instants == 1;
        // The pixels need as much again to be encoded.
        require_memory(scene_.layout, 2 * scene_.layout.pixels() * format.pixel_bytes(), available_memory(),
                       "the machine");
        Image image = blank_image(scene_, format);
        int passes = 0;
        for (int pass = 0; pass < frame.passes; ++pass) {
            if (source.fill) {
                if (iterations_held() != 0) backend_->clear();
                earlier_passes_ = tally_;
                source.fill(index, pass, [&](double share) {
                    done = (index + (pass + share) / frame.passes) / partition.count();
                    return !progress || progress(done);
                });
            } else {
                // A card develops without polling.
                poll();
            }
            if (iterations_held() == 0) continue;
            add_light(frame.tone, frame.passes, poll);
            ++passes;
        }
        ToneMap tone = tone_map_of(frame.tone, format);
        tone.gain = static_cast<float>(frame.passes) / static_cast<float>(passes);
        done = (index + 1.0) / partition.count();
        finish(tone, image.bytes.data(), poll);
        deliver(cropped(std::move(image), part.first - rows.first, part.rows()), passes);
        if (index == 0) {
            whole = tally_;
        } else {
            whole.landed += tally_.landed;
        }
    }
    tally_ = whole;
}

void Pipeline::start(const Partition& partition, Part rows, int gutter, SampleBudget budget) {
    const Stopwatch watch;
    is_started_ = false;
    light_brightness_ = 0;
    scene_ = partition.scene_of(rows, gutter, budget);
    frame_ = partition.frame();
    scene_.backdrop = cpu::paint_backdrop(frame_, rows, threads_for(options.threads));
    mean_weight_ = partition.shot().mean_weight;
    parts_ = partition.count();
    noise_ = partition.options().noise;
    tally_ = earlier_passes_ = {};
    backend_->start(scene_);
    tally_.start_seconds = partition.pilot_seconds() + watch.seconds();
    is_started_ = true;
}

void Pipeline::require_start() const {
    if (!is_started_) throw Error("the renderer has not been started on a genome");
}

void Pipeline::add_samples(const Work& work, const Round& round, const Progress& progress) {
    scene_.options.progress_seconds = progress ? options.progress_seconds : 0;
    const double before =
        static_cast<double>(round.first) / static_cast<double>(std::max<u64>(round.cohorts, 1));
    const Stopwatch watch;
    const double seconds_before = tally_.iterate_seconds;
    const auto tick = [&](u64 done) {
        tally_.iterate_seconds = seconds_before + watch.seconds();
        report_progress(progress,
                        std::min(before + static_cast<double>(done) / iterations_of(scene_, work), 1.0));
    };
    tick(0);
    backend_->iterate(work, round, tally_, tick);
    tally_.card_bytes = backend_->card_bytes();
    tally_.iterate_seconds = seconds_before + watch.seconds();
}

void Pipeline::load_samples(u64 iterations,
                            const std::function<void(int row, std::span<BinSums> sums)>& add_row,
                            const Progress& progress) {
    const Layout& layout = scene_.layout;
    const auto width = static_cast<std::size_t>(layout.width());
    std::vector<BinSums> sums;
    for (int y = 0; y < layout.height(); y += rows_in_a_batch(layout)) {
        report_progress(progress, 1.0 * y / layout.height());
        const auto rows = static_cast<std::size_t>(std::min(rows_in_a_batch(layout), layout.height() - y));
        sums.assign(rows * width, {});
        parallel_for(rows, threads_for(options.threads),
                     [&](std::size_t i) { add_row(y + static_cast<int>(i), {&sums[i * width], width}); });
        backend_->write_sums(layout.index(0, y), sums);
    }
    tally_.iterations += iterations;
}

void Pipeline::discard_samples() {
    backend_->clear();
    tally_ = earlier_passes_;
}

ToneMap Pipeline::tone_map_of(const Tone& tone, PixelFormat format) const {
    ToneMap map = make_tone_map(scene_, tone, format);
    if (!scene_.solid) return map;
    // A solid's colours are finished when it is shaded, and gamma shapes only its edges.
    map.is_solid = true;
    map.inverse_gamma = solid_exposure(tone, 1).alpha_power;
    map.threshold = 0;
    map.vibrancy = 1;
    map.highlight_power = -1;
    std::ranges::fill(map.tint, tone.compositing.levels == LevelRule::rounded ? 255.0F / 256 : 1);
    return map;
}

void Pipeline::add_light(const Tone& tone, int passes, const Poll& poll) {
    const Stopwatch watch;
    const double iterations = mean_weight_ * static_cast<double>(iterations_held());
    const bool adds = earlier_passes_.iterations != 0;
    if (scene_.solid) {
        backend_->shade(solid_exposure(tone, passes), adds, poll);
    } else {
        backend_->resolve(make_density(scene_, frame_, tone.brightness, iterations, passes), adds, poll);
    }
    tally_.density_seconds += watch.seconds();
    tally_.develop_seconds += watch.seconds();
}

void Pipeline::resolve(const Tone& tone, const Poll& poll) {
    require_start();
    light_brightness_ = 0;
    earlier_passes_ = {};
    add_light(tone, 1, poll);
    // Early clip overwrites the light, and a solid's depends on more of the tone than its brightness.
    if (!scene_.options.early_clip && !scene_.solid) light_brightness_ = tone.brightness;
}

void Pipeline::finish(const ToneMap& tone, void* pixels, const Poll& poll) {
    const Stopwatch watch;
    backend_->finish(tone, pixels, poll);
    tally_.develop_seconds += watch.seconds();
}

void Pipeline::finish_for_screen(const Tone& tone, void* pixels, const Poll& poll) {
    ToneMap map = tone_map_of(tone, {});
    map.padded = true;
    if (light_brightness_ != 0) map.gain = static_cast<float>(tone.brightness / light_brightness_);
    finish(map, pixels, poll);
}

Image Pipeline::develop(const Tone& tone, PixelFormat format) {
    require_start();
    Image image = blank_image(scene_, format);
    resolve(tone, {});
    finish(tone_map_of(tone, format), image.bytes.data(), {});
    return image;
}

void Pipeline::develop_for_screen(const Tone& tone, void* pixels, const Progress& progress) {
    const Poll poll = [&] { report_progress(progress, 0); };
    resolve(tone, poll);
    finish_for_screen(tone, pixels, poll);
}

void Pipeline::retone_for_screen(const Tone& tone, void* pixels) {
    require_start();
    if (light_brightness_ == 0) resolve(tone, {});
    finish_for_screen(tone, pixels, {});
}

}  // namespace flambeau
