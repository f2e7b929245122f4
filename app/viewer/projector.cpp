#include "app/viewer/projector.h"

#include <cmath>

namespace flambeau::viewer {
namespace {

LiveSource live_source(const Studio& studio) {
    return [playhead = studio.transport.playhead(), adjust = studio.overrides(), size = studio.picture_size(),
            asked = studio.options.temporal_samples](int instants) {
        const auto at = [&](double time) {
            Genome genome = playhead.timeline->at(time);
            adjust(genome);
            genome.camera.resize(size[0], size[1]);
            Animation& animation = genome.animation;
            animation.temporal_samples = asked.value_or(std::min(animation.temporal_samples, instants));
            if (asked) return genome;
            animation.temporal_filter = TemporalFilter::box;
            // So few instants would show as ghosts over a whole frame's time.
            animation.temporal_filter_width /= 4;
            return genome;
        };
        return shoot({.at = at}, playhead.frame());
    };
}

}  // namespace

void Projector::request(Studio& studio) {
    const Transport& transport = studio.transport;
    const bool is_live = transport.state() == Transport::State::playing && transport.playhead().timeline;
    const Basis basis{transport.playhead().timeline ? 0 : studio.document.current().entry->revision,
                      transport.revision(), studio.picture_size(), studio.is_solo ? studio.xform + 1 : 0};
    if (std::exchange(basis_, basis) == basis) return;
    Genome genome = studio.flame_on_show();
    genome.camera.resize(studio.picture_size()[0], studio.picture_size()[1]);
    camera_ = genome.camera;
    background_ = genome.tone.background;
    Easel& easel = studio.painter.easel;
    serial_ = is_live ? easel.play(live_source(studio), studio.window.refresh_rate())
                      : easel.show(std::move(genome));
}

bool Projector::collect(Studio& studio) {
    if (std::string error = studio.painter.easel.take_error(); !error.empty())
        studio.complain(std::move(error));
    std::optional<Canvas> canvas = studio.painter.easel.take_canvas();
    if (canvas) studio.screen.load(std::move(*canvas));
    return canvas.has_value();
}

void Projector::draw(const Studio& studio) const {
    const Canvas& canvas = studio.screen.canvas();
    // Under any other new camera, the old picture would jump for a moment.
    const bool follows = canvas.request != serial_ && seconds_since(studio.last_camera_gesture) < 0.5 &&
                         !studio.transport.playhead().timeline;
    Camera camera = canvas.camera;
    camera.resize(camera_.size[0], camera_.size[1]);
    // A draft's sides are rounded up, which is no change of shape.
    const bool is_same_shape =
        std::abs(1.0 * canvas.camera.size[0] * camera_.size[1] / canvas.camera.size[1] / camera_.size[0] -
                 1) < 0.02;
    const Camera& own = is_same_shape ? canvas.camera : camera;
    studio.screen.draw(studio.picture_area, follows ? camera_ : own, background_);
}

bool Projector::is_settled(const Studio& studio) const {
    return studio.screen.canvas().request == serial_ && studio.screen.canvas().is_finished;
}

}  // namespace flambeau::viewer
