#include "render/jobs/checkpoint_sampling.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/stopwatch.h"
#include "base/system.h"
#include "render/jobs/checkpoint.h"

namespace flambeau::jobs {
namespace {

void check_job(const Checkpoint& saved, const Still& still, const Partition& partition) {
    saved.check_job(still.genome, partition.options(), still.shard.value_or(Shard{}));
    if (partition.whole().gutter > saved.index().gutter) {
        throw Error(
            fmt::format("{}: the checkpoint has samples for {} bins beyond the picture's edges, and these "
                        "filters need {}",
                        saved.name(), saved.index().gutter, partition.whole().gutter));
    }
}

CheckpointIndex empty_index(const Still& still, const Partition& partition) {
    const std::size_t count = static_cast<std::size_t>(partition.count()) * still.genome.passes;
    if (count > most_histograms) {
        throw Error(fmt::format("{}: {} parts times {} passes are over the limit of {}",
                                still.checkpoint.string(), partition.count(), still.genome.passes,
                                most_histograms));
    }
    CheckpointIndex index;
    index.shard = still.shard.value_or(Shard{});
    index.gutter = partition.whole().gutter;
    index.parts = partition.count();
    index.histograms.resize(count);
    return index;
}

// Histograms go into a draft as they are left. Saving adds the others from the last file, and commits it.
// NOLINTBEGIN(bugprone-unchecked-optional-access): there is a draft while histograms are short, and a last
// file once one has samples.
class CheckpointFiller {
public:
    CheckpointFiller(const Still& still, const Partition& partition, Pipeline& pipeline,
                     const Progress& progress)
        : still_(still), partition_(partition), pipeline_(pipeline) {
        if (std::error_code error; std::filesystem::exists(still.checkpoint, error)) {
            check_job(saved_.emplace(still.checkpoint, progress), still, partition);
            index_ = saved_->index();
        } else {
            index_ = empty_index(still, partition);
            index_.plan = pipeline.plan();
            is_in_pipeline_ = index_.histograms.size() == 1;
        }
        const std::string before = index_.to_json();
        index_.genome = still.genome;
        index_.options = partition.options();
        // Only `merge` goes by the stored tone, so a finished still need not be written again for another.
        is_changed_ = index_.shard.count > 1 && index_.to_json() != before;
        if (!index_.is_complete()) check_room();
        if (is_changed_ || !index_.is_complete()) begin_draft();
    }

    const CheckpointIndex& index() const { return index_; }
    bool is_in_pipeline() const { return is_in_pipeline_; }

    void sample(const Progress& progress) {
        const std::span all(index_.histograms);
        const u64 goal = histogram_goal(index_.genome, index_.shard);
        const auto is_short = [&](const SavedHistogram& histogram) { return histogram.asked < goal; };
        const auto count = static_cast<std::size_t>(std::ranges::count_if(all, is_short));
        const auto passes = static_cast<std::size_t>(index_.genome.passes);
        std::size_t parts = 0;
        for (std::size_t first = 0; first < all.size(); first += passes)
            parts += std::ranges::any_of(all.subspan(first, passes), is_short) ? 1 : 0;
        Sampler sampler(pipeline_, index_.genome, {index_.shard, still_.time_limit, parts, true});
        index_.is_out_of_time = false;
        std::size_t done = 0;
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (!is_short(all[i])) continue;
            sampler.begin(static_cast<int>(i / passes), static_cast<int>(i % passes), all[i]);
            // A round that is cut short could not be saved.
            const auto report = [&](double share) {
                stops_ =
                    !progress((static_cast<double>(done) + share) / static_cast<double>(count)) || stops_;
                return true;
            };
            if (sampler.wants_more(all[i])) fill_histogram(i, sampler, report);
            ++done;
        }
        index_.is_out_of_time = !index_.is_complete();
    }

    void finish() {
        if (is_in_pipeline_ && is_changed_) draft_histogram(0);
        if (is_changed_ || index_.is_out_of_time) save();
    }

private:
    void check_room() const try { partition_.require_room_for(index_.parts); } catch (const Error& error) {
        throw Error(fmt::format("{}: it goes on in the parts that it began with, and there is {}",
                                still_.checkpoint.string(), error.what()));
    }

    void fill_histogram(std::size_t i, Sampler& sampler, const Progress& report) {
        SavedHistogram& histogram = index_.histograms[i];
        pipeline_.start(partition_, index_.part(static_cast<int>(i / index_.genome.passes)), index_.gutter,
                        {index_.genome.iterations() * index_.parts / index_.shard.count, still_.time_limit});
        index_.plan = pipeline_.plan();
        index_.plan.parts = index_.parts;
        if (histogram.runs != 0) {
            pipeline_.load_samples(histogram.iterations,
                                   [&](int row, std::span<BinSums> sums) { saved_->add_row(i, row, sums); },
                                   {});
        }
        for (bool goes_on = true; goes_on;) {
            sampler.add_round(histogram, report);
            is_changed_ = true;
            goes_on = sampler.wants_more(histogram);
            const bool saves = stops_ || since_saving_.seconds() >= still_.save_every;
            if (!saves && (goes_on || is_in_pipeline_)) continue;
            draft_histogram(i);
            if (!saves) return;
            save();
            if (stops_) throw Cancelled();
            saved_.emplace(still_.checkpoint);
            begin_draft();
        }
    }

    void draft_histogram(std::size_t i) {
        draft_->add(index_.histograms[i], pipeline_.backend(), pipeline_.scene().layout,
                    threads_for(pipeline_.options.threads));
        is_drafted_[i] = true;
    }

    void begin_draft() {
        draft_.emplace(still_.checkpoint);
        is_drafted_.assign(index_.histograms.size(), false);
        since_saving_ = {};
    }

    void save() {
        for (std::size_t i = 0; i < index_.histograms.size(); ++i) {
            if (!is_drafted_[i] && index_.histograms[i].runs != 0)
                draft_->copy(index_.histograms[i], *saved_);
        }
        draft_->commit(index_);
        is_changed_ = false;
    }

    const Still& still_;
    const Partition& partition_;
    Pipeline& pipeline_;
    CheckpointIndex index_;
    std::optional<Checkpoint> saved_;
    std::optional<CheckpointDraft> draft_;
    std::vector<bool> is_drafted_;
    Stopwatch since_saving_;
    bool is_in_pipeline_ = false;
    bool is_changed_ = false;
    bool stops_ = false;
};
// NOLINTEND(bugprone-unchecked-optional-access)

}  // namespace

FilledCheckpoint fill_checkpoint(const Still& still, const Partition& partition, Pipeline& pipeline,
                                 const IndexCallback& announce, const Progress& progress,
                                 const IndexCallback& before_saving) {
    if (still.genome.solid.has_shadows()) {
        throw Error(
            fmt::format("{}: a checkpoint cannot hold a solid's shadow maps: draw it without one, or "
                        "with sld_render_shadow_type off",
                        still.checkpoint.string()));
    }
    CheckpointFiller filler(still, partition, pipeline, progress);
    announce(filler.index());
    filler.sample(progress);
    try {
        if (before_saving && filler.is_in_pipeline()) before_saving(filler.index());
    } catch (...) {
        filler.finish();
        throw;
    }
    filler.finish();
    return {filler.index(), filler.is_in_pipeline()};
}

}  // namespace flambeau::jobs
