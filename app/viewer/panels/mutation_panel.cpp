#include <fmt/format.h>

#include <cmath>
#include <random>

#include "app/viewer/actions.h"
#include "app/viewer/panels/panels.h"
#include "app/viewer/panels/thumbnail_grid.h"
#include "genome/breeding/breed.h"
#include "render/analysis/selection.h"

namespace flambeau::viewer {
namespace {

class MutationPanel {
public:
    void draw(ViewerState& state, Genome& genome) {
        static constexpr auto methods = std::to_array<std::string_view>(
            {"Anything", "Variations", "One affine", "Symmetry", "Post affines", "Colours", "One xform fewer",
             "All affines a little"});
        bool is_stale = choice("Change", method_, methods, "What the mutations may change");
        if (method_ == Mutation::any || method_ == Mutation::all_coefs) {
            slider("Amount", speed_, 0.01, 1, "How far the affines are nudged.", true);
            is_stale = is_stale || ImGui::IsItemDeactivatedAfterEdit();
        }
        is_stale = ImGui::Checkbox(row("Keep view").c_str(), &keeps_view_) || is_stale;
        tip("Otherwise the view and the brightness are fitted to each");
        const float width = share_of_row(2);
        is_stale = button("More", "Other mutations of this flame", true, width) || is_stale;
        ImGui::SameLine();
        if (button("Random flame", "Start from nothing" + key_hint("Random flame"), true, width))
            perform(state, "Random flame");

        const u64 revision = state.document.current().entry->revision;
        const bool is_moving = ImGui::IsAnyMouseDown() || seconds_since(state.last_camera_gesture) < 0.3;
        if (is_stale || !parent_ || (revision != parent_revision_ && !is_moving)) {
            parent_ = std::make_shared<const Genome>(genome);
            parent_revision_ = revision;
            seed_ = std::random_device()();
            for (u64& key : keys_) key = Entry::next_revision();
        }
        const ImVec2 size(width, std::floor(width * 9 / 16));
        for (std::size_t i = 0;
             i < keys_.size() && (i < 4 || i % 2 == 1 || ImGui::GetContentRegionAvail().y > size.y); ++i) {
            if (i % 2 == 1) ImGui::SameLine();
            ImGui::PushID(static_cast<int>(i));
            draw_mutant(state, genome, i, size);
            ImGui::PopID();
        }
        thumbnails_.finish(state);
    }

private:
    void draw_mutant(ViewerState& state, Genome& genome, std::size_t index, ImVec2 size) {
        const auto thumbnail = thumbnails_.draw(state, keys_[index], size, [&] {
            return [parent = parent_, method = method_, speed = speed_, keeps_view = keeps_view_,
                    seed = seed_ + index] {
                Breeding breeding;
                breeding.speed = speed;
                return select_flame(
                    [&](u64 own) { return mutated(*parent, method, breeding, own); }, seed,
                    {.keeps_view = keeps_view || method == Mutation::color_palette, .tries = 30});
            };
        });
        if (!thumbnail || !thumbnail->error.empty()) return;
        mark(fmt::format("mutant {}", index));
        tip("Click to make this the flame. Undo goes back.");
        if (ImGui::IsItemClicked()) genome = thumbnail->genome;
    }

    ThumbnailGrid thumbnails_;
    Mutation method_ = Mutation::any;
    double speed_ = Breeding{}.speed;
    bool keeps_view_ = true;
    std::shared_ptr<const Genome> parent_;
    u64 parent_revision_ = 0, seed_ = 0;
    std::array<u64, 16> keys_{};
};

}  // namespace

Panel make_mutation_panel() {
    return panel_of<MutationPanel>();
}

}  // namespace flambeau::viewer
