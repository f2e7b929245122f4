#pragma once

#include "app/viewer/viewer_state.h"

namespace flambeau::viewer {

/// Lays tiles out in as many columns as the window has room for, from ImGui's cursor on.
class TileLayout {
public:
    /// `shape` is a picture's height over its width, and `caption` the height that is left under each.
    TileLayout(float least_width, float shape, float caption);

    ImVec2 picture;  ///< The size of each tile's picture.
    std::size_t columns;

    /// Calls `draw_tile` for those of so many tiles that are in view, each with its own id and the cursor at
    /// its place. It leaves the cursor after the last.
    void draw(std::size_t count, const std::function<void(std::size_t)>& draw_tile) const;

    void scroll_to(std::size_t index) const;

    /// Returns how many tiles fit in the rest of the window.
    std::size_t room() const;

private:
    ImVec2 start_, pitch_;
};

/// Draws thumbnails as buttons. Only those drawn in the last frame keep their textures.
class ThumbnailGrid {
public:
    /// Draws a thumbnail at the cursor, as ImGui's last item, and orders it if it is not ready. `maker` is
    /// called only then.
    std::shared_ptr<const Thumbnail> draw(ViewerState& state, u64 key, ImVec2 size,
                                          const std::function<std::function<Genome()>()>& maker);

    static bool is_ready(ViewerState& state, u64 key, ImVec2 size);

    /// Orders a thumbnail without drawing it.
    void prepare(u64 key, ImVec2 size, std::function<Genome()> make);

    /// Adds the orders to the frame's. Call this once a frame, after the last `draw`.
    void finish(ViewerState& state);

private:
    std::map<u64, Texture> last_textures_, textures_;
    std::vector<Thumbnailer::Order> orders_;
};

}  // namespace flambeau::viewer
