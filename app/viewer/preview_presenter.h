#pragma once

#include "app/viewer/viewer_state.h"

namespace flambeau::viewer {

/// Asks the preview renderer for what should be on show, and puts its pictures on the screen.
class PreviewPresenter {
public:
    void request(ViewerState& state);

    /// Returns whether there was a new picture.
    static bool collect(ViewerState& state);

    void draw(const ViewerState& state) const;

    /// Whether the screen has the finished picture of the last request.
    bool is_settled(const ViewerState& state) const;

private:
    // All that decides the request, and is cheap to compare.
    using Basis = std::tuple<u64, u64, std::array<int, 2>, std::size_t>;

    Basis basis_;
    u64 serial_ = 0;
    Camera camera_;
    std::array<double, 3> background_{};
};

}  // namespace flambeau::viewer
