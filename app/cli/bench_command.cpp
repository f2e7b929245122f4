#include <nlohmann/json.hpp>

#include <cmath>
#include <filesystem>

#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/timeline_options.h"
#include "app/jobs/examples.h"
#include "base/system.h"
#include "rng/cuda/diagnostics.h"

namespace flambeau::cli {
namespace {

using Json = nlohmann::ordered_json;

struct BenchRequest {
    std::vector<std::string> files;
    DrawOptions draw;
    TimelineOptions timeline;
    bool animates = false;
    int runs = 3;
    bool json = false;
};

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Json measure(const Input& input, const BenchRequest& request, Renderer& renderer) {
    const Genome genome = prepare(input, request.draw).genome;
    // An untimed trifle loads the kernels. Each timed run starts its walkers anew.
    renderer.start(genome);
    renderer.add_samples(1);
    renderer.develop(genome.tone);
    std::vector<double> iterate;
    std::vector<double> develop;
    for (int run = 0; run < request.runs; ++run) {
        renderer.render(genome);
        iterate.push_back(renderer.tally().iterate_seconds);
        develop.push_back(renderer.tally().develop_seconds);
    }
    const auto iterations = static_cast<double>(renderer.tally().iterations);
    return {{"file", input.file.name()},
            {"index", input.index},
            {"size", genome.camera.size},
            {"quality", genome.quality},
            {"plan", renderer.plan()},
            {"iterations", renderer.tally().iterations},
            {"landed_share", static_cast<double>(renderer.tally().landed) / iterations},
            {"iterate_seconds", median(iterate)},
            {"develop_seconds", median(develop)},
            {"iterations_per_second", iterations / median(iterate)}};
}

void print_flame(const Json& row) {
    const std::string name = std::filesystem::path(row["file"].get<std::string>()).filename().string();
    fmt::print("{:<28} {:>13} {:>10.2f} {:>10.2f} {:>6.0f}%  {}\n",
               printable(fmt::format("{}[{}]", name, row["index"].get<int>())),
               in_words(row["iterations_per_second"]), 1e3 * row["iterate_seconds"].get<double>(),
               1e3 * row["develop_seconds"].get<double>(), 100 * row["landed_share"].get<double>(),
               row["plan"].get<std::string>());
}

Json measure_generators(const BenchRequest& request) {
    Json rates = Json::object();
    for (const rng::GeneratorRate& rate : rng::time_generators(request.draw.render.device)) {
        rates[rate.name] = rate.words_per_second;
        if (!request.json)
            fmt::print("{:<28} {:>13} words a second\n", rate.name, in_words(rate.words_per_second));
    }
    return rates;
}

void bench_animation(const BenchRequest& request) {
    if (request.files.empty()) throw Error("name the flames to animate");
    const jobs::Film film = request.timeline.read(request.files, request.draw);
    Renderer renderer = make_renderer(request.draw.render);
    const int count = film.frames.count();
    std::array<u64, 4> peaks{};  // In each quarter of the frames.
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
    Renderer renderer = make_renderer(request.draw.render);
    if (request.files.empty()) {
        const FlameFile examples = jobs::example_flames();
        for (std::size_t i = 0; i < 3; ++i) inputs.push_back({examples, i});
        if (!request.draw.changes.quality)
            request.draw.changes.quality = renderer.backend() == BackendKind::cuda ? 1000 : 20;
    }
    if (!request.json)
        fmt::print("{:<28} {:>13} {:>10} {:>10} {:>7}  plan\n", "flame", "iterations/s", "iterate ms",
                   "develop ms", "landed");
    Json flames = Json::array();
    double log_sum = 0;
    for (const Input& input : inputs) {
        failures.attempt([&] {
            flames.push_back(measure(input, request, renderer));
            log_sum += std::log(flames.back()["iterations_per_second"].get<double>());
            if (!request.json) print_flame(flames.back());
        });
    }
    if (flames.empty()) failures.conclude();
    const double mean = std::exp(log_sum / static_cast<double>(flames.size()));
    if (!request.json) fmt::print("{:<28} {:>13}\n", "geometric mean", in_words(mean));
    Json report{{"flames", flames}, {"mean_iterations_per_second", mean}};
    if (renderer.backend() == BackendKind::cuda)
        report["generator_words_per_second"] = measure_generators(request);
    if (request.json) fmt::print("{}\n", report.dump(2, ' ', false, Json::error_handler_t::replace));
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
    command.flag("--animate", request->animates,
                 "Time the frames that `animate` would draw. --sequence implies it");
    request->timeline.add_to(command);
    command.flag("--json", request->json, "Print one JSON object");
    command.footer(
        "The rate counts iterations as flam3 does, over a time that includes the walkers' hidden steps.\n"
        "Develop is density estimation, the filter, the tone map and fetching the pixels.");
    command.on_run([request] {
        request->animates || request->timeline.is_sequence ? bench_animation(*request) : bench(*request);
    });
}

}  // namespace flambeau::cli
