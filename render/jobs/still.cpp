#include "render/jobs/still.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error_source.h"
#include "base/join.h"
#include "base/system.h"
#include "render/cpu/isa_option.h"
#include "render/jobs/checkpoint_sampling.h"
#include "render/jobs/input_files.h"
#include "render/jobs/picture_writer.h"
#include "render/jobs/saved_samples.h"
#include "render/noise.h"
#include "render/output/image_formats.h"
#include "render/pilots.h"

namespace flambeau::jobs {
namespace {

// The parts leave room for writing the file, if there is one. The shot must outlive them.
Partition partition_for(const Shot& shot, const RenderOptions& options, const PictureFile& out, u64 memory,
                        Backend& backend) {
    Partition partition(ShotView::of(shot), options, out.format);
    if (out.path.empty() || image_format_of(out.path).is_streamed) {
        partition.fit(backend, {memory});
        return partition;
    }
    try {
        // The encoder holds the pixels, and their encoding while it grows.
        partition.fit(backend, {memory, 3 * out.format.pixel_bytes() * partition.whole().pixels()});
    } catch (const Error& error) {
        throw Error(fmt::format("{} (only a {} file is written without holding the whole picture)",
                                error.what(), list_image_formats(&ImageFormat::is_streamed)));
    }
    return partition;
}

PartSizes sizes_of(const Partition& partition, int count) {
    const Memory memory = partition.memory_for(count);
    return {count, divide_up(partition.whole().image_height, count), memory.host, memory.card};
}

CheckpointStatus status_of(const std::filesystem::path& path, const CheckpointIndex& index) {
    return {path, index.plan, index.percent_done(), index.is_complete()};
}

void check_apart(const std::filesystem::path& picture, std::span<const std::filesystem::path> checkpoints) {
    InputFiles files;
    for (const std::filesystem::path& path : checkpoints) files.add(path, "the checkpoint");
    files.check(picture);
}

// Makes the genome draw the picture that a time limit has cut short.
void record_reach(Genome& genome, u64 iterations, int passes) {
    const double share = static_cast<double>(iterations) / genome.iterations();
    genome.passes = passes;
    genome.quality *= share;
    genome.log_density.fixed_scale /= share;
}

// What the picture records of its samples, which is known once its first part has them.
struct SampleOrigin {
    Plan plan;
    bool is_cut_short;
};

// The picture records `genome`, which still has the motion curves that the partition's frame has followed.
StillReport draw_to_file(Pipeline& pipeline, const Genome& genome, const Partition& partition,
                         const PictureFile& out, const std::string& source_name, const SampleSource& source,
                         const std::function<SampleOrigin()>& origin, const StillListener& listener) {
    if (listener.on_drawing) listener.on_drawing(sizes_of(partition, partition.count()));
    PictureWriter writer(out.path, {partition.options(), out.format, out.dpi}, partition.count());
    Picture picture{genome, {}, {}, {}};
    const auto deliver = [&](Image rows, int passes) {
        if (picture.tally.iterations == 0) {
            const auto [plan, is_cut_short] = origin();
            picture.plan = plan;
            picture.tally = pipeline.tally();
            if (is_cut_short) record_reach(picture.genome, picture.tally.iterations, passes);
        }
        writer.add(picture, std::move(rows));
    };
    with_source(source_name, [&] { pipeline.draw(partition, source, deliver, listener.progress); });
    writer.finish();
    if (listener.on_written) listener.on_written();
    return {std::move(picture.genome), pipeline.tally(), picture.plan};
}

// `plan` is that of the first shard.
StillReport develop_saved(Pipeline& pipeline, const Genome& genome, const Partition& partition,
                          const ShardFiles& files, const PictureFile& out, Plan plan, bool is_cut_short,
                          const StillListener& listener) {
    plan.shards = static_cast<int>(files.size());
    StillReport report = draw_to_file(
        pipeline, genome, partition, out, {}, saved_samples(files, partition, pipeline),
        [&] { return SampleOrigin{plan, is_cut_short}; }, listener);
    add_saved_counts(files, report.tally);
    return report;
}

// Returns the options with each automatic choice made as in the plan, as far as this machine can.
RenderOptions following(const Plan& plan, RenderOptions options) {
    if (options.precision == Precision::automatic) options.precision = plan.precision;
    if (options.kernel == KernelChoice::automatic && plan.binding == KernelBinding::specialised)
        options.kernel = KernelChoice::specialised;
    if (plan.processor.backend != BackendKind::cpu) return options;
    if (options.backend == BackendKind::automatic) options.backend = BackendKind::cpu;
    if (options.instructions == InstructionSet::automatic &&
        cpu::can_run(cpu::isa_of(plan.processor.instructions)))
        options.instructions = plan.processor.instructions;
    return options;
}

// Returns a guide whose weights are in the unit of the plan's samples.
std::shared_ptr<const Guide> in_units_of(const Plan& plan, Guide guide) {
    guide.boost_bits = plan.boost_bits;
    return std::make_shared<Guide>(std::move(guide));
}

// Returns the options for the still's samples, and gives it the quality that their noise needs. The samples
// that are saved decide both, as far as they bear on them.
RenderOptions settle_job(Still& still, Pipeline& pipeline, const Progress& progress) {
    std::optional<CheckpointIndex> saved;
    if (std::error_code error; std::filesystem::exists(still.checkpoint, error))
        saved = read_index(FileReader(still.checkpoint));
    return with_source(still.source, [&] {
        Genome& genome = still.genome;
        const Shot shot = still_shot(genome);
        RenderOptions options = saved ? following(saved->plan, pipeline.options) : pipeline.options;
        options = piloted(shot.frame, shot.instants, options);
        // A picture records the option, which therefore stays `auto` where that chooses as the samples need.
        if (saved && options.sampling == Sampling::automatic &&
            options.guide->is_plain() == saved->plan.is_guided) {
            options.sampling = saved->plan.is_guided ? Sampling::guided : Sampling::plain;
            options.guide = nullptr;
            options = piloted(shot.frame, shot.instants, options);
        }
        if (saved && saved->plan.is_guided) options.guide = in_units_of(saved->plan, *options.guide);
        if (options.noise == 0) return options;
        if (saved && saved->plan.noise == options.noise) {
            genome.quality = saved->plan.quality;
        } else {
            const Partition trials =
                partition_for(shot, options, {{}, noise_format}, still.memory, pipeline.backend());
            genome.quality = quality_for_noise(pipeline, trials, still.time_limit, progress);
        }
        return options;
    });
}

// Names every file that cannot be read, since each may take long to make again.
ShardFiles open_shards(std::span<const std::filesystem::path> paths, const Progress& progress) {
    if (paths.empty()) throw Error("there are no checkpoints to merge");
    allow_many_files();
    ShardFiles files;
    std::vector<std::string> failures;
    for (const std::filesystem::path& path : paths) {
        try {
            files.emplace_back(path, progress);
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            failures.emplace_back(error.what());
        }
    }
    if (!failures.empty()) throw Error(join(failures, "; "));
    return files;
}

}  // namespace

RenderOptions resuming(const std::filesystem::path& checkpoint, const RenderOptions& options) {
    if (std::error_code error; !std::filesystem::exists(checkpoint, error)) return options;
    return following(read_index(FileReader(checkpoint)).plan, options);
}

StillRenderer::StillRenderer(const RenderOptions& options) : pipeline_(std::make_unique<Pipeline>(options)) {}
StillRenderer::StillRenderer(StillRenderer&&) noexcept = default;
StillRenderer& StillRenderer::operator=(StillRenderer&&) noexcept = default;
StillRenderer::~StillRenderer() = default;

void StillRenderer::set_precision(Precision precision) {
    pipeline_->options.precision = precision;
}

void StillRenderer::set_guide(std::shared_ptr<const Guide> guide) {
    pipeline_->options.guide = std::move(guide);
}

const std::string& StillRenderer::fallback_reason() const {
    return pipeline_->fallback_reason();
}

Processor StillRenderer::processor() const {
    return pipeline_->plan().processor;
}

std::optional<StillReport> StillRenderer::render(const Still& given, const StillListener& listener) {
    Still still = given;
    Pipeline& pipeline = *pipeline_;
    if (const auto [index, count] = still.shard.value_or(Shard{});
        index < 0 || index >= count || count > most_shards)
        throw Error(fmt::format("there is no shard {}/{}", index, count));
    if (still.shard && still.checkpoint.empty()) throw Error("a shard needs a checkpoint");
    if (std::isnan(still.time_limit)) throw Error("the time limit is not a number");
    still.out.format = format_for(still.out.path, still.genome, still.out.format);
    const PictureFile out = still.shard ? PictureFile{{}, still.out.format} : still.out;
    if (!still.shard) {
        check_apart(out.path, {&still.checkpoint, 1});
        check_destination(out.path, still.genome, out.format);
    }
    const RenderOptions options = settle_job(still, pipeline, listener.progress);
    const Shot shot = with_source(still.source, [&] { return still_shot(still.genome); });
    const Partition partition = with_source(
        still.source, [&] { return partition_for(shot, options, out, still.memory, pipeline.backend()); });

    if (still.checkpoint.empty()) {
        const auto parts = static_cast<std::size_t>(partition.count());
        Sampler sampler(pipeline, shot.frame, {.seconds = still.time_limit, .parts = parts});
        const SampleBudget budget{shot.frame.iterations() * partition.count(), still.time_limit};
        return draw_to_file(
            pipeline, still.genome, partition, out, still.source,
            {budget, std::bind_front(&Sampler::fill, &sampler)},
            [&] { return SampleOrigin{pipeline.plan(), sampler.is_cut_short()}; }, listener);
    }

    const auto announce = [&](const CheckpointIndex& index) {
        if (listener.on_sampling)
            listener.on_sampling(status_of(still.checkpoint, index), sizes_of(partition, index.parts));
    };
    const Progress progress = [&](double done) { return !listener.progress || listener.progress(done); };
    std::optional<StillReport> report;
    const IndexCallback draw_held = [&](const CheckpointIndex& index) {
        report = draw_to_file(
            pipeline, still.genome, partition, out, still.source, {},
            [&] { return SampleOrigin{index.plan, !index.is_complete()}; }, listener);
    };
    const auto [index, is_in_pipeline] =
        fill_checkpoint(still, partition, pipeline, announce, progress,
                        still.is_saved_last && !still.shard ? draw_held : nullptr);
    if (listener.on_sampled) listener.on_sampled(status_of(still.checkpoint, index));
    if (still.shard) return std::nullopt;
    // Only now that it exists can a file system that ignores case show two names to be one.
    check_apart(out.path, {&still.checkpoint, 1});
    if (is_in_pipeline && !report) draw_held(index);
    if (report) return report;
    ShardFiles files;
    files.emplace_back(still.checkpoint, listener.progress);
    return develop_saved(pipeline, still.genome, partition, files, out, index.plan, !index.is_complete(),
                         listener);
}

StillReport StillRenderer::merge(std::span<const std::filesystem::path> checkpoints, const PictureFile& given,
                                 u64 memory, const StillListener& listener) {
    PictureFile out = given;
    check_apart(out.path, checkpoints);
    const ShardFiles files = open_shards(checkpoints, listener.progress);
    const CheckpointIndex& job = check_shards(files);
    bool is_cut_short = false;
    for (const Checkpoint& file : files) {
        is_cut_short = is_cut_short || !file.index().is_complete();
        if (listener.on_sampled) listener.on_sampled(status_of(file.file().path(), file.index()));
    }
    out.format = format_for(out.path, job.genome, out.format);
    check_destination(out.path, job.genome, out.format);
    RenderOptions options = job.options;
    options.threads = pipeline_->options.threads;
    options.noise = job.plan.noise;
    options.guide = in_units_of(job.plan, job.plan.is_guided ? Guide::unboosted() : Guide{});
    const Shot shot = still_shot(job.genome);
    const Partition partition = partition_for(shot, options, out, memory, pipeline_->backend());
    return develop_saved(*pipeline_, job.genome, partition, files, out, job.plan, is_cut_short, listener);
}

}  // namespace flambeau::jobs
