#include "app/viewer/model/preview_renderer.h"

#include <algorithm>
#include <cmath>
#include <thread>

#include "app/viewer/model/preview_pilots.h"
#include "base/cuda/error.h"
#include "genome/parameter_curves.h"
#include "render/program/guide.h"

namespace flambeau::viewer {
namespace {

// How a back end's time is best spent.
struct Tuning {
    double first_seconds;     // The time for the first picture after an edit.
    double slice_seconds;     // The time for each batch of samples, which an edit may wait out.
    double least_iterations;  // Fewer iterations would be no faster.
    double draft_quality;     // Below this, a smaller picture looks better.
    double most_fps;          // More frames would cost too much of each one's quality.
    int live_instants;        // A divisor of most cards' multiprocessors.
    int live_threads;         // Frames in progress at once, each of which fills the others' gaps.
};

constexpr Tuning on_cpu{0.045, 0.1, 1e5, 8, 24, 1, 1};
constexpr Tuning on_card{0.011, 0.010, 1e8, 8, 60, 4, 2};
// A guided iteration takes many steps, and a card needs a whole life for each of its threads to be busy.
constexpr Tuning guided_on_cpu{0.06, 0.2, 1e4, 8, 24, 1, 1};
constexpr Tuning guided_on_card{0.03, 0.3, 1e7, 8, 60, 4, 2};
constexpr int most_threads = std::max(on_cpu.live_threads, on_card.live_threads);

// The iterations that can be done in a given time.
class Budget {
public:
    double iterations(const Tuning& tuning) const {
        return iterations_ == 0 ? 5 * tuning.least_iterations
                                : std::max(iterations_, tuning.least_iterations);
    }

    void learn(double spent, double seconds, double allowed) {
        iterations_ = spent * std::clamp(allowed / seconds, 0.5, 1.5);
    }

private:
    double iterations_ = 0;
};

struct Budgets {
    Budget first, slice, live;
};

double pixels_of(const Genome& genome) {
    return 1.0 * genome.camera.size[0] * genome.camera.size[1];
}

// Lives are whole, so the count never comes out exactly.
bool is_enough(double iterations, const Genome& genome) {
    return iterations >= 0.995 * genome.iterations();
}

// Makes the genome show the same view in 1/divisor of the width.
void shrink(Genome& genome, int divisor) {
    for (int& side : genome.camera.size) side = divide_up(side, divisor);
    genome.magnify(1.0 / divisor);
    genome.supersample = 1;
    genome.filter.radius = std::min(genome.filter.radius, std::max(genome.filter.radius / divisor, 0.5));
    genome.estimator.radius /= divisor;
    genome.estimator.minimum /= divisor;
    if (divisor > 1) genome.bilateral.radius = 0;
}

class Worker {
public:
    Worker(PreviewChannel& channel, const RenderOptions& options, int number)
        : channel_(channel), options_(options), number_(number), pilots_(options) {
        // An edit waits for the launch that is under way.
        options_.progress_seconds = 0.003;
    }

    void run() {
        while (!channel_.is_closed()) {
            const Request request = channel_.request();
            if (!work_on(request)) channel_.wait(request.serial);
        }
    }

private:
    // Returns whether there may be more to do for this request.
    bool work_on(const Request& request) {
        try {
            if (!request.live && (number_ != 0 || !request.still)) return false;
            if (number_ != 0 && !is_help_wanted()) {
                // The first thread may still be opening a card.
                channel_.wait(request.serial, Clock::now() + std::chrono::milliseconds(200));
                return true;
            }
            if (!renderer_) {
                renderer_ = std::make_unique<Renderer>(options_);
                channel_.set_processor(renderer_->choices().processor, renderer_->fallback_reason());
            }
            request.live ? draw_frame(request) : draw_still(request);
            return true;
        } catch (const Cancelled&) {
            return true;
        } catch (const CudaError& error) {
            channel_.report(error.what());
            // The card may be lost to this process, and `auto` then turns to the CPU.
            renderer_.reset();
            return std::exchange(failed_serial_, request.serial) != request.serial;
        } catch (const std::exception& error) {
            channel_.report(error.what());
            return false;
        }
    }

    bool is_help_wanted() const { return channel_.status().is_on_card; }
    bool is_on_card() const { return renderer_->backend() == BackendKind::cuda; }
    bool is_guided() const { return in_use_.guide && !in_use_.guide->is_plain(); }

    const Tuning& tuning() const {
        if (is_guided()) return is_on_card() ? guided_on_card : guided_on_cpu;
        return is_on_card() ? on_card : on_cpu;
    }

    Budgets& budgets() { return is_guided() ? guided_budgets_ : plain_budgets_; }

    int divisor_for(const Genome& genome, double iterations) const {
        const double quality = std::min(tuning().draft_quality, genome.iterations() / pixels_of(genome));
        return static_cast<int>(
            std::clamp(std::round(std::sqrt(quality * pixels_of(genome) / iterations)), 1.0, 16.0));
    }

