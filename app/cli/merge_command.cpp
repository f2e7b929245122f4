#include "app/cli/commands.h"
#include "app/cli/long_options.h"
#include "app/cli/picture_report.h"
#include "app/cli/progress.h"
#include "app/cli/signals.h"
#include "base/system.h"
#include "render/jobs/saved_samples.h"

namespace flambeau::cli {
namespace {

struct MergeRequest : PictureOptions {
    u64 memory = no_limit;
};

jobs::Parts open_parts(const MergeRequest& request) {
    jobs::InputFiles inputs;
    for (const std::string& path : request.files) inputs.add(path, "the checkpoint");
    inputs.check(request.out);
    allow_many_files();
    jobs::Parts parts;
    Failures failures;
    for (const std::string& path : request.files) failures.attempt([&] { parts.emplace_back(path); });
    failures.conclude();
    return parts;
}

void merge(const MergeRequest& request) {
    const Stopwatch watch;
    const jobs::Parts parts = open_parts(request);
    const jobs::CheckpointIndex& job = check_parts(parts);
    for (const jobs::Checkpoint& part : parts) {
        if (part.index().is_complete()) continue;
        warn(fmt::format("{}: its time limit came at {}% of the quality", part.name(),
                         part.index().percent_done()));
    }
    jobs::Poster poster{request.out, request.settings(), request.memory};
    RenderOptions& options = poster.settings.render = job.options;
    options.backend = request.draw.render.backend;
    options.device = request.draw.render.device;
    options.threads = request.draw.render.threads;
    {
        const DeferredSignals deferred;
        jobs::check_destination(poster.path, job.genome, poster.settings.format);
    }
    // Developing is quick on either, so a machine without a card is not remarked on.
    Renderer renderer(options);
    BandRenderer bands = poster.renderer_for(job.genome, renderer);
    if (!request.quiet && (bands.bands() > 1 || request.memory != no_limit))
        say(fmt::format("{}: {}", request.out, jobs::describe_parts(bands, bands.bands())));
    jobs::Picture picture;
    with_progress(request.out, request.quiet,
                  [&](const Progress& progress) { picture = develop_parts(parts, poster, bands, progress); });
    report_picture(picture, request.files[0], request.out, request, watch.seconds());
}

}  // namespace

void add_merge_command(const Command& app) {
    const auto request = std::make_shared<MergeRequest>();
    const Command command = app.subcommand("merge", "Add the shards of a still, and write its picture");
    command.files(request->files, "The checkpoints of `render --shard`, in any order");
    command.option("-o,--output", "OUT", "A .png, .jpg, .bmp, .tga, .exr or .hdr file",
                   [request](const std::string& given) { request->out = given; });
    command.require("--output");
    request->add_format_to(command);
    add_memory_option(command, request->memory);
    add_processor_options(command, request->draw.render);
    command.footer(
        "Example:\n"
        "  flambeau render a.flame --shard 0/2 --checkpoint 0.checkpoint\n"
        "  flambeau render a.flame --shard 1/2 --checkpoint 1.checkpoint\n"
        "  flambeau merge 0.checkpoint 1.checkpoint -o a.png");
    command.on_run([request] { merge(*request); });
}

}  // namespace flambeau::cli
