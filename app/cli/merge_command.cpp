#include "app/cli/commands.h"
#include "app/cli/long_options.h"
#include "app/cli/progress.h"
#include "app/cli/still_messages.h"
#include "render/output/image_formats.h"

namespace flambeau::cli {
namespace {

struct MergeRequest : PictureOptions {
    u64 memory = no_limit;
};

void merge(const MergeRequest& request) {
    const Stopwatch watch;
    const auto on_drawing = [&](const jobs::PartSizes& sizes) {
        if (!request.quiet && (sizes.count > 1 || request.memory != no_limit))
            say(fmt::format("{}: {}", request.out, describe(sizes)));
    };
    const std::vector<std::filesystem::path> files(request.files.begin(), request.files.end());
    // Developing is quick on either back end, so a machine without a card is not remarked on.
    jobs::StillRenderer renderer(request.draw.render);
    jobs::StillReport picture;
    with_progress(request.out, request.quiet, [&](const Progress& progress, ProgressBar& /*bar*/) {
        picture = renderer.merge(files, {request.out, request.settings().format, request.dpi}, request.memory,
                                 {{}, report_merged, on_drawing, progress});
    });
    report_picture(picture, request.files[0], request.out, request, watch.seconds());
}

}  // namespace

void add_merge_command(const Command& app) {
    const auto request = std::make_shared<MergeRequest>();
    const Command command = app.subcommand("merge", "Add the shards of a still, and write its picture");
    command.files(request->files, "The checkpoints of `render --shard`, in any order");
    command.option("-o,--output", "OUT", fmt::format("A {} file", list_image_formats()),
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
