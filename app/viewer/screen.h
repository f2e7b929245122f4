#pragma once

#include "app/viewer/gl.h"
#include "app/viewer/model/canvas.h"

namespace flambeau::viewer {

/// The painter's latest picture, as a texture.
class Screen {
public:
    explicit Screen(bool tries_interop);
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen();

    void load(Canvas canvas);

    /// Without its pixels. Its `request` is 0 before the first.
    const Canvas& canvas() const { return canvas_; }

    /// How the last picture came: `interop`, `copy` or `host`.
    std::string_view route() const { return route_; }

    /// Fills that part of the window with the view of `camera`, whose size has the area's shape.
    void draw(const Area& area, const Camera& camera, const std::array<double, 3>& background) const;

private:
    class Interop;

    void load_from_card(const Pixels& pixels);

    GLuint program_, vertices_ = 0;
    Texture texture_;
    std::unique_ptr<Interop> interop_;
    [[maybe_unused]] bool tries_interop_;
    std::vector<u8> staging_;
    Canvas canvas_;
    std::string_view route_ = "host";
};

}  // namespace flambeau::viewer
