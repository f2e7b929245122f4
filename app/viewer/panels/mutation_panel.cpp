#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "app/viewer/panels/panels.h"
#include "app/viewer/panels/thumbnail_grid.h"
#include "genome/breeding/breed.h"
#include "render/analysis/selection.h"

namespace flambeau::viewer {
namespace {

// What a batch is bred by. A new one is made when any of it changes.
struct Recipe {
    u64 parent = 0, mate = 0;  // These are revisions, and a batch of mutants has no mate.
    Mutation mutation = Mutation::any;
    Crossing crossing = Crossing::any;
    double speed = Breeding{}.speed;
    bool keeps_view = true;

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

class MutationPanel {
public:
    void draw(ViewerState& state, Genome& genome) {
        const Document& document = state.document;
        std::vector<Item> mates = document.selection();
        std::erase_if(mates, [&](const Item& item) { return item.entry == document.current().entry; });
        // A child becomes the current flame when it is chosen, and its batch stays.
        const bool shows_child =
            made_.mate != 0 && mates.empty() && document.current().entry->revision == child_revision_;
        if (!shows_child) {
            wanted_.parent = document.current().entry->revision;
            wanted_.mate = mates.empty() ? 0 : mates[0].entry->revision;
        }
        wanted_.mate != 0 ? draw_crossing() : draw_mutation();
        const bool wants_more = button("More", "Another batch", true, share_of_row(1));
        const bool is_moving = ImGui::IsAnyMouseDown() || seconds_since(state.last_camera_gesture) < 0.3;
        if (wants_more || !parent_ || (wanted_ != made_ && !is_moving)) {
            made_ = wanted_;
            if (!shows_child) parent_ = std::make_shared<const Genome>(genome);
            if (!mates.empty()) mate_ = mates[0].file->reader(*mates[0].entry);
            seed_ = std::random_device()();
            for (u64& key : keys_) key = next_serial();
        }
        const TileLayout layout(em(8), 9.0F / 16, ImGui::GetStyle().ItemSpacing.x);
        layout.draw(std::clamp<std::size_t>(layout.room(), 4, keys_.size()),
                    [&](std::size_t index) { draw_offspring(state, genome, index, layout.picture); });
        thumbnails_.finish(state);
    }

private:
    void draw_mutation() {
        static constexpr auto methods = std::to_array<std::string_view>(
            {"Anything", "Variations", "One affine", "Symmetry", "Post affines", "Colours", "One xform fewer",
             "All affines a little"});
        note("To cross two flames, Ctrl-click a second one in the library.");
        choice("Change", wanted_.mutation, methods, "What the mutations may change");
        if (wanted_.mutation == Mutation::any || wanted_.mutation == Mutation::all_coefs)
            slider("Amount", wanted_.speed, {0.01, 1, true}, "How far the affines are nudged.");
        checkbox("Keep view", wanted_.keeps_view, "Otherwise the view and the brightness are fitted to each");
    }

    void draw_crossing() {
        static constexpr auto methods = std::to_array<std::string_view>(
            {"Any way", "The xforms of both", "A blend of the two", "Some xforms of each"});
        note("These are crosses of the two selected flames.");
        choice("Cross", wanted_.crossing, methods, "What a child takes from its parents");
    }

    std::function<Genome()> breeder(u64 seed) const {
        if (made_.mate != 0) {
            return [parent = parent_, read_mate = mate_, method = made_.crossing, seed] {
                const Genome mate = read_mate();
                Genome child = select_flame([&](u64 own) { return crossed(*parent, mate, method, own); },
                                            seed, {.tries = 30});
                child.name = fmt::format("{} × {}", parent->name, mate.name);
                return child;
            };
        }
        return [parent = parent_, recipe = made_, seed] {
            Breeding breeding;
            breeding.speed = recipe.speed;
            return select_flame(
                [&](u64 own) { return mutated(*parent, recipe.mutation, breeding, own); }, seed,
                {.keeps_view = recipe.keeps_view || recipe.mutation == Mutation::color_palette, .tries = 30});
        };
    }

    void draw_offspring(ViewerState& state, Genome& genome, std::size_t index, ImVec2 size) {
        const auto thumbnail =
            thumbnails_.draw(state, keys_.at(index), size, [&] { return breeder(seed_ + index); });
        if (!thumbnail || !thumbnail->error.empty()) return;
        if (made_.mate == 0) {
            finish_control(false, fmt::format("mutant {}", index),
                           "Click to make this the flame. Undo goes back.");
            if (ImGui::IsItemClicked()) genome = thumbnail->genome;
            return;
        }
        finish_control(false, fmt::format("child {}", index), "Click to add this to the new flames.");
        if (!ImGui::IsItemClicked()) return;
        state.later([this, &state, thumbnail] {
            state.document.add(thumbnail->genome);
            child_revision_ = state.document.current().entry->revision;
        });
    }

    ThumbnailGrid thumbnails_;
    Recipe wanted_, made_;
    std::shared_ptr<const Genome> parent_;
    std::function<Genome()> mate_;
    u64 seed_ = 0, child_revision_ = 0;
    std::array<u64, 24> keys_{};
};

}  // namespace

Panel make_mutation_panel() {
    return panel_of<MutationPanel>();
}

}  // namespace flambeau::viewer
