#include "app/cli/render_long.h"

#include "app/cli/picture_report.h"
#include "app/cli/progress.h"
#include "render/jobs/saved_samples.h"

namespace flambeau::cli {
namespace {

void sample(const jobs::LongRender& job, BandRenderer& renderer, bool quiet) {
    const std::string name = job.checkpoint.string();
    const auto announce = [&](const jobs::CheckpointIndex& index) {
        const std::string processor = renderer.backend().processor();
        if (!index.plan.empty() && !index.plan.starts_with(processor) && !index.is_complete()) {
            warn(fmt::format(
                "{}: begun on ({}) and resumed on ({}), so its noise will not be an unbroken run's", name,
                index.plan, processor));
        }
        if (quiet) return;
        if (index.is_complete()) {
            say(name + ": has all its samples already");
            return;
        }
        say(fmt::format(
            "{}: {}{}", name, jobs::describe_parts(renderer, index.bands),
            index.percent_done() > 0 ? fmt::format("; resuming at {}%", index.percent_done()) : ""));
    };
    with_progress(name, quiet, [&](const Progress& progress) {
        try {
            const jobs::CheckpointIndex index = fill_checkpoint(job, renderer, announce, progress);
            if (!quiet && index.is_out_of_time)
                say(fmt::format("{}: the time limit came at {}% of the quality", name, index.percent_done()));
        } catch (const Cancelled&) {
            if (!quiet) say(name + ": saved; the same command resumes");
            throw;
        }
    });
}

}  // namespace

bool render_long(const Drawable& flame, const std::filesystem::path& path, const std::string& label,
                 const PictureOptions& request, const LongOptions& options, Renderer& renderer) {
    const Stopwatch watch;
    jobs::LongRender job = options.job;
    job.shard = options.shard.value_or(jobs::Shard{});
    const jobs::Poster poster{options.shard ? "" : path, request.settings(), options.memory};
    // Compiling a kernel takes about a second, which a short limit has no room for.
    if (job.time_limit < 3 && request.draw.render.kernel == KernelChoice::automatic)
        renderer.set_kernel(KernelChoice::prebuilt);
    BandRenderer bands = [&] {
        try {
            return poster.renderer_for(flame.genome, renderer);
        } catch (const Error& error) {
            throw Error(fmt::format("{}: {}", flame.place, error.what()));
        }
    }();
    const bool is_bounded = bands.bands() > 1 || options.memory != no_limit;
    jobs::Picture picture;
    if (!job.checkpoint.empty()) {
        sample(job, bands, request.quiet);
        if (options.shard) return true;
        // Only now that it exists can a file system that ignores case show two names to be one.
        jobs::InputFiles saved;
        saved.add(job.checkpoint, "the checkpoint");
        saved.check(path);
        jobs::Parts parts;
        parts.emplace_back(job.checkpoint);
        with_progress(label, request.quiet, [&](const Progress& progress) {
            picture = develop_parts(parts, poster, bands, progress);
        });
    } else if (is_bounded || job.time_limit != jobs::LongRender::endless) {
        if (is_bounded && !request.quiet)
            say(fmt::format("{}: {}", label, jobs::describe_parts(bands, bands.bands())));
        with_progress(label, request.quiet, [&](const Progress& progress) {
            picture = draw_in_bands(poster, job.time_limit, bands, progress);
        });
        if (const double quality = picture.genome.quality; quality != flame.genome.quality && !request.quiet)
            say(fmt::format("{}: the time limit came at quality {:.{}f}", label, quality,
                            quality < 10 ? 2 : 0));
    } else {
        return false;
    }
    report_picture(picture, flame.place, label, request, watch.seconds());
    return true;
}

}  // namespace flambeau::cli
