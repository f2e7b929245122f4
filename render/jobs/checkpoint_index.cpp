#include "render/jobs/checkpoint_index.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/encoding.h"
#include "base/json.h"
#include "genome/formats/flame_file.h"
#include "render/jobs/stored_options.h"
#include "render/jobs/stored_plan.h"

namespace flambeau::jobs {

namespace {

Genome read_genome(std::string xml) {
    return FlameFile(std::move(xml), "its genome").read(0).genome;
}

// Returns the genome without all that only developing uses. It goes through XML, as the stored one did.
Genome as_sampled(const Genome& whole) {
    Genome genome = read_genome(to_standalone_xml(whole));
    const Genome plain;
    genome.name.clear();
    genome.dialect = plain.dialect;
    genome.time = plain.time;
    genome.quality = plain.quality;
    genome.filter = {.jitter_share = genome.filter.jitter_share,
                     .jitter_radius = genome.filter.jitter_radius};
    genome.estimator = {};
    genome.bilateral = {};
    genome.log_density = {};
    genome.tone = {};
    genome.curves.clear();
    genome.solid = {.is_on = genome.solid.is_on};
    genome.animation = {};
    genome.extras = {};
    for (auto* const xforms : {&genome.xforms, &genome.final_xforms}) {
        for (Xform& xform : *xforms) xform.extras = {};
    }
    return genome;
}

constexpr std::pair<const char*, u64 SavedHistogram::*> histogram_counts[] = {
    {"asked", &SavedHistogram::asked},      {"iterations", &SavedHistogram::iterations},
    {"landed", &SavedHistogram::landed},    {"reseeded", &SavedHistogram::reseeded},
    {"offset", &SavedHistogram::offset},    {"bytes", &SavedHistogram::bytes},
    {"checksum", &SavedHistogram::checksum}};

constexpr std::pair<const char*, u64 Run::*> run_counts[] = {
    {"run_start", &Run::start}, {"cohorts", &Run::cohorts}, {"cohorts_done", &Run::cohorts_done}};

// Version 1 has other names for some keys, and neither trials nor unfinished runs.
struct Keys {
    const char *parts, *histograms, *runs;
};

constexpr Keys keys_of(u64 version) {
    return version == 1 ? Keys{"bands", "sheets", "rounds"} : Keys{"parts", "histograms", "runs"};
}

nlohmann::json json_of(const SavedHistogram& histogram, u64 goal) {
    nlohmann::json counts = {{keys_of(checkpoint_version).runs, histogram.runs}};
    for (const auto& [key, count] : histogram_counts) counts[key] = histogram.*count;
    if (histogram.is_trial) counts["trial"] = true;
    // A run towards an earlier goal is not taken up again.
    if (histogram.unfinished.goal != goal) return counts;
    for (const auto& [key, count] : run_counts) counts[key] = histogram.unfinished.*count;
    return counts;
}

SavedHistogram histogram_in(const nlohmann::json& counts, const Keys& keys, u64 goal) {
    SavedHistogram histogram;
    histogram.runs = stored_count(counts, keys.runs);
    for (const auto& [key, count] : histogram_counts) histogram.*count = stored_count(counts, key);
    histogram.is_trial = counts.value("trial", false);
    const bool is_empty = histogram.runs == 0;
    bool agrees = is_empty == (histogram.iterations == 0) && is_empty == (histogram.asked == 0);
    if (counts.contains("cohorts")) {
        Run& run = histogram.unfinished;
        run.goal = goal;
        for (const auto& [key, count] : run_counts) run.*count = stored_count(counts, key);
        agrees = agrees && !is_empty && !histogram.is_trial && run.start <= histogram.asked &&
                 histogram.asked < run.goal && run.cohorts_done != 0 && run.cohorts_done < run.cohorts;
    }
    if (!agrees) throw Error("its counts disagree");
    return histogram;
}

}  // namespace

Layout CheckpointIndex::layout_of(int part) const {
    return {genome.camera.size[0], this->part(part).rows(), genome.supersample, gutter};
}

bool CheckpointIndex::is_complete() const {
    const u64 goal = histogram_goal(genome, shard);
    return std::ranges::all_of(histograms,
                               [&](const SavedHistogram& histogram) { return histogram.asked >= goal; });
}

int CheckpointIndex::percent_done() const {
    const auto goal = static_cast<double>(histogram_goal(genome, shard));
    double sum = 0;
    for (const SavedHistogram& histogram : histograms)
        sum += std::min(static_cast<double>(histogram.asked) / goal, 1.0);
    return static_cast<int>(100 * sum / static_cast<double>(histograms.size()));
}

std::string CheckpointIndex::difference_from(const Genome& other, const RenderOptions& settings) const {
    if (genome.camera.size != other.camera.size || genome.supersample != other.supersample) {
        return fmt::format("it is {}x{} at supersample {}", genome.camera.size[0], genome.camera.size[1],
                           genome.supersample);
    }
    if (as_sampled(genome) != as_sampled(other))
        return "its flame has other xforms, colours, passes or another view";
    if (options.seed != settings.seed) return fmt::format("its seed is {}", options.seed);
    if (options.engine != settings.engine)
        return fmt::format("its generator is {}", rng::name_of(options.engine));
    if (options.early_clip != settings.early_clip)
        return fmt::format("it is {} --early-clip", options.early_clip ? "with" : "without");
    if (options.thinning != settings.thinning)
        return fmt::format("it is with --thinning {}", options.thinning ? "on" : "off");
    if (std::min(options.precision, settings.precision) != Precision::automatic &&
        options.precision != settings.precision)
        return fmt::format("it is in {} precision",
                           options.precision == Precision::float64 ? "double" : "single");
    // `guided` is plain where no guide can be had, so only a guide tells that from `auto`.
    const bool is_known = settings.guide || settings.sampling == Sampling::plain;
    if (is_known && plan.is_guided != (settings.guide && !settings.guide->is_plain()))
        return fmt::format("its sampling is {}", plan.is_guided ? "guided" : "plain");
    return {};
}

std::string CheckpointIndex::to_json() const {
    const Keys keys = keys_of(checkpoint_version);
    nlohmann::json all = {{"genome", displayable(to_standalone_xml(genome))},
                          {"shard", shard.index},
                          {"shards", shard.count},
                          {"plan", describe(plan)},
                          {"choices", plan_fields(plan)},
                          {"out_of_time", is_out_of_time},
                          {"gutter", gutter},
                          {keys.parts, parts}};
    store_options(options, all);
    for (const SavedHistogram& histogram : histograms)
        all[keys.histograms].push_back(json_of(histogram, histogram_goal(genome, shard)));
    return all.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

CheckpointIndex CheckpointIndex::from_json(std::string_view text, u64 version) try {
    const Keys keys = keys_of(version);
    const nlohmann::json all = parse_json(text);
    CheckpointIndex index;
    index.genome = read_genome(all.at("genome").get<std::string>());
    index.options = stored_options(all);
    index.shard.count = stored_number(all, "shards", 1, most_shards);
    index.shard.index = stored_number(all, "shard", 0, index.shard.count - 1);
    index.plan = stored_plan(all, version);
    index.options.precision = index.plan.precision;
    all.at("out_of_time").get_to(index.is_out_of_time);
    constexpr int widest_gutter = 1 << 13;
    index.gutter = stored_number(all, "gutter", make_layout(index.genome).gutter, widest_gutter);
    index.plan.parts = index.parts = stored_number(all, keys.parts, 1, index.genome.camera.size[1]);
    for (const nlohmann::json& counts : all.at(keys.histograms))
        index.histograms.push_back(histogram_in(counts, keys, histogram_goal(index.genome, index.shard)));
    if (std::ssize(index.histograms) != 1LL * index.parts * index.genome.passes)
        throw Error("it has not a histogram for each part and pass");
    return index;
} catch (const nlohmann::json::exception& error) {
    throw Error(error.what());
}

}  // namespace flambeau::jobs
