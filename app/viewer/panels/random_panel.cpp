#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "app/viewer/model/random_flames.h"
#include "app/viewer/panels/panels.h"
#include "app/viewer/panels/thumbnail_grid.h"
#include "genome/breeding/styles.h"

namespace flambeau::viewer {
namespace {

void draw_style_choice(std::string& style) {
    std::vector names{any_style};
    for (const Style& each : styles()) names.push_back(each.name);
    names.push_back(no_style);
    auto index = static_cast<std::size_t>(std::ranges::find(names, style) - names.begin()) % names.size();
    if (choice("Style", index, names, "The kind of flame that this batch and the key R make"))
        style = names[index];
    if (style == no_style) {
        note("Random xforms of flam3's variations, with no style.");
    } else {
        note(index == 0 ? "A flame of each style in turn." : std::string(styles()[index - 1].description));
    }
}

class RandomPanel {
public:
    void draw(ViewerState& state, Genome& /*genome*/) {
        draw_style_choice(state.settings.style);
        const float width = share_of_row(2);
        const bool wants_more = button("More", "Another batch", true, width);
        ImGui::SameLine();
        if (button("Keep", "The next one that you choose does not replace this one in the library",
                   state.shows_passing_flame(), width))
            state.keep_random_flame();
        if (std::exchange(style_, state.settings.style) != state.settings.style || wants_more ||
            keys_[0] == 0) {
            seed_ = std::random_device()() % 1'000'000;
            for (u64& key : keys_) key = next_serial();
        }
        ImGui::BeginChild("batch", {0, 0}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
        const TileLayout layout(em(8), 9.0F / 16, ImGui::GetStyle().ItemSpacing.x);
        if (wants_more) layout.scroll_to(0);
        layout.draw(keys_.size(), [&](std::size_t index) { draw_flame(state, index, layout.picture); });
        ImGui::EndChild();
        thumbnails_.finish(state);
    }

private:
    void draw_flame(ViewerState& state, std::size_t index, ImVec2 size) {
        const auto thumbnail = thumbnails_.draw(state, keys_.at(index), size, [&] {
            return [style = style_, seed = seed_ + index] { return named_random_flame(style, seed); };
        });
        if (!thumbnail || !thumbnail->error.empty()) return;
        finish_control(false, fmt::format("random {}", index),
                       thumbnail->genome.name + "\nClick to see it in the picture.");
        if (ImGui::IsItemClicked())
            state.later([&state, thumbnail] { state.use_random_flame(thumbnail->genome); });
    }

    ThumbnailGrid thumbnails_;
    std::string style_;
    u64 seed_ = 0;
    std::array<u64, 32> keys_{};
};

}  // namespace

Panel make_random_panel() {
    return panel_of<RandomPanel>();
}

}  // namespace flambeau::viewer
