#include <nlohmann/json.hpp>

#include <cmath>
#include <filesystem>

#include "app/cli/bench_table.h"
#include "app/cli/commands.h"
#include "app/cli/examples.h"
#include "app/cli/inputs.h"
#include "app/cli/measure.h"
#include "app/cli/timeline_options.h"
#include "base/system.h"
#include "rng/cuda/diagnostics.h"

namespace flambeau::cli {
namespace {

struct BenchRequest {
    std::vector<std::string> files;
    DrawOptions draw;
    TimelineOptions timeline;
    bool animates = false;
    int runs = 3;
    bool json = false;
    bool is_brief = false;
};

Json or_null(const std::optional<double>& value) {
    return value ? Json(*value) : Json();
}

Json measure(const Input& input, const BenchRequest& request) {
    const Genome genome = reported(prepare_for_drawing(input, request.draw)).genome;
    forget_peak_memory();
    const Measurement found = cli::measure(genome, request.draw.render, request.runs, !request.is_brief);
    const Tally& tally = found.own.tally;
    return {{"file", input.file.name()},
            {"index", input.index},
            {"size", genome.camera.size},
            {"quality", found.own.plan.noise != 0 ? found.own.plan.quality : genome.quality},
            {"plan", describe(found.own.plan)},
            {"iterations", tally.iterations},
            {"landed_share", static_cast<double>(tally.landed) / static_cast<double>(tally.iterations)},
            {"first_start_seconds", found.first_seconds},
            {"start_seconds", tally.start_seconds},
            {"iterate_seconds", tally.iterate_seconds},
            {"develop_seconds", tally.develop_seconds},
            {"density_seconds", tally.density_seconds},
            {"tone_seconds", tally.develop_seconds - tally.density_seconds},
            {"encode_seconds", found.encode_seconds},
            {"peak_host_bytes", peak_memory()},
            {"card_bytes", tally.card_bytes},
            {"iterations_per_second", found.own.rate()},
            {"prebuilt_iterations_per_second", or_null(found.prebuilt_rate)},
            {"specialised_iterations_per_second", or_null(found.specialised_rate)},
            {"unplotted_iterations_per_second", or_null(found.limit_rate)},
            {"plain_iterations_per_second", or_null(found.plain_rate)},
            {"flam3_iterations_per_second", or_null(found.flam3_rate)},
            {"noise_ratio", or_null(found.noise_ratio)}};
}

Json measure_generators(const BenchRequest& request) {
    Json rates = Json::object();
    for (const rng::GeneratorRate& rate : rng::time_generators(request.draw.render.device)) {
        rates[rate.name] = rate.words_per_second;
        if (!request.json)
            fmt::print("{:<32} {:>13} words a second\n", rate.name, in_words(rate.words_per_second));
    }
    return rates;
}

void bench_animation(const BenchRequest& request) {
    if (request.files.empty()) throw Error("name the flames to animate");
    const jobs::Film film = request.timeline.read(request.files, request.draw);
    Renderer renderer = make_renderer(request.draw.render);
    const int count = film.frames.count();
    std::array<u64, 4> peaks{};  // The peak resident MiB in each quarter of the frames.
    int done = 0;
    const Stopwatch watch;
    draw_frames(
        film.timeline, film.frames, [](int /*frame*/) { return true; }, renderer, {request.draw.render, {}},
        [&](int /*frame*/, const jobs::Picture& /*picture*/) {
            u64& peak = peaks.at(peaks.size() * done++ / count);
            peak = std::max(peak, resident_memory() >> 20);
        },
        {});
    const double rate = count / watch.seconds();
    if (request.json) {
        fmt::print("{}\n", Json{{"frames", count},
                                {"frames_per_second", rate},
                                {"resident_mib_by_quarter", peaks},
                                {"processor", renderer.processor()}}
                               .dump(2));
    } else {
        fmt::print(
            "{} frames at {:.3g} a second, before encoding ({})\nresident MiB, at most, in each quarter: "
            "{}\n",
            count, rate, renderer.processor(), join(peaks, " "));
    }
}

void bench(BenchRequest request) {
    Failures failures;
    std::vector<Input> inputs = open_inputs(request.files, request.draw.read, failures);
    failures.conclude();
    const bool is_on_card = make_renderer(request.draw.render).backend() == BackendKind::cuda;
    if (request.files.empty()) {
        const FlameFile examples = example_flames();
        for (std::size_t i = 0; i < 3; ++i) inputs.push_back({examples, i, std::nullopt});
        if (!request.draw.changes.quality) request.draw.changes.quality = is_on_card ? 1000 : 20;
    }
    Json flames = Json::array();
    {
        ProgressBar bar("bench", true);
        for (const Input& input : inputs) {
            bar.show(static_cast<double>(flames.size()) / static_cast<double>(inputs.size()));
            failures.attempt([&] { flames.push_back(measure(input, request)); });
        }
    }
    if (flames.empty()) failures.conclude();
    if (!request.json) print_flames(flames, is_on_card);
    Json report{{"flames", flames},
                {"mean_iterations_per_second", geometric_mean(flames, "iterations_per_second")}};
    if (is_on_card && !request.is_brief) report["generator_words_per_second"] = measure_generators(request);
    if (request.json) print_json(report);
    failures.conclude();
}

}  // namespace

void add_bench_command(const Command& app) {
    const auto request = std::make_shared<BenchRequest>();
    const Command command = app.subcommand("bench", "Time the renderer and, on a card, the generators");
    command.files(request->files, "Flame files (default: the built-in examples)", false);
    request->draw.add_to(command);
    command.number<int>("--runs", request->runs, "Renders of each flame; the median counts (default 3)", 1,
                        1000);
    command.flag("--brief", request->is_brief, "Only the rate and the stages, without the comparisons");
    command.flag("--animate", request->animates,
                 "Time the frames that `animate` would draw. --sequence implies it");
    request->timeline.add_to(command);
    command.flag("--json", request->json, "Print one JSON object");
    command.footer(
        "Rates count iterations as flam3 does, over a time that includes the walkers' hidden steps.\n"
        "  rate         as `render` draws it with the same options\n"
        "  prebuilt     on a card, with the kernel that a short job has\n"
        "  specialised  on a card, with a kernel made for the flame, as a long job has\n"
        "  unplotted    with plotting switched off: the limit\n"
        "  plain        with one atomic addition for each sample\n"
        "  flam3        flam3-render's, where it is installed\n"
        "  noise        the RMS difference between two seeds' pictures, over that of plain\n"
        "  first        to start the first picture, which includes compiling or loading its kernel");
    command.on_run([request] {
        request->animates || request->timeline.is_sequence ? bench_animation(*request) : bench(*request);
    });
}

}  // namespace flambeau::cli
