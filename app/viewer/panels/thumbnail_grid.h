#pragma once

#include "app/viewer/viewer_state.h"

namespace flambeau::viewer {

/// Thumbnails as buttons. Only those drawn in the last frame keep their textures.
class ThumbnailGrid {
public:
    /// Draws one at the cursor, as ImGui's last item, and orders it if it is not ready. `maker` is called
    /// only then.
    std::shared_ptr<const Thumbnail> draw(ViewerState& state, u64 key, ImVec2 size,
                                          const std::function<std::function<Genome()>()>& maker);

    /// Only orders it.
    void prepare(u64 key, ImVec2 size, std::function<Genome()> make);

    /// Once a frame, after the last.
    void finish(ViewerState& state);

private:
    std::map<u64, Texture> shown_, showing_;
    std::vector<Thumbnailer::Order> orders_;
};

}  // namespace flambeau::viewer
