#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "app/viewer/model/edits.h"
#include "app/viewer/model/variation_edits.h"
#include "app/viewer/panels/panels.h"
#include "app/viewer/panels/thumbnail_grid.h"
#include "base/join.h"
#include "base/parse.h"
#include "render/analysis/specimen.h"

namespace flambeau::viewer {
namespace {

constexpr std::string_view all_families = "all";
constexpr std::string_view favourite_family = "favourites";

std::string family_title(std::string_view family) {
    if (family == "three_d") return "3D";
    if (family == "direct_color") return "Direct colour";
    std::string title(family);
    title[0] = static_cast<char>(std::toupper(title[0]));
    return title;
}

bool is_favourite(const Settings& settings, const VariationInfo& info) {
    return std::ranges::count(settings.favourites, info.spelling) != 0;
}

void describe(const VariationInfo& info) {
    std::vector<std::string_view> parameters;
    parameters.reserve(info.parameters.size());
    for (const ParameterInfo& parameter : info.parameters)
        parameters.push_back(split(parameter.short_names)[0]);
    text(std::string(info.spelling), accent);
    ImGui::SameLine();
    text(fmt::format("{}. From {}.", family_title(info.family), info.origin),
         ImGui::GetColorU32(ImGuiCol_TextDisabled));
    paragraph(std::string(info.description));
    constexpr std::size_t most_listed = 8;
    if (parameters.size() > most_listed) {
        note(fmt::format("It has {} parameters.", parameters.size()));
    } else if (!parameters.empty()) {
        note("Parameters: " + join(parameters, ", "));
    }
}

class VariationPicker {
public:
    void draw(ViewerState& state, Genome& /*genome*/) {
        if (!begin_dialog("Add a variation", state.shows_variation_picker, em(58))) return;
        if (ImGui::IsWindowAppearing()) {
            search_.clear();
            family_ = all_families;
            start_list(state);
        }
        if (std::exchange(wants_focus_, false)) {
            ImGui::SetKeyboardFocusHere();
            state.window.input().expect_typing();
        }
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (ImGui::InputTextWithHint("##search", "Type a name, or a word of a description", &search_))
            find(state);
        mark("variation search");
        follow_keys(state);
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - em(15), em(8), em(29));
        ImGui::BeginChild("families", {em(8), height});
        draw_families(state);
        ImGui::EndChild();
        ImGui::SameLine();
        ImGui::BeginChild("found", {0, height}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
        draw_tiles(state);
        ImGui::EndChild();
        ImGui::BeginChild("about", {0, em(5.3F)});
        if (highlighted_ < found_.size()) describe(*found_[highlighted_].info);
        ImGui::EndChild();
        if (button("Cancel", "", true, em(6))) state.shows_variation_picker = false;
        ImGui::SameLine();
        note("A click or Enter adds it. With Shift it replaces the xform's other variations.");
        if (!state.shows_variation_picker) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }

private:
    void start_list(const ViewerState& state) {
        find(state);
        wants_focus_ = true;
    }

    void find(const ViewerState& state) {
        found_ = search_variations(search_);
        const auto is_liked = [&](const FoundVariation& each) {
            return is_favourite(state.settings, *each.info);
        };
        std::erase_if(found_, [&](const FoundVariation& each) {
            return family_ == favourite_family ? !is_liked(each)
                                               : family_ != all_families && each.info->family != family_;
        });
        // The variations that tutorials use most are flam3's.
        if (trimmed(search_).empty())
            std::ranges::stable_sort(found_, {}, [&](const FoundVariation& each) {
                return std::pair(!is_liked(each),
                                 std::min<std::size_t>(each.info->id, flam3_variation_count));
            });
        highlighted_ = 0;
        scrolls_ = true;
    }

    void follow_keys(ViewerState& state) {
        const std::size_t before = highlighted_;
        if (is_pressed(ImGuiKey_UpArrow) && highlighted_ > 0) --highlighted_;
        if (is_pressed(ImGuiKey_DownArrow) && highlighted_ + 1 < found_.size()) ++highlighted_;
        scrolls_ = scrolls_ || highlighted_ != before;
        if (!is_enter_pressed()) return;
        if (highlighted_ < found_.size()) {
            choose(state, found_[highlighted_].name);
        } else {
            wants_focus_ = true;
        }
    }

