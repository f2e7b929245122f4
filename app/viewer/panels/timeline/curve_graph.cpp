// A motion curve over the timeline's frames, whose keys are dragged.
#include <fmt/format.h>

#include <cmath>

#include "app/viewer/key_buttons.h"
#include "app/viewer/panels/timeline/timeline.h"
#include "genome/curve_edits.h"
#include "genome/curve_owners.h"

namespace flambeau::viewer {
namespace {

// Says where values lie in the graph. Those of a scale lie by their logarithms, so an even zoom is a line.
struct ValueAxis {
    double low = 0, high = 1;
    bool is_logarithmic = false;
    float bottom = 0, height = 1;

    double level_of(double value) const { return is_logarithmic ? std::log(value) : value; }

    float y_of(double value) const {
        return bottom -
               height * static_cast<float>(std::clamp((level_of(value) - low) / (high - low), -10.0, 10.0));
    }

    // The value has no more digits than a pixel tells apart.
    double value_at(float y) const {
        const double level = std::lerp(low, high, static_cast<double>((bottom - y) / height));
        const double value = is_logarithmic ? std::exp(level) : level;
        const double pixel = (high - low) / static_cast<double>(height) * (is_logarithmic ? value : 1);
        const double units = std::pow(10, -std::floor(std::log10(pixel)));
        return std::round(value * units) / units + 0.0;
    }
};

ValueAxis value_axis_for(const MotionCurve& curve, const Area& area) {
    ValueAxis axis{0, 0, curve.is_exponential(), area.end().y, area.size.y};
    const auto [lowest, highest] = std::ranges::minmax(curve.keys, {}, &CurveKey::value);
    axis.low = axis.level_of(lowest.value);
    axis.high = axis.level_of(highest.value);
    const double span = axis.high - axis.low;
    const double flat_margin = axis.is_logarithmic ? 1 : std::max(std::abs(axis.low), 1.0);
    const double margin = span > 1e-12 * flat_margin ? 0.3 * span : flat_margin;
    axis.low -= margin;
    axis.high += margin;
    return axis;
}

class CurveGraph {
public:
    void draw(ViewerState& state, Genome& genome, const TimeAxis& timeline_axis, const Area& area) {
        ImGui::InvisibleButton("graph", area.size,
                               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
        finish_control(
            false, "curve graph",
            "Drag a key to move it, with Shift to keep its frame. Click to add one, and right-click one "
            "to remove it.");
        const MotionCurve* curve = shown_curve_of(state, genome);
        const ImU32 dim = ImGui::GetColorU32(ImGuiCol_TextDisabled);
        if (curve == nullptr || curve->keys.empty()) {
            draw_name(area.corner + ImVec2(em(0.5F), em(0.4F)), area.size.x - em(),
                      "The diamond beside a number gives it a curve.", dim);
            return;
        }
        // The axes stay during a drag, or the key would run from the mouse.
        if (!ImGui::IsItemActive() || ImGui::IsItemActivated()) {
            values_ = value_axis_for(*curve, area);
            origin_ = state.curve_origin();
        }
        TimeAxis axis = timeline_axis;
        axis.first -= origin_;
        axis.last -= origin_;
        follow_mouse(state, genome, axis);
        curve = shown_curve_of(state, genome);
        if (curve == nullptr) return;
        draw_line(*curve, curve->path.starts_with("center.") ? genome.motion_curves : MotionCurves{}, axis);
        draw_keys(*curve, state.selected_key, axis);
        const auto [lowest, highest] = std::ranges::minmax(curve->keys, {}, &CurveKey::value);
        draw_name(area.corner + ImVec2(em(0.3F), em(0.1F)), area.size.x,
                  fmt::format("{}: {:.7g} to {:.7g}", state.shown_curve, lowest.value, highest.value), dim);
    }

private:
    ImVec2 place_of(const CurveKey& key, const TimeAxis& axis) const {
        return {axis.x_of(key.frame), values_.y_of(key.value)};
    }

    void follow_mouse(ViewerState& state, Genome& genome, const TimeAxis& axis) {
        MotionCurve& curve = *shown_curve_of(state, genome);
        const ImVec2 mouse = ImGui::GetMousePos();
        const auto key_under = [&](ImVec2 at) {
            return CurveKey{std::round(axis.frame_at(at.x)) + 0.0, values_.value_at(at.y)};
        };
        if (ImGui::IsItemActivated()) {
            const auto distance = [&](const CurveKey& key) {
                const ImVec2 gap = place_of(key, axis) - mouse;
                return std::hypot(gap.x, gap.y);
            };
            const CurveKey nearest = std::ranges::min(curve.keys, {}, distance);
            const bool is_on_key = distance(nearest) < em(0.7F);
            if (ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
                if (is_on_key) remove_key(genome, state.shown_curve, nearest.frame);
                return;
            }
            const CurveKey key = is_on_key ? nearest : key_under(mouse);
            const std::size_t index = set_key(curve, key.frame, key.value);
            grip_ = place_of(key, axis) - mouse;
            state.selected_key = key.frame;
            state.timeline_page = TimelinePage::curves;
            if (!is_on_key) move_curve_key(state, genome, index, key);
        } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
            CurveKey key = key_under(mouse + grip_);
            if (ImGui::GetIO().KeyShift) key.frame = state.selected_key;
            if (const auto index = key_at(curve, state.selected_key))
                move_curve_key(state, genome, *index, key);
        }
    }

