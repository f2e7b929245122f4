#include "app/cli/commands.h"
#include "app/cli/output_names.h"
#include "app/cli/picture_options.h"
#include "app/cli/picture_report.h"
#include "app/cli/render_long.h"
#include "app/cli/signals.h"
#include "base/cuda/device.h"

namespace flambeau::cli {
namespace {

struct RenderRequest : PictureOptions {
    LongOptions long_render;
};

void make_ready(const std::filesystem::path& path, const Genome& genome, const PictureOptions& request) {
    // A folder that cannot be made is reported below.
    std::error_code error;
    if (request.out.ends_with('/')) std::filesystem::create_directories(request.out, error);
    const DeferredSignals deferred;
    jobs::check_destination(path, genome, request.settings().format);
}

jobs::Picture draw(const Drawable& flame, const std::string& label, const PictureOptions& request,
                   Renderer& renderer) {
    ProgressBar bar(label, !request.quiet);
    try {
        return jobs::draw_picture(renderer, {flame.genome, {flame.genome}}, request.settings().format,
                                  [&](double done) {
                                      bar.show(done);
                                      return true;
                                  });
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", flame.place, error.what()));
    }
}

void render_one(const Drawable& flame, const std::filesystem::path& path, const std::string& label,
                const RenderRequest& request, Renderer& renderer) {
    if (render_long(flame, path, label, request, request.long_render, renderer)) return;
    const Stopwatch watch;
    const jobs::Picture picture = draw(flame, label, request, renderer);
    {
        const DeferredSignals deferred;
        write_picture(path, picture, request.settings());
    }
    report_picture(picture, flame.place, label, request, watch.seconds());
}

void render(const RenderRequest& request, const Command& command) {
    cuda::use_one_queue();
    Failures failures;
    const std::vector<Input> inputs = open_inputs(request.files, request.draw.read, failures);
    const std::vector<std::filesystem::path> paths = output_paths(inputs, request.out);
    request.long_render.check(inputs.size(), request.out);
    // Opening a card takes a while, so it waits for a flame that can be drawn.
    std::optional<Renderer> renderer;
    RenderOptions in_use;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        RenderRequest own = request;
        std::optional<Drawable> flame;
        failures.attempt([&] {
            Drawable candidate = prepare(inputs[i], own.draw);
            own.adopt_settings(inputs[i].file.name(), paths[i], command);
            own.long_render.follow_checkpoint(own.draw.render);
            if (!own.long_render.shard) make_ready(paths[i], candidate.genome, own);
            flame = std::move(candidate);
        });
        if (!flame) continue;
        if (!renderer || in_use != own.draw.render) {
            in_use = own.draw.render;
            renderer = make_renderer(in_use, own.quiet || renderer.has_value());
        }
        const std::string count = inputs.size() > 1 ? fmt::format("({}/{}) ", i + 1, inputs.size()) : "";
        failures.attempt([&, &ready = *flame, &engine = *renderer] {
            render_one(ready, paths[i], count + paths[i].string(), own, engine);
        });
    }
    failures.conclude();
}

}  // namespace

void add_render_command(const Command& app) {
    const auto request = std::make_shared<RenderRequest>();
    const Command command = app.subcommand("render", "Draw flames as pictures");
    request->add_to(
        command,
        "A .png, .jpg, .bmp, .tga, .exr or .hdr file, a folder, or a pattern such as out/%03d.png\n"
        "(default: the input's name with .png, in the current folder)");
    request->long_render.add_to(command);
    command.footer(
        "Examples:\n"
        "  flambeau render flames/nautilus.flame -o nautilus.png\n"
        "  flambeau render pack.flame --index 3 --size 3840x2160 --quality 2000 --supersample 2\n"
        "  flambeau render a.flame --size 16384x16384 --bits 16 --memory 2G --checkpoint a.checkpoint\n"
        "  flambeau render *.flame -o thumbnails/ --size 320x180 --quality 100");
    command.on_run([request, command] { render(*request, command); });
}

}  // namespace flambeau::cli
