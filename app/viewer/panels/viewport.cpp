#include <cmath>

#include "app/viewer/model/edits.h"
#include "app/viewer/panels/handles.h"
#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

// The window shows more than the flame's own picture has.
void shade_margins(const Area& area, const Camera& camera) {
    const Area own = area.fitting(static_cast<float>(camera.size[0]), static_cast<float>(camera.size[1]));
    constexpr ImU32 shade = IM_COL32(24, 24, 24, 150);
    ImDrawList* const list = ImGui::GetWindowDrawList();
    const ImVec2 low(std::round(own.corner.x), std::round(own.corner.y));
    const ImVec2 high(std::round(own.end().x), std::round(own.end().y));
    list->AddRectFilled(area.corner, {area.end().x, low.y}, shade);
    list->AddRectFilled({area.corner.x, high.y}, area.end(), shade);
    list->AddRectFilled(area.corner, {low.x, area.end().y}, shade);
    list->AddRectFilled({high.x, area.corner.y}, area.end(), shade);
}

// Curves may put the view far from the one that is stored.
Camera shown_camera(const ViewerState& state, const Genome& genome) {
    if (genome.motion_curves.empty()) return genome.camera;
    return (state.transport.playhead().timeline ? at_frame(genome, state.curve_frame())
                                                : at_own_frame(genome))
        .camera;
}

ViewMap triangle_map(const ViewerState& state, const Genome& genome) {
    return {shown_camera(state, genome), state.picture_area, state.notation().to_flame()};
}

class Viewport {
public:
    void draw(ViewerState& state, Genome& genome) {
        const Area& area = state.picture_area;
        ImGui::SetCursorScreenPos(area.corner);
        ImGui::InvisibleButton("picture", {std::max(area.size.x, 1.0F), std::max(area.size.y, 1.0F)},
                               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                                   ImGuiButtonFlags_MouseButtonMiddle);
        mark("picture");
        // Between keyframes and in a morph, the picture is not the flame that a gesture would change.
        const Transport& transport = state.transport;
        const bool is_stopped = transport.state() == Transport::State::stopped;
        const bool is_own_flame =
            is_stopped || transport.playback.source == PlaybackSource::loop ||
            transport.schedule().shows(*state.document.current().entry, transport.playhead().frame());
        const bool is_at_rest =
            is_stopped || (is_own_flame && transport.state() == Transport::State::paused &&
                           transport.schedule().kind != Schedule::Kind::sequence);
        const bool has_handles = is_at_rest && !state.hides_panels && state.settings.shows_handles &&
                                 state.settings.shows_inspector && state.tab() == Tab::xforms;
        if (ImGui::IsItemActivated()) {
            gesture_ = ImGui::IsMouseDown(ImGuiMouseButton_Right) ? Gesture::rotate : Gesture::pan;
            if (has_handles && ImGui::IsMouseDown(ImGuiMouseButton_Left) &&
                handles_.grab(state, genome, triangle_map(state, genome)))
                gesture_ = Gesture::handle;
        }
        if (!ImGui::IsItemActive()) gesture_ = Gesture::none;
        if (is_own_flame) follow_mouse(state, genome);

        if (state.hides_panels) {
            if (state.window.is_fullscreen() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
                ImGui::SetMouseCursor(ImGuiMouseCursor_None);
            return;
        }
        const bool is_framing = (state.tab() == Tab::picture && state.settings.shows_inspector) ||
                                state.shows_export || seconds_since(state.last_camera_gesture) < 0.5;
        if (is_own_flame && is_framing) shade_margins(area, genome.camera);
        // The triangles show only while the mouse is near, to keep out of the way of someone who is only
        // looking.
        const bool is_near = ImGui::IsItemHovered() || ImGui::IsItemActive() ||
                             (!state.settings.shows_triangle_editor && ImGui::GetMousePos().x > area.end().x);
        if (has_handles && is_near)
            handles_.draw(state, genome, triangle_map(state, genome), gesture_ == Gesture::handle);
    }

private:
    enum class Gesture : u8 { none, pan, rotate, handle };

    void follow_mouse(ViewerState& state, Genome& genome) {
        const ImGuiIO& io = ImGui::GetIO();
        const Camera before = genome.camera;
        const Camera shown = shown_camera(state, genome);
        const ViewMap map(shown, state.picture_area);
        const bool has_moved = (io.MouseDelta.x != 0 || io.MouseDelta.y != 0) && !ImGui::IsItemActivated();
        if (has_moved && gesture_ == Gesture::handle)
            handles_.drag(state, genome, triangle_map(state, genome));
        if (has_moved && gesture_ == Gesture::pan) pan(genome.camera, map.shift_of(io.MouseDelta));
        if (has_moved && gesture_ == Gesture::rotate) {
            const auto degrees = [&](ImVec2 at) {
                const ImVec2 arm = at - state.picture_area.middle();
                return static_cast<double>(std::atan2(arm.y, arm.x)) * 180 / math::pi<double>;
            };
            genome.camera.rotate +=
                std::remainder(degrees(io.MousePos) - degrees(io.MousePos - io.MouseDelta), 360);
        }
        if (io.MouseWheel != 0 && ImGui::IsItemHovered() && gesture_ != Gesture::handle) {
            const Point offset{before.center[0] - shown.center[0], before.center[1] - shown.center[1]};
            zoom_about(genome.camera, map.to_plane(io.MousePos) + offset,
                       std::pow(1.2, static_cast<double>(io.MouseWheel)));
        }
        if (genome.camera != before) state.last_camera_gesture = Clock::now();
    }

    Handles handles_{true};
    Gesture gesture_ = Gesture::none;
};

}  // namespace

Panel make_viewport() {
    return panel_of<Viewport>();
}

}  // namespace flambeau::viewer