    // A centre's values depend on the camera's other curves.
    void draw_line(const MotionCurve& curve, const MotionCurves& camera, const TimeAxis& axis) const {
        std::vector<ImVec2> line;
        const float step = camera.empty() ? 1 : 4;
        for (int i = 0; static_cast<float>(i - 1) * step < axis.width; ++i) {
            const float x = axis.left + static_cast<float>(i) * step;
            const double frame = axis.frame_at(x);
            line.emplace_back(
                x, values_.y_of(camera.empty() ? curve.at(frame) : values_at(camera, frame).at(curve.path)));
        }
        ImGui::GetWindowDrawList()->AddPolyline(line.data(), static_cast<int>(line.size()), accent, 0,
                                                em(0.1F));
    }

    void draw_keys(const MotionCurve& curve, double selected, const TimeAxis& axis) const {
        float last_x = axis.left - em();
        for (std::size_t i = 0; i < curve.keys.size(); ++i) {
            const ImVec2 at = place_of(curve.keys[i], axis);
            const bool is_selected = curve.keys[i].frame == selected;
            // Crowded keys would hide the line.
            const bool is_crowded = at.x < std::exchange(last_x, at.x) + em(0.3F);
            if ((is_crowded && !is_selected) || at.x < axis.left || at.x > axis.left + axis.width) continue;
            draw_diamond(at, em(is_selected ? 0.45F : 0.33F),
                         is_selected ? ImGui::GetColorU32(ImGuiCol_Text) : accent, true);
            mark(fmt::format("curve key {}", i), {at, {0, 0}});
        }
    }

    ValueAxis values_;
    double origin_ = 0;
    ImVec2 grip_;  // The way from the mouse to the key that it holds.
};

}  // namespace

Track make_curve_graph() {
    return track_of<CurveGraph>();
}

MotionCurve* shown_curve_of(ViewerState& state, Genome& genome) {
    if (find_curve(genome, state.shown_curve) == nullptr && has_curves(genome))
        state.shown_curve = curves_of(genome)[0].path;
    return find_curve(genome, state.shown_curve);
}

void move_curve_key(ViewerState& state, Genome& genome, std::size_t index, CurveKey to) {
    std::vector<CurveKey>& keys = shown_curve_of(state, genome)->keys;
    CurveKey& key = keys.at(index);
    const double earliest = index > 0 ? std::floor(keys[index - 1].frame) + 1 : -max_frames;
    const double latest = index + 1 < keys.size() ? std::ceil(keys[index + 1].frame) - 1 : max_frames;
    if (to.frame != key.frame && earliest <= latest) key.frame = std::clamp(to.frame, earliest, latest);
    key.value = held(curve_spec(state.shown_curve), to.value);
    state.selected_key = key.frame;
    // A key that is put beyond the end of a flame's curves makes them longer.
    if (state.transport.schedule().kind == Schedule::Kind::curves)
        genome.timing.frame_count =
            std::max(genome.timing.frame_count, static_cast<int>(std::ceil(key.frame)));
}

}  // namespace flambeau::viewer
