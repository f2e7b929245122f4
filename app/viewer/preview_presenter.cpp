#include "app/viewer/preview_presenter.h"

#include <cmath>

namespace flambeau::viewer {
namespace {

LiveSource live_source(const ViewerState& state) {
    return [playhead = state.transport.playhead(), adjust = state.overrides(), size = state.picture_size(),
            asked = state.options.temporal_samples](int instants) {
        const auto at = [&](double time) {
            Genome genome = playhead.timeline->at(time);
            adjust(genome);
            genome.resize(size[0], size[1]);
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

void PreviewPresenter::request(ViewerState& state) {
    const Transport& transport = state.transport;
    const bool is_live = transport.state() == Transport::State::playing && transport.playhead().timeline;
    const RequestKey key{transport.playhead().timeline ? 0 : state.document.current().entry->revision,
                         transport.revision(), state.picture_size(),
                         state.is_solo ? state.xforms.current() + 1 : 0, state.is_solo ? state.layer : 0};
    if (std::exchange(request_key_, key) == key) return;
    Genome genome = state.shown_flame();
    genome.resize(state.picture_size()[0], state.picture_size()[1]);
    camera_ = genome.camera;
    background_ = genome.tone.background;
    PreviewChannel& channel = state.previews.channel;
    serial_ = is_live ? channel.play(live_source(state), state.window.refresh_rate())
                      : channel.show(std::move(genome));
}

bool PreviewPresenter::collect(ViewerState& state) {
    if (std::string error = state.previews.channel.take_error(); !error.empty())
        state.show_error(std::move(error));
    std::optional<Preview> preview = state.previews.channel.take_preview();
    if (preview) state.texture.load(std::move(*preview));
    return preview.has_value();
}

void PreviewPresenter::draw(const ViewerState& state) const {
    const Preview& preview = state.texture.preview();
    // The old preview moves with a pan or a zoom. Under any other new camera it would jump for a moment.
    const bool follows = preview.request != serial_ && seconds_since(state.last_camera_gesture) < 0.5 &&
                         !state.transport.playhead().timeline;
    Camera camera = preview.camera;
    camera.resize(camera_.size[0], camera_.size[1]);
    // The sides of a reduced preview are rounded up, which does not count as a change of shape.
    const bool is_same_shape =
        std::abs(1.0 * preview.camera.size[0] * camera_.size[1] / preview.camera.size[1] / camera_.size[0] -
                 1) < 0.02;
    const Camera& own = is_same_shape ? preview.camera : camera;
    state.texture.draw(state.picture_area, follows ? camera_ : own, background_);
}

bool PreviewPresenter::is_settled(const ViewerState& state) const {
    return state.texture.preview().request == serial_ && state.texture.preview().is_finished;
}

}  // namespace flambeau::viewer
