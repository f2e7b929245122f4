// Stills as arrays.
#include "app/cli/still_messages.h"
#include "base/cuda/device.h"
#include "base/error_source.h"
#include "base/future.h"
#include "python/core/job.h"
#include "python/core/picture_request.h"
#include "python/core/renderer_pool.h"
#include "python/core/script_flame.h"
#include "render/output/encoder.h"
#include "render/pilots.h"
#include "render/program/guide.h"
#include "render/progress.h"

namespace flambeau::python {
namespace {

PreparedStill prepare(const ScriptFlame& flame, const Words& words) {
    PictureRequest request(words, "", false);
    cli::Drawable drawable = request.prepare(flame.input());
    return {std::move(drawable), std::move(request)};
}

RenderOptions run_pilots(const PreparedStill& still, const Progress& progress) {
    return with_source(still.flame.place, [&] {
        const Shot shot = still_shot(still.flame.genome);
        return piloted(shot.frame, shot.instants, still.request.draw.render, nullptr,
                       [&] { report_progress(progress, 0); });
    });
}

std::shared_ptr<PreparedStill> piloted_still(const ScriptFlame& given, const Words& words) {
    const ScriptFlame flame = given.snapshot();
    std::shared_ptr<PreparedStill> still;
    run_job(py::none(), [&](const Progress& progress) {
        still = std::make_shared<PreparedStill>(prepare(flame, words));
        still->request.draw.render = run_pilots(*still, progress);
    });
    return still;
}

// A small picture has too few walkers to fill a card, and still waits for their whole lives.
bool leaves_card_idle(const PreparedStill& still) {
    constexpr double most_iterations = 1e8;
    constexpr double most_bins = 1U << 21;
    const Genome& genome = still.flame.genome;
    return genome.iterations() <= most_iterations && bins_of(genome) <= most_bins &&
           still.request.draw.render.noise == 0;
}

Image draw_on(Renderer& renderer, const PreparedStill& still, PixelFormat format, const Progress& progress) {
    return with_source(still.flame.place,
                       [&] { return renderer.render(still.flame.genome, format, progress); });
}

void report_drawn(const Renderer& renderer, const PreparedStill& still) {
    const cli::Drawable& flame = still.flame;
    cli::report_picture({flame.genome, renderer.tally(), renderer.choices()}, flame.place, flame.place,
                        still.request, 0);
}

Image draw_piloted(const PreparedStill& still, int bits, bool transparent, const py::object& callback) {
    const PixelFormat format = array_format(bits, transparent);
    Image image;
    run_job(callback, [&](const Progress& progress) {
        with_renderer(still.request.draw.render, still.flame.genome, [&](Renderer& renderer) {
            image = draw_on(renderer, still, format, progress);
            report_drawn(renderer, still);
        });
    });
    return image;
}

// The pilots run while a card is opened. They nearly always choose single precision and plain sampling, so a
// card that would be idle draws that picture meanwhile.
Image draw_beside_pilots(const PreparedStill& still, PixelFormat format, const Progress& progress) {
    std::future<RenderOptions> pilots =
        std::async(std::launch::async, run_pilots, std::cref(still), std::cref(progress));
    const RenderOptions& given = still.request.draw.render;
    Image image;
    with_renderer(given, still.flame.genome, [&](Renderer& renderer) {
        const bool guesses = renderer.backend() == BackendKind::cuda && leaves_card_idle(still) &&
                             given.precision == Precision::automatic && given.sampling != Sampling::guided;
        if (guesses) {
            renderer.set_precision(Precision::float32);
            renderer.set_guide(std::make_shared<Guide>());
            image = draw_on(renderer, still, format, progress);
        }
        while (!is_ready(pilots, std::chrono::milliseconds(20))) report_progress(progress, 0);
        const RenderOptions chosen = pilots.get();
        if (!guesses || chosen.precision != Precision::float32 || !chosen.guide->is_plain()) {
            renderer.set_precision(chosen.precision);
            renderer.set_guide(chosen.guide);
            image = draw_on(renderer, still, format, progress);
        }
        report_drawn(renderer, still);
    });
    return image;
}

Image render(const ScriptFlame& given, const Words& words, int bits, bool transparent,
             const py::object& callback) {
    const PixelFormat format = array_format(bits, transparent);
    const ScriptFlame flame = given.snapshot();
    Image image;
    run_job(callback, [&](const Progress& progress) {
        image = draw_beside_pilots(prepare(flame, words), format, progress);
    });
    return image;
}

// Returns the number of flames to prepare at once, and whether a card will draw them.
std::pair<std::size_t, bool> plan_batch(const Words& words) {
    const RenderOptions options = PictureRequest(words, "", false).draw.render;
    return {cli::pilots_at_once(options),
            options.backend != BackendKind::cpu && !cuda::find_devices().devices.empty()};
}

// The picture is small and quick, since a notebook asks for it whenever it shows the flame.
py::bytes notebook_png(const ScriptFlame& given) {
    const ScriptFlame flame = given.snapshot();
    std::string png;
    run_job(py::none(), [&](const Progress& progress) {
        const Genome whole = cli::prepare_quietly(flame.input(), {}).genome;
        const Genome genome = jobs::as_thumbnail(whole, 512, 384, 200);
        with_renderer({}, genome, [&](Renderer& renderer) {
            png = encode(make_png_encoder, renderer.render(genome, {}, progress), {}, 1);
        });
    });
    return png;
}

std::vector<std::string> card_names() {
    std::vector<std::string> names;
    for (const cuda::Device& device : cuda::find_devices().devices) names.push_back(device.name);
    return names;
}

}  // namespace

void bind_stills(py::module_& module) {
    py::class_<PreparedStill, std::shared_ptr<PreparedStill>>(module, "Still")
        .def(py::init(&piloted_still))
        .def("draw", draw_piloted)
        .def("leaves_card_idle", leaves_card_idle);
    module.def("render", render);
    module.def("notebook_png", notebook_png).def("cards", card_names);
    module.def("plan_batch", plan_batch);
    module.def("release_memory", [] {
        RendererPool<Renderer>::shared().clear();
        RendererPool<jobs::StillRenderer>::shared().clear();
    });
}

}  // namespace flambeau::python
