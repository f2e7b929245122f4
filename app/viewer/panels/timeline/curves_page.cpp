// The settings of the curve on show, and of its selected key.
#include <cmath>

#include "app/viewer/commands/timeline_commands.h"
#include "app/viewer/panels/timeline/timeline.h"
#include "base/parse.h"
#include "genome/curve_edits.h"
#include "genome/curve_owners.h"

namespace flambeau::viewer {
namespace {

void draw_curve_choice(ViewerState& state, const Genome& genome) {
    std::vector<std::string> paths;
    for_each_owner(genome, [&](const MotionCurves& curves, const auto& whole) {
        for (const MotionCurve& curve : curves) paths.push_back(whole(curve.path));
    });
    paths.erase(std::ranges::unique(paths).begin(), paths.end());
    if (const std::optional<std::size_t> chosen = name_choice(
            "Curve", state.shown_curve, paths.size(), [&](std::size_t i) { return paths[i]; },
            "The parameter whose curve is shown. Xforms are counted from 0 here."))
        state.shown_curve = paths[*chosen];
}

void draw_selected_key(ViewerState& state, Genome& genome, MotionCurve& curve) {
    if (!key_at(curve, state.selected_key)) state.selected_key = curve.keys[0].frame;
    const std::size_t index = key_at(curve, state.selected_key).value_or(0);
    CurveKey key = curve.keys[index];
    const bool has_frame = number("Key's frame", key.frame, {0.2, {-max_frames, max_frames}, 0}, "");
    const NumberStyle style{0.004 * std::max(std::abs(key.value), 0.25), curve_spec(state.shown_curve).range,
                            4};
    if (number("Key's value", key.value, style, "It is in the units of the flame's file") || has_frame)
        move_curve_key(state, genome, index, key);
    // JWildfire's splines are for a whole curve.
    static constexpr auto easings = names_of(Easing{});
    std::vector<std::string_view> names{"the curve's"};
    names.insert(
        names.end(), easings.begin(),
        easings.begin() + static_cast<int>(std::max(first_spline, key.easing.value_or(first_spline))) + 1);
    std::size_t chosen = key.easing ? static_cast<std::size_t>(*key.easing) + 1 : 0;
    if (choice("Key's easing", chosen, names, "How the value goes from this key to the next"))
        curve.keys[index].easing =
            chosen == 0 ? std::nullopt : std::optional(static_cast<Easing>(chosen - 1));
}

class CurvesPage {
public:
    void draw(ViewerState& state, Genome& genome) {
        MotionCurve* curve = shown_curve_of(state, genome);
        const float width = share_of_row(3);
        action_button(state, "Key view", "Key the view", width);
        ImGui::SameLine();
        if (button("Add...", "A curve of any parameter, by its path", true, width)) ImGui::OpenPopup("path");
        draw_path_popup(state);
        ImGui::SameLine();
        if (button("Remove", "Remove this curve", curve != nullptr, width))
            remove_curves(genome, state.shown_curve);
        if (shown_curve_of(state, genome) == nullptr) return;
        draw_curve_choice(state, genome);
        curve = shown_curve_of(state, genome);
        static constexpr auto easings = names_of(Easing{});
        static constexpr auto extrapolations = names_of(Extrapolation{});
        choice("Curve's easing", curve->easing, easings, "How the value goes from each key to the next");
        choice("At its ends", curve->extrapolation, extrapolations,
               "What the curve does before its first key and after its last");
        if (!curve->keys.empty()) draw_selected_key(state, genome, *curve);
    }

private:
    void draw_path_popup(ViewerState& state) {
        ImGui::SetNextWindowSize({em(24), 0});
        if (!ImGui::BeginPopup("path")) return;
        note(
            "Such as xforms.0.coefs.rotation, scale.factor, palette.shift or palette.12.red. Press Enter to "
            "add it.");
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        text_field("Path", path_, "`flambeau info --parameters` lists the paths");
        if (is_enter_pressed()) {
            state.later([&state, path = std::string(trimmed(path_))] { commands::add_keys(state, {path}); });
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }

    std::string path_;
};

}  // namespace

Panel make_curves_page() {
    return panel_of<CurvesPage>();
}

}  // namespace flambeau::viewer
