#include "app/cli/commands.h"
#include "app/cli/output_names.h"
#include "app/cli/picture_options.h"
#include "app/cli/signals.h"
#include "base/files.h"

namespace flambeau::cli {
namespace {

void check_destination(const std::filesystem::path& path, const Genome& genome,
                       const PictureOptions& request) {
    check_image_format(path, genome.camera.size[0], genome.camera.size[1], request.settings().format);
    // A folder that cannot be made is reported below.
    std::error_code error;
    if (request.out.ends_with('/')) std::filesystem::create_directories(request.out, error);
    const DeferredSignals deferred;
    check_writable(path);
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
                const PictureOptions& request, Renderer& renderer) {
    const Stopwatch watch;
    const jobs::Picture picture = draw(flame, label, request, renderer);
    {
        const DeferredSignals deferred;
        write_picture(path, picture, request.settings());
    }
    const Tally& tally = picture.tally;
    if (const std::string why = explain_emptiness(flame.genome, tally); !why.empty())
        warn(flame.place + ": " + why);
    if (request.draw.render.kernel == KernelChoice::specialised && renderer.backend() == BackendKind::cuda &&
        !jobs::is_specialised(picture.plan))
        warn(flame.place +
             ": the prebuilt kernel was used; `flambeau devices` shows whether NVRTC is installed");
    if (request.quiet) return;
    const auto iterations = static_cast<double>(tally.iterations);
    say(fmt::format("{}: {}x{} in {:.2f} s, {} iterations at {} a second ({})", label, picture.image.width,
                    picture.image.height, watch.seconds(), in_words(iterations),
                    in_words(iterations / tally.iterate_seconds), picture.plan));
}

void render(const PictureOptions& request) {
    Failures failures;
    const std::vector<Input> inputs = open_inputs(request.files, request.draw.read, failures);
    const std::vector<std::filesystem::path> paths = output_paths(inputs, request.out);
    // Opening a card takes a while, so it waits for a flame that can be drawn.
    std::optional<Renderer> renderer;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        std::optional<Drawable> flame;
        failures.attempt([&] {
            Drawable candidate = prepare(inputs[i], request.draw);
            check_destination(paths[i], candidate.genome, request);
            flame = std::move(candidate);
        });
        if (!flame) continue;
        if (!renderer) renderer = make_renderer(request.draw.render, request.quiet);
        const std::string count = inputs.size() > 1 ? fmt::format("({}/{}) ", i + 1, inputs.size()) : "";
        failures.attempt([&, &ready = *flame, &engine = *renderer] {
            render_one(ready, paths[i], count + paths[i].string(), request, engine);
        });
    }
    failures.conclude();
}

}  // namespace

void add_render_command(const Command& app) {
    const auto request = std::make_shared<PictureOptions>();
    const Command command = app.subcommand("render", "Draw flames as pictures");
    request->add_to(command,
                    "A .png, .jpg, .bmp or .tga file, a folder, or a pattern such as out/%03d.png\n"
                    "(default: the input's name with .png, in the current folder)");
    command.footer(
        "Examples:\n"
        "  flambeau render flames/nautilus.flame -o nautilus.png\n"
        "  flambeau render pack.flame --index 3 --size 3840x2160 --quality 2000 --supersample 2\n"
        "  flambeau render *.flame -o thumbnails/ --size 320x180 --quality 100");
    command.on_run([request] { render(*request); });
}

}  // namespace flambeau::cli
