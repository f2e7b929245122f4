#include "render/pilots.h"

#include <algorithm>
#include <cmath>

#include "genome/traits.h"
#include "genome/validate.h"
#include "render/cpu/cohort.h"
#include "render/guiding/learn.h"
#include "render/precision.h"

namespace flambeau {
namespace {

// The pilot of a guide takes about as long as so many plain iterations on the CPU.
constexpr double pilot_cost = 2e8;

// Guiding seldom pays for a view that gets a larger share of the plain samples.
constexpr double largest_share = 1.0 / 500;

// A variation that keeps earlier points would have them chosen unfairly by secondaries. A guide is for one
// set of xforms, and layers have several. A solid's samples cannot have weights.
bool must_be_plain(const Genome& genome) {
    return genome.solid.is_on || !genome.more_layers.empty() ||
           any_use(genome,
                   [](const VariationInfo& info) { return (info.uses & variations::uses_memory) != 0; });
}

// Returns a short plain walk's plotted points, in bins from the middle of the view.
std::vector<Vec2<double>> plain_points(const Genome& genome, u64 walkers, u32 steps) {
    const Layout layout = make_layout(genome);
    const Program<double> program = compile<double>({&genome, 1}, layout);
    Work work = make_work(genome.game, false, steps);
    work.lives = walkers;
    const auto source = cpu::make_word_source(rng::EngineKind::mwc, 0, 0);
    std::vector<Vec2<double>> points = cpu::survey(program, work, *source).points;
    const Vec2<double> middle{layout.width() / 2.0, layout.height() / 2.0};
    for (Vec2<double>& point : points) point = program.instants[0].camera(point) - middle;
    return points;
}

// Returns the share of such points that land, or 1 if there are none.
double landed_share(const Genome& genome, u64 walkers, u32 steps) {
    const Layout layout = make_layout(genome);
    const std::vector<Vec2<double>> points = plain_points(genome, walkers, steps);
    const auto landed = std::ranges::count_if(points, [&](Vec2<double> at) {
        return 2 * std::abs(at.x) < layout.width() && 2 * std::abs(at.y) < layout.height();
    });
    return points.empty() ? 1 : static_cast<double>(landed) / static_cast<double>(points.size());
}

// A noise that is asked for stands for a long job.
double iterations_of(const Genome& frame, const RenderOptions& options) {
    return options.noise != 0 ? max_iterations : frame.iterations();
}

// Most views are ruled out by a few hundred steps.
bool may_repay_a_pilot(const Genome& frame, const RenderOptions& options) {
    if (landed_share(frame, 8, 64) > 16 * largest_share) return false;
    const double share = landed_share(frame, 16, 2048);
    // A good guide lands about one sample for every ten steps of a primary. If none landed here, the zoom may
    // be of any depth, and even a small job is guided.
    return share < largest_share && iterations_of(frame, options) * 0.1 > 4 * pilot_cost * share;
}

// Returns the gain for each guided step below which a guide is given up. It depends on no processor, so that
// all shards choose alike.
double least_gain_for(const Genome& frame, const RenderOptions& options) {
    if (options.sampling == Sampling::guided) return 0;
    // A guided step takes about as long as so many plain ones.
    constexpr double cost_on_cpu = 8;
    constexpr double cost_on_card = 16;
    // A card does a shorter job within a second, so giving up would waste much of its time on the pilot.
    constexpr double long_job = 3e11;
    return iterations_of(frame, options) < long_job ? cost_on_cpu : cost_on_card;
}

// A flame's `zoom` multiplies its iterations to make up for those that miss, and a guide needs fewer.
void set_stride(Guide& guide, const Genome& frame, double gain) {
    // The margin is for heavy samples that the pilot did not meet.
    constexpr double margin = 8;
    const double bits = std::min(2 * frame.camera.zoom, std::log2(gain / margin));
    guide.stride_bits = std::clamp(static_cast<int>(bits), 0, guide.boost_bits);
    guide.boost_bits -= guide.stride_bits;
}

Guide find_guide(const Genome& frame, std::span<const Genome> instants, const RenderOptions& options,
                 const Guide* earlier, const std::function<void()>& poll) {
    guiding::Lesson lesson =
        guiding::learn_guide(make_scene(frame, instants, options), instants,
                             earlier != nullptr ? *earlier : Guide{}, least_gain_for(frame, options), poll);
    if (!lesson.guide.is_plain()) set_stride(lesson.guide, frame, lesson.gain);
    return std::move(lesson.guide);
}

}  // namespace

bool is_view_within_flame(const Genome& genome) {
    std::vector<double> distances;
    for (const Vec2<double> at : plain_points(genome, 16, 2048)) {
        if (!is_bad(at, 1e150)) distances.push_back(std::hypot(at.x, at.y));
    }
    if (distances.empty()) return false;
    std::ranges::sort(distances);
    return distances.front() < 0.03 * distances[distances.size() / 2];
}

RenderOptions piloted(const Genome& frame, std::span<const Genome> instants, RenderOptions options,
                      const Guide* earlier, const std::function<void()>& poll) {
    validate(frame);
    const auto is_deep = [&](bool is_guided) {
        const auto is_too_fine = [&](const Genome& genome) { return is_deep_zoom(genome, is_guided); };
        return is_too_fine(frame) || std::ranges::any_of(instants, is_too_fine);
    };
    const bool learns = !options.guide && options.sampling != Sampling::plain &&
                        (options.sampling == Sampling::guided || may_repay_a_pilot(frame, options)) &&
                        std::ranges::none_of(instants, must_be_plain);
    if (!options.guide && !learns) options.guide = std::make_shared<Guide>();
    const bool chooses_precision = options.precision == Precision::automatic;
    if (chooses_precision) {
        options.precision =
            is_deep(learns || !options.guide->is_plain())
                ? Precision::float64
                : precision_by_pilot(frame, iterations_of(frame, options), options.threads, poll);
    }
    if (!learns) return options;
    options.guide = std::make_shared<Guide>(find_guide(frame, instants, options, earlier, poll));
    if (chooses_precision && options.guide->is_plain() && is_deep(false))
        options.precision = Precision::float64;
    return options;
}

}  // namespace flambeau
