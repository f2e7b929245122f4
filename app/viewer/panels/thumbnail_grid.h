#pragma once

#include "app/viewer/viewer_state.h"

namespace flambeau::viewer {

/// Draws thumbnails as buttons. Only those drawn in the last frame keep their textures.
class ThumbnailGrid {
public:
    /// Draws a thumbnail at the cursor, as ImGui's last item, and orders it if it is not ready. `maker` is
    /// called only then.
    std::shared_ptr<const Thumbnail> draw(ViewerState& state, u64 key, ImVec2 size,
                                          const std::function<std::function<Genome()>()>& maker);

    /// Orders a thumbnail without drawing it.
    void prepare(u64 key, ImVec2 size, std::function<Genome()> make);

    /// Sends the orders to the thumbnailer. Call this once a frame, after the last `draw`.
    void finish(ViewerState& state);

private:
    std::map<u64, Texture> last_textures_, textures_;
    std::vector<Thumbnailer::Order> orders_;
};

}  // namespace flambeau::viewer
