#include "render/jobs/long_render.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/stopwatch.h"
#include "base/system.h"
#include "render/jobs/rounds.h"
#include "render/jobs/saved_samples.h"

namespace flambeau::jobs {
namespace {

void check_job(const Checkpoint& saved, const LongRender& job, const BandRenderer& renderer) {
    const CheckpointIndex& index = saved.index();
    saved.check_job(renderer.genome(), renderer.options(), job.shard);
    if (renderer.whole().gutter > index.gutter) {
        throw Error(
            fmt::format("{}: the checkpoint has samples for {} bins beyond the picture's edges, and these "
                        "filters need {}",
                        saved.name(), index.gutter, renderer.whole().gutter));
    }
}

// Sheets go into a draft as they are left. Saving adds the others from the last file, and commits it.
// NOLINTBEGIN(bugprone-unchecked-optional-access): there is a draft while sheets are short, and a last file
// once one has rounds.
class Filler {
public:
    Filler(const LongRender& job, BandRenderer& renderer) : job_(job), renderer_(renderer) {
        std::error_code error;
        if (std::filesystem::exists(job.checkpoint, error)) {
            check_job(saved_.emplace(job.checkpoint), job, renderer);
            index_ = saved_->index();
        } else {
            index_.shard = job.shard;
            index_.gutter = renderer.whole().gutter;
            index_.bands = renderer.bands();
            const std::size_t sheets = static_cast<std::size_t>(index_.bands) * renderer.genome().passes;
            if (sheets > most_sheets) {
                throw Error(fmt::format("{}: {} parts times {} passes are over the limit of {}",
                                        job.checkpoint.string(), index_.bands, renderer.genome().passes,
                                        most_sheets));
            }
            index_.sheets.resize(sheets);
        }
        const std::string before = index_.to_json();
        index_.genome = renderer.genome();
        index_.options = renderer.options();
        // Only `merge` goes by the stored tone, so a finished still need not be written again for another.
        is_changed_ = job.shard.count > 1 && index_.to_json() != before;
        if (!index_.is_complete()) check_room();
        if (is_changed_ || !index_.is_complete()) begin_draft();
    }

    const CheckpointIndex& index() const { return index_; }

    void run(const Progress& progress) {
        const u64 goal = sheet_goal(index_.genome, job_.shard);
        const auto is_short = [&](const Sheet& sheet) { return sheet.asked < goal; };
        const auto count = static_cast<std::size_t>(std::ranges::count_if(index_.sheets, is_short));
        const auto passes = static_cast<std::size_t>(index_.genome.passes);
        std::size_t bands = 0;
        for (std::size_t first = 0; first < index_.sheets.size(); first += passes)
            bands += std::ranges::any_of(std::span(index_.sheets).subspan(first, passes), is_short) ? 1 : 0;
        Rounds rounds(renderer_, job_.shard, job_.time_limit, bands);
        index_.is_out_of_time = false;
        std::size_t done = 0;
        for (std::size_t i = 0; i < index_.sheets.size(); ++i) {
            if (!is_short(index_.sheets[i])) continue;
            rounds.begin_sheet(static_cast<int>(i / passes), static_cast<int>(i % passes), index_.sheets[i]);
            // A round that is cut short could not be saved.
            const auto report = [&](double share) {
                stops_ =
                    !progress((static_cast<double>(done) + share) / static_cast<double>(count)) || stops_;
                return true;
            };
            if (rounds.wants_more(index_.sheets[i])) fill_sheet(i, rounds, report);
            ++done;
        }
        index_.is_out_of_time = !index_.is_complete();
        if (is_changed_ || index_.is_out_of_time) save();
    }

private:
    void check_room() const try { renderer_.require_room_for(index_.bands); } catch (const Error& error) {
        throw Error(fmt::format("{}: it goes on in the parts that it began with, and there is {}",
                                job_.checkpoint.string(), error.what()));
    }

    void fill_sheet(std::size_t i, Rounds& rounds, const Progress& report) {
        Sheet& sheet = index_.sheets[i];
        const int passes = index_.genome.passes;
        renderer_.start(index_.band(static_cast<int>(i / passes)), index_.gutter,
                        index_.genome.iterations() * index_.bands / job_.shard.count);
        index_.plan = renderer_.plan(index_.bands);
        if (sheet.rounds != 0) {
            load_rows(
                renderer_, [&](int row, std::span<BinSums> sums) { saved_->add_row(i, row, sums); },
                [](double /*done*/) { return true; });
        }
        for (bool goes_on = true; goes_on;) {
            rounds.add(sheet, report);
            is_changed_ = true;
            goes_on = rounds.wants_more(sheet);
            const bool saves = stops_ || since_saving_.seconds() >= job_.save_every;
            if (goes_on && !saves) continue;
            draft_->add(sheet, renderer_.backend(), renderer_.layout(),
                        threads_for(renderer_.options().threads));
            is_drafted_[i] = true;
            if (!saves) return;
            save();
            if (stops_) throw Cancelled();
            saved_.emplace(job_.checkpoint);
            begin_draft();
        }
    }

    void begin_draft() {
        draft_.emplace(job_.checkpoint);
        is_drafted_.assign(index_.sheets.size(), false);
        since_saving_ = {};
    }

    void save() {
        for (std::size_t i = 0; i < index_.sheets.size(); ++i) {
            if (!is_drafted_[i] && index_.sheets[i].rounds != 0) draft_->copy(index_.sheets[i], *saved_);
        }
        draft_->commit(index_);
        is_changed_ = false;
    }

    const LongRender& job_;
    BandRenderer& renderer_;
    CheckpointIndex index_;
    std::optional<Checkpoint> saved_;
    std::optional<CheckpointDraft> draft_;
    std::vector<bool> is_drafted_;
    Stopwatch since_saving_;
    bool is_changed_ = false;
    bool stops_ = false;
};
// NOLINTEND(bugprone-unchecked-optional-access)

}  // namespace

Picture draw_in_bands(const Poster& poster, double time_limit, BandRenderer& renderer,
                      const Progress& progress) {
    const Genome& genome = renderer.genome();
    Rounds rounds(renderer, {}, time_limit, renderer.bands());
    const auto fill = [&](int band, int pass, const Progress& sampling) {
        if (time_limit == LongRender::endless)
            return renderer.add_samples(genome.iterations() / genome.passes, sampling);
        const Stopwatch watch;
        Sheet sheet;
        for (rounds.begin_sheet(band, pass, sheet); rounds.wants_more(sheet);) rounds.add(sheet, sampling);
        return Tally{sheet.iterations, sheet.landed, sheet.reseeded, watch.seconds()};
    };
    return write_poster(poster, renderer, {fill, {}}, progress);
}

CheckpointIndex fill_checkpoint(const LongRender& job, BandRenderer& renderer,
                                const std::function<void(const CheckpointIndex&)>& announce,
                                const Progress& progress) {
    Filler filler(job, renderer);
    announce(filler.index());
    filler.run(progress);
    return filler.index();
}

}  // namespace flambeau::jobs
