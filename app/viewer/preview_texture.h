#pragma once

#include "app/viewer/gl.h"
#include "app/viewer/model/preview.h"

namespace flambeau::viewer {

/// The preview renderer's latest picture, as a texture.
class PreviewTexture {
public:
    explicit PreviewTexture(bool tries_interop);
    PreviewTexture(const PreviewTexture&) = delete;
    PreviewTexture& operator=(const PreviewTexture&) = delete;
    ~PreviewTexture();

    void load(Preview preview);

    /// Returns the preview that was loaded last, without its pixels. Its `request` is 0 until one is loaded.
    const Preview& preview() const { return preview_; }

    /// Returns the way by which the last preview reached the texture: `interop`, `copy` or `host`.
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
    Preview preview_;
    std::string_view route_ = "host";
};

}  // namespace flambeau::viewer