    static void choose(ViewerState& state, const std::string& name) {
        state.shows_variation_picker = false;
        state.later([&state, name, replaces = ImGui::GetIO().KeyShift] {
            state.edit([&](Genome& genome) {
                const VariationUse use = new_variation(name, genome);
                for (const std::size_t number : state.xforms.numbers()) {
                    Xform& xform = xform_at(genome, number);
                    if (replaces) xform.variations.clear();
                    add_variation(xform, use);
                }
            });
        });
    }

    void draw_families(const ViewerState& state) {
        std::vector families{all_families, favourite_family};
        std::set<std::string_view> own;
        for (const VariationInfo& info : variation_catalog()) own.insert(info.family);
        families.insert(families.end(), own.begin(), own.end());
        for (const std::string_view family : families) {
            if (ImGui::Selectable(family_title(family).c_str(), family == family_)) {
                family_ = family;
                start_list(state);
            }
            mark(family_title(family) + " family");
        }
    }

    void draw_tiles(ViewerState& state) {
        if (found_.empty())
            note(family_ == favourite_family ? "A click on a picture's star makes it a favourite."
                                             : "No variation has those letters.");
        const TileLayout layout(em(7.2F), 0.75F, em(2.4F));
        if (std::exchange(scrolls_, false)) layout.scroll_to(highlighted_);
        layout.draw(found_.size(), [&](std::size_t index) { draw_tile(state, index, layout.picture); });
        thumbnails_.finish(state);
    }

    void draw_tile(ViewerState& state, std::size_t index, ImVec2 size) {
        const auto& [info, name] = found_[index];
        if (!keys_.contains(info)) keys_[info] = next_serial();
        thumbnails_.draw(state, keys_.at(info), size, [variation = info] {
            return [variation] { return specimen_of(VariationUse::showy(*variation, 1)); };
        });
        mark("variation " + name);
        const ImVec2 corner = ImGui::GetItemRectMin();
        const ImGuiIO& io = ImGui::GetIO();
        const bool is_hovered = ImGui::IsItemHovered();
        if (is_hovered && (io.MouseDelta.x != 0 || io.MouseDelta.y != 0)) highlighted_ = index;
        const Area star{corner + ImVec2(size.x - em(1.4F), 0), {em(1.4F), em(1.4F)}};
        if (is_hovered) landmarks().controls["star of " + name] = star;
        std::vector<std::string>& favourites = state.settings.favourites;
        if (is_item_tapped() && !star.contains(io.MousePos)) {
            choose(state, name);
        } else if (is_item_tapped()) {
            if (std::erase(favourites, info->spelling) == 0) favourites.emplace_back(info->spelling);
            wants_focus_ = true;
        }
        ImDrawList* const list = ImGui::GetWindowDrawList();
        const bool is_liked = is_favourite(state.settings, *info);
        if (is_liked || is_hovered)
            list->AddText(star.corner + ImVec2(em(0.2F), em(0.2F)), accent, is_liked ? "★" : "☆");
        const ImU32 tint = index == highlighted_ ? accent : ImGui::GetColorU32(ImGuiCol_Text);
        if (index == highlighted_) list->AddRect(corner, corner + size, accent, 0, 0, em(0.125F));
        // A long name goes on in a second line.
        list->AddText(ImGui::GetFont(), em(), corner + ImVec2(0, size.y + em(0.1F)), tint, name.c_str(),
                      nullptr, size.x);
        check_fit(name, 1.9F * size.x);
    }

    std::string search_;
    std::string_view family_ = all_families;
    std::vector<FoundVariation> found_;
    std::size_t highlighted_ = 0;
    bool wants_focus_ = false, scrolls_ = false;
    ThumbnailGrid thumbnails_;
    std::map<const VariationInfo*, u64> keys_;
};

}  // namespace

Panel make_variation_picker() {
    return panel_of<VariationPicker>();
}

}  // namespace flambeau::viewer
