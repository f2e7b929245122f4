#pragma once

#include "app/viewer/studio.h"

namespace flambeau::viewer {

/// Asks the painter for what should be on show, and puts its pictures on the screen.
class Projector {
public:
    void request(Studio& studio);

    /// Returns whether there was a new picture.
    static bool collect(Studio& studio);

    void draw(const Studio& studio) const;

    /// Whether the screen has the finished picture of the last request.
    bool is_settled(const Studio& studio) const;

private:
    // All that decides the request, and is cheap to compare.
    using Basis = std::tuple<u64, u64, std::array<int, 2>, std::size_t>;

    Basis basis_;
    u64 serial_ = 0;
    Camera camera_;
    std::array<double, 3> background_{};
};

}  // namespace flambeau::viewer
