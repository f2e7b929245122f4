#include "app/viewer/model/exporter.h"

#include "base/future.h"
#include "base/system.h"
#include "render/jobs/still.h"

namespace flambeau::viewer {

void Exporter::start(const std::string& path, std::function<void()> work) {
    if (is_busy()) throw Error("wait for the export of " + path_ + ", or cancel it");
    path_ = path;
    done_ = 0;
    is_cancelled_ = false;
    work_ = std::async(std::launch::async, [job = std::move(work)] {
        lower_priority(6);
        job();
    });
}

bool Exporter::report(double share) {
    done_ = share;
    return !is_cancelled_;
}

void Exporter::start_still(Genome genome, const std::string& path, const jobs::PictureSettings& settings) {
    start(path, [this, flame = std::move(genome), path, settings] {
        jobs::StillRenderer(settings.render)
            .render({flame, {path, settings.format, settings.dpi}},
                    {.progress = [this](double share) { return report(share); }});
    });
}

void Exporter::start_film(std::function<Timeline()> make_timeline, jobs::Film film) {
    const std::string path = film.out;
    start(path, [this, make = std::move(make_timeline), job = std::move(film)]() mutable {
        job.timeline = make();
        job.frames = {job.timeline.first_frame, job.timeline.last_frame};
        Renderer renderer(job.settings.render);
        make_film(job, renderer, [&](double frames) { return report(frames / job.frames.count()); });
    });
}

std::optional<std::string> Exporter::take_result() {
    if (!is_ready(work_)) return std::nullopt;
    try {
        work_.get();
    } catch (const Error&) {
        if (!is_cancelled_) throw;
        return "Cancelled the export of " + path_;
    }
    return "Exported " + path_;
}

}  // namespace flambeau::viewer
