#include "render/jobs/checkpoint_index.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/encoding.h"
#include "base/json.h"
#include "genome/formats/flame_file.h"
#include "render/jobs/plan.h"
#include "render/jobs/stored_options.h"

namespace flambeau::jobs {

namespace {

Genome read_genome(std::string xml) {
    return FlameFile(std::move(xml), "its genome").read(0).genome;
}

// Without all that only developing uses. It goes through XML, as the stored one did.
Genome sampled_part_of(const Genome& whole) {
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
    genome.animation = {};
    genome.extras = {};
    for (auto* const xforms : {&genome.xforms, &genome.final_xforms}) {
        for (Xform& xform : *xforms) xform.extras = {};
    }
    return genome;
}

int number_within(const nlohmann::json& all, const char* key, u64 low, u64 high) {
    const u64 value = stored_count(all, key);
    if (value < low || value > high) throw Error(fmt::format("\"{}\" is not from {} to {}", key, low, high));
    return static_cast<int>(value);
}

constexpr std::pair<const char*, u64 Sheet::*> sheet_counts[] = {
    {"rounds", &Sheet::rounds}, {"asked", &Sheet::asked},       {"iterations", &Sheet::iterations},
    {"landed", &Sheet::landed}, {"reseeded", &Sheet::reseeded}, {"offset", &Sheet::offset},
    {"bytes", &Sheet::bytes},   {"checksum", &Sheet::checksum}};

}  // namespace

u64 sheet_goal(const Genome& genome, Shard shard) {
    return static_cast<u64>(std::max(std::ceil(genome.iterations() / genome.passes / shard.count), 1.0));
}

Layout CheckpointIndex::layout_of(int band) const {
    return {genome.camera.size[0], this->band(band).rows(), genome.supersample, gutter};
}

bool CheckpointIndex::is_complete() const {
    const u64 goal = sheet_goal(genome, shard);
    return std::ranges::all_of(sheets, [&](const Sheet& sheet) { return sheet.asked >= goal; });
}

int CheckpointIndex::percent_done() const {
    const auto goal = static_cast<double>(sheet_goal(genome, shard));
    double sum = 0;
    for (const Sheet& sheet : sheets) sum += std::min(static_cast<double>(sheet.asked) / goal, 1.0);
    return static_cast<int>(100 * sum / static_cast<double>(sheets.size()));
}

std::string CheckpointIndex::difference_from(const Genome& other, const RenderOptions& settings) const {
    if (genome.camera.size != other.camera.size || genome.supersample != other.supersample) {
        return fmt::format("it is {}x{} at supersample {}", genome.camera.size[0], genome.camera.size[1],
                           genome.supersample);
    }
    if (sampled_part_of(genome) != sampled_part_of(other))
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
    return {};
}

std::string CheckpointIndex::to_json() const {
    nlohmann::json all = {{"genome", displayable(to_standalone_xml(genome))},
                          {"shard", shard.index},
                          {"shards", shard.count},
                          {"plan", plan},
                          {"out_of_time", is_out_of_time},
                          {"gutter", gutter},
                          {"bands", bands}};
    store_options(options, all);
    for (const Sheet& sheet : sheets) {
        nlohmann::json& counts = all["sheets"].emplace_back();
        for (const auto& [key, count] : sheet_counts) counts[key] = sheet.*count;
    }
    return all.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

CheckpointIndex CheckpointIndex::from_json(std::string_view text) try {
    const nlohmann::json all = parse_json(text);
    CheckpointIndex index;
    index.genome = read_genome(all.at("genome").get<std::string>());
    index.options = stored_options(all);
    index.shard.count = number_within(all, "shards", 1, most_shards);
    index.shard.index = number_within(all, "shard", 0, index.shard.count - 1);
    all.at("plan").get_to(index.plan);
    index.options.precision = precision_in(index.plan);
    all.at("out_of_time").get_to(index.is_out_of_time);
    constexpr int widest_gutter = 1 << 13;
    index.gutter = number_within(all, "gutter", make_layout(index.genome).gutter, widest_gutter);
    index.bands = number_within(all, "bands", 1, index.genome.camera.size[1]);
    for (const nlohmann::json& counts : all.at("sheets")) {
        Sheet& sheet = index.sheets.emplace_back();
        for (const auto& [key, count] : sheet_counts) sheet.*count = stored_count(counts, key);
    }
    if (std::ssize(index.sheets) != 1LL * index.bands * index.genome.passes)
        throw Error("it has not a histogram for each band and pass");
    if (std::ranges::any_of(index.sheets, [](const Sheet& sheet) {
            return (sheet.rounds == 0) != (sheet.iterations == 0) ||
                   (sheet.rounds == 0) != (sheet.asked == 0);
        }))
        throw Error("its counts disagree");
    return index;
} catch (const nlohmann::json::exception& error) {
    throw Error(error.what());
}

}  // namespace flambeau::jobs