    // `develop` is given where to put the pixels.
    void publish(const Request& request, const Genome& genome, Preview preview, Clock::time_point begun_at,
                 const std::function<void(void*)>& develop) {
        preview.pixels = channel_.spare_pixels();
        develop(preview.pixels->resize(static_cast<std::size_t>(pixels_of(genome)),
                                       is_on_card() ? options_.device : -1));
        const Tally& tally = renderer_->tally();
        preview.camera = genome.camera;
        preview.quality = genome.quality * shown_ / genome.iterations();
        preview.request = request.serial;
        preview.asked_at = request.asked_at;
        // A zoomed view gets few samples at first. It is known to be empty once the pilot has found no way
        // in.
        const bool is_known_empty = piloted_serial_ == request.samples_serial && !preview.is_draft &&
                                    !is_guided() && options_.sampling != Sampling::plain && tally.landed == 0;
        preview.warning = explain_grid(genome);
        if (preview.warning.empty())
            preview.warning = explain_emptiness(genome, tally,
                                                is_known_empty || (preview.is_finished && tally.landed == 0));
        preview.is_guided = is_guided();
        // A card's launches wait for the other threads'.
        const double seconds = tally.iterate_seconds / (request.live ? tuning().live_threads : 1);
        channel_.publish(std::move(preview), begun_at, done() / std::max(seconds, 1e-9));
    }

    void publish_samples(const Request& request, const Genome& genome, bool is_draft,
                         Clock::time_point begun_at, const Progress& progress = {}) {
        shown_ = done();
        Preview preview;
        preview.is_draft = is_draft;
        preview.is_finished = !is_draft && !request.live && is_enough(shown_, genome) &&
                              piloted_serial_ == request.samples_serial;
        publish(request, genome, std::move(preview), begun_at, [&](void* pixels) {
            renderer_->develop_for_screen(at_own_frame(genome).tone, pixels, progress);
        });
    }

    void publish_tone(const Request& request, const Genome& genome) {
        Preview preview;
        preview.is_finished = is_enough(shown_, genome);
        publish(request, genome, std::move(preview), Clock::now(),
                [&](void* pixels) { renderer_->retone_for_screen(at_own_frame(genome).tone, pixels); });
    }

    // The window never waits for NVRTC, unless it was told to.
    void choose_kernel(KernelChoice usual) {
        renderer_->set_kernel(options_.kernel == KernelChoice::automatic ? usual : options_.kernel);
    }

    // Returns whether the precision and the guide are as they were.
    bool use_likely_choices(const Genome& genome) {
        RenderOptions likely = pilots_.likely_for(genome);
        renderer_->set_precision(likely.precision);
        renderer_->set_guide(likely.guide);
        const bool is_same = likely.precision == in_use_.precision &&
                             (likely.guide == in_use_.guide || (likely.guide->is_plain() && !is_guided()));
        in_use_ = std::move(likely);
        return is_same;
    }

    // Returns whether the pilots bear out the choices of the picture on show.
    bool run_pilots(const Request& request) {
        if (piloted_serial_ == request.samples_serial) return true;
        pilots_.run(*request.still, [&] {
            if (channel_.request().samples_serial != request.samples_serial) throw Cancelled();
        });
        piloted_serial_ = request.samples_serial;
        return use_likely_choices(*request.still);
    }

    double done() const { return static_cast<double>(renderer_->tally().iterations); }

    // However few the walkers, their whole lives may take too long for a first picture.
    void time_lives() { has_slow_lives_ = renderer_->tally().iterate_seconds > 1.5 * tuning().first_seconds; }

    // Returns false if the lives were cut short, because an edit has made them slow.
    bool add_whole_lives(double iterations) {
        try {
            renderer_->add_samples(iterations, [&](double done) {
                time_lives();
                return !has_slow_lives_ || done == 0 || done == 1;
            });
            time_lives();
            return true;
        } catch (const Cancelled&) {
            return false;
        }
    }

    void draw_frame(const Request& request) {
        const double period = std::max(request.period, 1 / tuning().most_fps);
        std::this_thread::sleep_until(channel_.book_frame(period));
        const Clock::time_point begun_at = Clock::now();
        Shot shot = request.live(tuning().live_instants);
        pilots_.run_aside(shot.frame, 1);
        use_likely_choices(shot.frame);
        const double wanted = shot.frame.iterations();
        const double iterations = std::min(budgets().live.iterations(tuning()), wanted);
        const int divisor = divisor_for(shot.frame, iterations);
        const bool is_draft = divisor > 1 || shot.frame.supersample > 1;
        shrink(shot.frame, divisor);
        for (Genome& instant : shot.instants) shrink(instant, divisor);
        choose_kernel(KernelChoice::when_ready);
        renderer_->start(shot);
        divisor > 1 ? renderer_->add_rough_samples(iterations) : renderer_->add_samples(iterations);
        publish_samples(request, shot.frame, is_draft, begun_at);
        // The next frame may cost more, so some time is kept in hand. The CPU also has the window to draw,
        // and during a drag the window would wait for a card that is full, and miss frames.
        const double share_on_card = seconds_since(request.asked_at) < 0.25 ? 0.7 : 0.97;
        budgets().live.learn(iterations, seconds_since(begun_at),
                             period * tuning().live_threads * (is_on_card() ? share_on_card : 0.85));
    }

