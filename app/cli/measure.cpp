#include "app/cli/measure.h"

#include <algorithm>
#include <cmath>

#include "app/cli/flam3_rate.h"
#include "base/stopwatch.h"
#include "base/system.h"
#include "render/output/encoder.h"

namespace flambeau::cli {
namespace {

Timing time_renders(Renderer& renderer, const Genome& genome, int runs) {
    std::vector<Tally> tallies;
    for (int run = 0; run < runs; ++run) {
        renderer.render(genome);
        tallies.push_back(renderer.tally());
    }
    Tally median = tallies.back();
    for (double Tally::* const stage :
         {&Tally::start_seconds, &Tally::iterate_seconds, &Tally::develop_seconds, &Tally::density_seconds}) {
        std::ranges::sort(tallies, {}, stage);
        median.*stage = (tallies[(runs - 1) / 2].*stage + tallies[runs / 2].*stage) / 2;
    }
    return {renderer.choices(), median};
}

// The first render loads the kernels and allocates, so it is not timed. Each starts its walkers anew.
Timing timing_with(const RenderOptions& options, const Genome& genome, int runs) {
    Renderer renderer(options);
    if (renderer.backend() == BackendKind::cuda) renderer.render(genome);
    return time_renders(renderer, genome, runs);
}

double rms_difference(const Image& a, const Image& b) {
    u64 squares = 0;
    for (std::size_t i = 0; i < a.bytes.size(); ++i) squares += math::square(a.bytes[i] - b.bytes[i]);
    return std::sqrt(static_cast<double>(squares) / static_cast<double>(a.bytes.size()));
}

// Returns the noise between the picture and one of the next seed.
double noise_of(const Image& first, Renderer& renderer, const Genome& genome, u64 seed) {
    renderer.set_seed(seed + 1);
    return rms_difference(first, renderer.render(genome));
}

}  // namespace

Measurement measure(Genome genome, RenderOptions options, int runs, bool compares) {
    Measurement found;
    const int threads = threads_for(options.threads);
    double noise = 0;
    bool is_on_card = false;
    {
        Renderer renderer(options);
        is_on_card = renderer.backend() == BackendKind::cuda;
        renderer.start(genome);
        found.first_seconds = renderer.tally().start_seconds;
        const Image image = renderer.render(genome);
        found.own = time_renders(renderer, genome, runs);
        const Stopwatch watch;
        encode(make_png_encoder, image, {}, threads);
        found.encode_seconds = watch.seconds();
        if (!compares) return found;
        noise = noise_of(image, renderer, genome, options.seed);
        // The other ways of drawing are compared at one quality.
        if (std::exchange(options.noise, 0) != 0) genome.quality = renderer.choices().quality;
    }
    if (is_on_card) {
        RenderOptions changed = options;
        changed.kernel = found.own.is_specialised() ? KernelChoice::prebuilt : KernelChoice::specialised;
        // Where the other is prebuilt too, there is no specialised rate.
        for (const Timing& timing : {timing_with(changed, genome, runs), found.own})
            (timing.is_specialised() ? found.specialised_rate : found.prebuilt_rate) = timing.rate();
    }
    options.plotting = Plotting::off;
    found.limit_rate = timing_with(options, genome, runs).rate();

    options.plotting = Plotting::plain;
    options.sampling = Sampling::plain;
    options.kernel = KernelChoice::prebuilt;
    Renderer plain(options);
    const double plain_noise = noise_of(plain.render(genome), plain, genome, options.seed);
    found.plain_rate = Timing{{}, plain.tally()}.rate();
    if (plain_noise > 0) found.noise_ratio = noise / plain_noise;
    found.flam3_rate = flam3_rate(genome, threads);
    return found;
}

}  // namespace flambeau::cli
