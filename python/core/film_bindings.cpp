// Animations: their flames at any time, their frames as arrays, and whole films.
#include "app/cli/timeline_options.h"
#include "genome/fields.h"
#include "python/core/job.h"
#include "python/core/picture_request.h"
#include "python/core/renderer_pool.h"
#include "python/core/script_flame.h"

namespace flambeau::python {
namespace {

// It is given either the paths of files or flames. Without an output, its frames are arrays.
jobs::Film read_film(const std::string& output, const Words& paths, const std::vector<ScriptFlame>& flames,
                     const Words& words) {
    cli::TimelineOptions timeline;
    cli::SkipOptions skipped;
    PictureRequest request(words, output, true, [&](const cli::Command& command) {
        timeline.add_to(command);
        skipped.add_to(command);
    });
    if (paths.empty() && flames.empty()) throw Error("there is no flame to animate");
    request.files = paths;
    std::vector<cli::Input> inputs;
    for (const ScriptFlame& flame : flames) {
        inputs.push_back(flame.input());
        if (std::ranges::count(request.files, flame.origin.name) == 0)
            request.files.push_back(flame.origin.name);
    }
    jobs::Film film = timeline.read(request, std::move(inputs));
    for (const ScriptFlame& flame : flames) flame.add_files_to(film.inputs);
    skipped.apply_to(film);
    return film;
}

struct ScriptTimeline {
    jobs::Film film;
    std::set<std::filesystem::path> files;  // Its flames came from these.
};

ScriptTimeline open_timeline(const Words& paths, const std::vector<ScriptFlame>& flames, const Words& words) {
    ScriptTimeline timeline;
    run_job(py::none(),
            [&](const Progress& /*progress*/) { timeline.film = read_film("", paths, flames, words); });
    for (const std::string& path : paths) timeline.files.insert(std::filesystem::absolute(path));
    for (const ScriptFlame& flame : flames) timeline.files.merge(flame.origin.paths());
    return timeline;
}

ScriptFlame flame_at_time(const ScriptTimeline& timeline, double time) {
    check_range("the time", time, {-max_frames, max_frames});
    ScriptFlame flame;
    flame.origin.ancestors = timeline.files;
    // The timeline has settled the quality.
    flame.is_quality_chosen = true;
    run_job(py::none(),
            [&](const Progress& /*progress*/) { flame.genome() = timeline.film.timeline.at(time); });
    return flame;
}

Image draw_frame(const ScriptTimeline& timeline, int frame, int bits, bool transparent,
                 const py::object& callback) {
    const jobs::Film& film = timeline.film;
    check_range("the frame", frame, {1.0 * film.frames.first, 1.0 * film.frames.last});
    jobs::PictureSettings settings = film.settings;
    settings.format = array_format(bits, transparent);
    Image image;
    run_job(callback, [&](const Progress& progress) {
        const auto deliver = [&](int /*frame*/, jobs::Picture picture) { image = std::move(picture.image); };
        with_renderer(settings.render, film.timeline.at(frame), [&](Renderer& renderer) {
            jobs::draw_frames(
                film.timeline, {frame, frame}, [](int /*frame*/) { return true; }, renderer, settings,
                deliver, progress);
        });
    });
    return image;
}

int animate(const std::string& output, const Words& paths, const std::vector<ScriptFlame>& flames,
            const Words& words, const py::object& callback) {
    jobs::FilmReport report;
    run_job(callback, [&](const Progress& progress) {
        const jobs::Film film = read_film(output, paths, flames, words);
        with_renderer(film.settings.render, film.timeline.at(film.frames.first), [&](Renderer& renderer) {
            report = make_film(film, renderer,
                               [&](double frames) { return progress(frames / film.frames.count()); });
        });
        cli::report_film(report);
    });
    return report.drawn;
}

}  // namespace

void bind_films(py::module_& module) {
    py::class_<ScriptTimeline>(module, "Timeline")
        .def(py::init(&open_timeline))
        .def("frames",
             [](const ScriptTimeline& timeline) {
                 const auto [first, last, step] = timeline.film.frames;
                 return std::tuple(first, last + 1, step);
             })
        .def("fps", [](const ScriptTimeline& timeline) { return timeline.film.fps; })
        .def("at", flame_at_time)
        .def("draw", draw_frame);
    module.def("animate", animate);
}

}  // namespace flambeau::python
