#include "app/viewer/model/exporter.h"

#include "base/future.h"
#include "base/system.h"

namespace flambeau::viewer {

void Exporter::start(std::function<Timeline()> make_timeline, jobs::Film film) {
    if (is_busy()) throw Error("wait for the export of " + path_ + ", or cancel it");
    path_ = film.out;
    done_ = 0;
    is_cancelled_ = false;
    work_ = std::async(std::launch::async,
                       [this, make = std::move(make_timeline), job = std::move(film)]() mutable {
                           lower_priority(6);
                           job.timeline = make();
                           job.frames = {job.timeline.first_frame, job.timeline.last_frame};
                           Renderer renderer(job.settings.render);
                           make_film(job, renderer, [&](double frames) {
                               done_ = frames / job.frames.count();
                               return !is_cancelled_;
                           });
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
