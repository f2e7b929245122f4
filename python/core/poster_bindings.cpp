// Stills as whole jobs, which write a file.
#include "app/cli/long_options.h"
#include "app/cli/still_messages.h"
#include "genome/tables.h"
#include "python/core/job.h"
#include "python/core/picture_request.h"
#include "python/core/renderer_pool.h"
#include "python/core/script_flame.h"

namespace flambeau::python {
namespace {

void render_file(const std::string& path, const ScriptFlame& given, const Words& words,
                 const py::object& callback) {
    const ScriptFlame flame = given.snapshot();
    run_job(callback, [&](const Progress& progress) {
        cli::LongOptions long_render;
        PictureRequest request(words, path, false,
                               [&](const cli::Command& command) { long_render.add_to(command); });
        long_render.check(1, path);
        const cli::Drawable drawable = request.prepare(flame.input());
        jobs::InputFiles inputs = request.inputs();
        flame.add_files_to(inputs);
        for (const std::filesystem::path& linked : linked_paths(drawable.genome))
            inputs.add(linked, "the flame's file");
        inputs.check(path);
        jobs::Still still = long_render.job;
        still.genome = drawable.genome;
        still.out = {path, request.settings().format, request.dpi};
        still.source = drawable.place;
        const RenderOptions options = jobs::resuming(still.checkpoint, request.draw.render);
        RendererPool<jobs::StillRenderer>::shared().use(
            options, still.genome, [&](jobs::StillRenderer& renderer) {
                if (const auto picture = renderer.render(still, {.progress = progress}))
                    cli::report_picture(*picture, drawable.place, path, request, 0);
            });
    });
}

void merge_shards(const std::string& path, const Words& checkpoints, const Words& words,
                  const py::object& callback) {
    run_job(callback, [&](const Progress& progress) {
        u64 memory = no_limit;
        const PictureRequest request(words, path, false, [&](const cli::Command& command) {
            cli::add_memory_option(command, memory);
        });
        const std::vector<std::filesystem::path> files(checkpoints.begin(), checkpoints.end());
        const jobs::StillReport picture =
            jobs::StillRenderer(request.draw.render)
                .merge(files, {path, request.settings().format, request.dpi}, memory,
                       {.on_sampled = cli::report_merged, .progress = progress});
        cli::report_picture(picture, checkpoints[0], path, request, 0);
    });
}

}  // namespace

void bind_posters(py::module_& module) {
    module.def("render_file", render_file).def("merge", merge_shards);
}

}  // namespace flambeau::python
