#pragma once

#include "app/viewer/viewer_state.h"

namespace flambeau::viewer {

/// Asks the preview renderer for the picture that the window should show, and draws the previews that come
/// back.
class PreviewPresenter {
public:
    /// Requests a new preview if the flame, the playhead or the picture's size has changed.
    void request(ViewerState& state);

    /// Loads the newest preview into the texture. Returns whether there was one.
    static bool collect(ViewerState& state);

    void draw(const ViewerState& state) const;

    /// Returns whether the texture has the finished preview of the last request.
    bool is_settled(const ViewerState& state) const;

private:
    // The key holds all that decides a request, in a form that is cheap to compare.
    using RequestKey = std::tuple<u64, u64, std::array<int, 2>, std::size_t, std::size_t>;

    RequestKey request_key_;
    u64 serial_ = 0;
    Camera camera_;
    std::array<double, 3> background_{};
};

}  // namespace flambeau::viewer
