// Stills: as arrays, progressively, and as files.
#include <unistd.h>

#include <atomic>

#include "app/cli/long_options.h"
#include "app/cli/still_messages.h"
#include "base/cuda/device.h"
#include "base/error_source.h"
#include "genome/fields.h"
#include "genome/tables.h"
#include "python/core/job.h"
#include "python/core/picture_request.h"
#include "python/core/renderer_pool.h"
#include "python/core/script_flame.h"
#include "render/output/encoder.h"
#include "render/pilots.h"
#include "render/progress.h"

namespace flambeau::python {
namespace {

// A flame with its options applied and its pilots run. It never changes, so any thread may draw it.
struct PilotedStill {
    cli::Drawable flame;
    PictureRequest request;
};

std::shared_ptr<PilotedStill> run_pilots(const ScriptFlame& given, const Words& words) {
    const ScriptFlame flame = given.snapshot();
    std::shared_ptr<PilotedStill> still;
    run_job(py::none(), [&](const Progress& progress) {
        PictureRequest request(words, "", false);
        cli::Drawable drawable = request.prepare(flame.input());
        RenderOptions& options = request.draw.render;
        with_source(drawable.place, [&] {
            const Shot shot = still_shot(drawable.genome);
            options =
                piloted(shot.frame, shot.instants, options, nullptr, [&] { report_progress(progress, 0); });
        });
        still = std::make_shared<PilotedStill>(PilotedStill{std::move(drawable), std::move(request)});
    });
    return still;
}

Image draw_still(const PilotedStill& still, int bits, bool transparent, const py::object& callback) {
    const PixelFormat format = array_format(bits, transparent);
    const Genome& genome = still.flame.genome;
    const std::string& place = still.flame.place;
    Image image;
    run_job(callback, [&](const Progress& progress) {
        with_renderer(still.request.draw.render, genome, [&](Renderer& renderer) {
            image = with_source(place, [&] { return renderer.render(genome, format, progress); });
            cli::report_picture({genome, renderer.tally(), renderer.choices()}, place, place, still.request,
                                0);
        });
    });
    return image;
}

// A small picture has too few walkers to fill a card, and still waits for their whole lives.
bool leaves_card_idle(const PilotedStill& still) {
    constexpr double most_iterations = 1e8;
    constexpr double most_bins = 1U << 21;
    const Genome& genome = still.flame.genome;
    return genome.iterations() <= most_iterations && bins_of(genome) <= most_bins &&
           still.request.draw.render.noise == 0;
}

// Returns the number of flames to prepare at once, and whether a card will draw them.
std::pair<std::size_t, bool> plan_batch(const Words& words) {
    const RenderOptions options = PictureRequest(words, "", false).draw.render;
    return {cli::pilots_at_once(options),
            options.backend != BackendKind::cpu && !cuda::find_devices().devices.empty()};
}

class Progressive {
public:
    explicit Progressive(const PilotedStill& still)
        : place_(still.flame.place), frame_(still_shot(still.flame.genome).frame) {
        run_job(py::none(), [&](const Progress& /*progress*/) {
            renderer_ = std::make_unique<Renderer>(cli::make_renderer(still.request.draw.render));
            with_source(place_, [&] { renderer_->start(still.flame.genome); });
        });
    }

    Progressive(const Progressive&) = delete;
    Progressive& operator=(const Progressive&) = delete;

    ~Progressive() {
        // A forked child cannot free what its parent has on a card.
        if (getpid() != process_)
            static_cast<void>(renderer_.release());  // NOLINT(bugprone-unused-return-value)
    }

    void add_samples(std::optional<double> quality, const py::object& callback) {
        const double iterations = quality.value_or(frame_.quality) * iterations_for_each_quality();
        check_range("quality", quality.value_or(1),
                    {0, max_iterations / iterations_for_each_quality(), true});
        use(callback, [&](const Progress& progress) { renderer_->add_samples(iterations, progress); });
    }

    double quality() const { return static_cast<double>(iterations_) / iterations_for_each_quality(); }

    Image develop(int bits, bool transparent, const Words& assignments) {
        const PixelFormat format = array_format(bits, transparent);
        Genome toned = frame_;
        for (const std::string& text : assignments) {
            const Assignment assignment = Assignment::parse(text);
            assignment.apply_to(toned);
            Genome rest = toned;
            rest.tone = frame_.tone;
            if (rest != frame_)
                throw GenomeError(assignment.path + ": only the tone can change without new samples");
        }
        Image image;
        use(py::none(),
            [&](const Progress& /*progress*/) { image = renderer_->develop(toned.tone, format); });
        return image;
    }

private:
    double iterations_for_each_quality() const { return frame_.iterations() / frame_.quality; }

    void use(const py::object& callback, const std::function<void(const Progress&)>& work) {
        if (getpid() != process_) throw Error("a progressive render cannot go on in another process");
        run_job(callback, [&](const Progress& progress) {
            if (is_busy_.exchange(true)) throw Error("this progressive render is in use by another call");
            const auto finish = [](Progressive* self) {
                self->iterations_ = self->renderer_->tally().iterations;
                self->is_busy_ = false;
            };
            const std::unique_ptr<Progressive, decltype(finish)> finisher(this);
            with_source(place_, [&] {
                work([&](double done) {
                    iterations_ = renderer_->tally().iterations;
                    return progress(done);
                });
            });
        });
    }

    std::string place_;
    Genome frame_;
    std::unique_ptr<Renderer> renderer_;
    pid_t process_ = getpid();
    std::atomic<bool> is_busy_ = false;
    std::atomic<u64> iterations_ = 0;
};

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
    py::class_<PilotedStill, std::shared_ptr<PilotedStill>>(module, "Still")
        .def(py::init(&run_pilots))
        .def("draw", draw_still)
        .def("leaves_card_idle", leaves_card_idle);
    py::class_<Progressive>(module, "Progressive")
        .def(py::init<const PilotedStill&>())
        .def("add_samples", &Progressive::add_samples)
        .def("quality", &Progressive::quality)
        .def("develop", &Progressive::develop);
    module.def("render_file", render_file)
        .def("merge", merge_shards)
        .def("notebook_png", notebook_png)
        .def("cards", card_names);
    module.def("plan_batch", plan_batch);
    module.def("release_memory", [] {
        RendererPool<Renderer>::shared().clear();
        RendererPool<jobs::StillRenderer>::shared().clear();
    });
}

}  // namespace flambeau::python