    void draw_still(Request request) {
        const Genome& wanted = *request.still;
        const Clock::time_point begun_at = Clock::now();
        use_likely_choices(wanted);
        const double iterations = std::min(budgets().first.iterations(tuning()), wanted.iterations());
        const int divisor = divisor_for(wanted, iterations);
        Genome genome = wanted;
        shrink(genome, divisor);
        choose_kernel(KernelChoice::prebuilt);
        // The first picture is never given up, or a drag would show nothing.
        renderer_->start(genome);
        const bool is_rough = divisor > 1 || has_slow_lives_ || is_guided();
        if (is_rough) renderer_->add_rough_samples(iterations);
        const bool is_draft = is_rough || !add_whole_lives(iterations) || genome != wanted;
        publish_samples(request, genome, is_draft, begun_at);
        budgets().first.learn(done(), seconds_since(begun_at), tuning().first_seconds);
        // A guide follows the view while the wheel is still turning.
        constexpr double few_landed = 0.01;
        if (is_guided() || static_cast<double>(renderer_->tally().landed) < few_landed * done())
            pilots_.run_aside(wanted, 0);
        if (is_draft) {
            // During a drag the next edit is about to come.
            channel_.wait(request.serial, Clock::now() + std::chrono::milliseconds(30));
            if (channel_.request().serial != request.serial) return;
            run_pilots(request);
            const Progress is_current = [&](double /*done*/) {
                return channel_.request().serial == request.serial;
            };
            for (const int finer : {2, 1}) {
                if (finer == 2 && divisor < 4) continue;
                if (!is_current(0)) return;
                genome = wanted;
                if (finer > 1) shrink(genome, finer);
                renderer_->start(genome);
                renderer_->add_samples(
                    std::min(std::max(tuning().draft_quality * pixels_of(genome) * 0.75, iterations),
                             wanted.iterations()),
                    is_current);
                time_lives();
                publish_samples(request, genome, finer > 1, Clock::now(), is_current);
            }
        } else if (piloted_serial_ != request.samples_serial) {
            if (!run_pilots(request)) return;
            if (is_enough(shown_, genome)) publish_tone(request, genome);
        }
        refine(std::move(request), std::move(genome));
    }

    // Adds samples to a picture that is on show, until a request needs new ones.
    void refine(Request request, Genome genome) {
        const u64 samples_serial = request.samples_serial;
        Clock::time_point next_showing = Clock::now();
        for (Request now = channel_.request(); now.samples_serial == samples_serial;
             now = channel_.request()) {
            if (now.serial != request.serial) {
                request = std::move(now);
                genome.tone = request.still->tone;
                publish_tone(request, genome);
                // The next step of a drag would have to wait for the samples.
                channel_.wait(request.serial, Clock::now() + std::chrono::milliseconds(250));
            } else if (is_enough(shown_, genome)) {
                channel_.wait(request.serial);
            } else if (is_enough(done(), genome) || (done() > 1.2 * shown_ && Clock::now() > next_showing)) {
                const Clock::time_point begun_at = Clock::now();
                publish_samples(request, genome, false, begun_at, [&](double /*done*/) {
                    return channel_.request().samples_serial == samples_serial;
                });
                next_showing = Clock::now() + 4 * (Clock::now() - begun_at);
            } else {
                add_slice(genome.iterations() - done(), request.serial);
            }
        }
    }

    void add_slice(double left, u64 serial) {
        const Clock::time_point begun_at = Clock::now();
        const double iterations = budgets().slice.iterations(tuning());
        try {
            renderer_->add_samples(std::min(iterations, left),
                                   [&](double /*done*/) { return channel_.request().serial == serial; });
        } catch (const Cancelled&) {
            return;
        }
        if (iterations < left)
            budgets().slice.learn(iterations, seconds_since(begun_at), tuning().slice_seconds);
    }

    PreviewChannel& channel_;
    RenderOptions options_;
    int number_;
    std::unique_ptr<Renderer> renderer_;
    PreviewPilots pilots_;
    RenderOptions in_use_;  // They have the precision and the guide of the picture on show.
    Budgets plain_budgets_, guided_budgets_;
    double shown_ = 0;  // The iterations in the last picture.
    bool has_slow_lives_ = false;
    u64 failed_serial_ = 0;
    u64 piloted_serial_ = 0;
};

}  // namespace

PreviewRenderer::PreviewRenderer(const RenderOptions& options, std::function<void()> wake)
    : channel(std::move(wake)) {
    for (int number = 0; number < most_threads; ++number)
        threads_.emplace_back([this, options, number] { Worker(channel, options, number).run(); });
}

}  // namespace flambeau::viewer
