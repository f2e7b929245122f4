#include "app/viewer/panels/timeline/timeline.h"

#include <cmath>

#include "base/encoding.h"

namespace flambeau::viewer {
namespace {

class TimelinePanel {
public:
    void draw(ViewerState& state, Genome& genome) {
        const float side = std::min(em(17), 0.5F * ImGui::GetContentRegionAvail().x);
        ImGui::BeginChild("settings", {side, 0}, false, no_scrolling);
        static constexpr std::array names{"Flames", "Curves", "Sound"};
        auto page = static_cast<std::size_t>(state.timeline_page);
        one_of(page, names, "The settings of the flames that are played, of a curve, or of the sound");
        state.timeline_page = static_cast<TimelinePage>(page);
        ImGui::BeginChild(names.at(page));
        pages_.at(page)(state, genome);
        ImGui::EndChild();
        mark("timeline settings");
        ImGui::EndChild();
        ImGui::SameLine();
        ImGui::BeginChild("tracks", {0, 0}, false, no_scrolling);
        if (state.transport.schedule().timeline) {
            draw_tracks(state, genome);
        } else {
            paragraph(displayable(state.transport.problem()), alarm);
        }
        ImGui::EndChild();
    }

private:
    // The view has room for a thumbnail at the last frame, and for dragging a key beyond it.
    TimeAxis axis_for(const Schedule& schedule, const Area& area) {
        double last = schedule.timeline->last_frame + 1.0;
        if (!schedule.markers.empty() && schedule.kind != Schedule::Kind::curves)
            last = std::max(last, schedule.markers.back().start);
        const double first = schedule.timeline->first_frame;
        // A drag may change the length, and the frames must not move under it.
        if (!ImGui::IsAnyItemActive() || !ImGui::IsWindowFocused())
            whole_ = {first - 0.02 * (last - first), last + 0.16 * (last - first)};
        const auto axis = [&] {
            return TimeAxis{std::lerp(whole_[0], whole_[1], shown_[0]),
                            std::lerp(whole_[0], whole_[1], shown_[1]), area.corner.x,
                            std::max(area.size.x, 1.0F)};
        };
        const ImGuiIO& io = ImGui::GetIO();
        if (!ImGui::IsWindowHovered() || (io.MouseWheel == 0 && io.MouseWheelH == 0)) return axis();
        constexpr double fewest_frames = 8;
        const auto share = static_cast<double>((io.MousePos.x - area.corner.x) / area.size.x);
        const auto turn = static_cast<double>(io.MouseWheel);
        const double span = shown_[1] - shown_[0];
        const double new_span = std::min(
            std::max(span * (io.KeyShift ? 1 : std::pow(0.8, turn)), fewest_frames / (last - first)), 1.0);
        const double shift = 0.1 * span * ((io.KeyShift ? turn : 0) + static_cast<double>(io.MouseWheelH));
        shown_[0] = std::clamp(shown_[0] + share * (span - new_span) - shift, 0.0, 1 - new_span);
        shown_[1] = shown_[0] + new_span;
        return axis();
    }

    void draw_tracks(ViewerState& state, Genome& genome) {
        const Schedule& schedule = state.transport.schedule();
        const Area whole{ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail()};
        const TimeAxis axis = axis_for(schedule, whole);
        float top = whole.corner.y;
        const auto draw_track = [&](const Track& track, float height) {
            const Area area{{whole.corner.x, top}, {axis.width, std::max(std::round(height), 1.0F)}};
            ImGui::SetCursorScreenPos(area.corner);
            ImGui::PushID(&track);
            ImGui::PushClipRect(area.corner, area.end(), true);
            ImGui::GetWindowDrawList()->AddRectFilled(area.corner, area.end(),
                                                      ImGui::GetColorU32(ImGuiCol_MenuBarBg));
            track(state, genome, axis, area);
            ImGui::PopClipRect();
            ImGui::PopID();
            top = area.end().y + em(0.15F);
        };
        draw_track(ruler_, em(1.7F));
        const float room = whole.end().y - top;
        if (state.transport.playback.source != PlaybackSource::loop && !schedule.markers.empty())
            draw_track(strip_, std::min(em(3.4F), 0.35F * room));
        if (state.transport.tracks().sound) draw_track(waveform_, std::min(em(2.6F), 0.25F * room));
        draw_track(graph_, whole.end().y - top);
        if (const Playhead& playhead = state.transport.playhead(); playhead.timeline) {
            const float x = axis.x_of(playhead.frame());
            ImGui::GetWindowDrawList()->AddLine({x, whole.corner.y}, {x, whole.end().y},
                                                ImGui::GetColorU32(ImGuiCol_Text), em(0.08F));
        }
    }

    std::array<Panel, 3> pages_{make_flames_page(), make_curves_page(), make_sound_page()};
    Track ruler_ = make_ruler(), strip_ = make_flame_strip(), waveform_ = make_waveform(),
          graph_ = make_curve_graph();
    std::array<double, 2> whole_{0, 1};  // The frames that the view has when it is zoomed out.
    std::array<double, 2> shown_{0, 1};  // The shares of those between which it is.
};

}  // namespace

Panel make_timeline() {
    return panel_of<TimelinePanel>();
}

}  // namespace flambeau::viewer
