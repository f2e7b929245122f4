#include <fmt/format.h>

#include <cmath>

#include "app/viewer/actions.h"
#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

// The scrubber goes by shares of the timeline, whose length is not known while playback is stopped.
void draw_scrubber(Transport& transport, float width) {
    const Area area{ImGui::GetCursorScreenPos(), {width, ImGui::GetFrameHeight()}};
    ImGui::InvisibleButton("scrubber", area.size);
    finish_control(false, "scrubber", "Drag to go to a frame");
    if (ImGui::IsItemActivated() || (ImGui::IsItemActive() && ImGui::GetIO().MouseDelta.x != 0)) {
        transport.pause();
        transport.seek_share(
            std::clamp(static_cast<double>((ImGui::GetMousePos().x - area.corner.x) / width), 0.0, 1.0));
    }
    ImDrawList* const list = ImGui::GetWindowDrawList();
    const float rounding = ImGui::GetStyle().FrameRounding;
    list->AddRectFilled(area.corner, area.end(), ImGui::GetColorU32(ImGuiCol_FrameBg), rounding);
    const Playhead& playhead = transport.playhead();
    const auto x_of = [&](double frame) {
        const Timeline* const timeline = playhead.timeline.get();
        if (timeline == nullptr) return area.corner.x;
        const double share =
            (frame - timeline->first_frame) / std::max(timeline->last_frame - timeline->first_frame, 1);
        return area.corner.x + width * static_cast<float>(std::clamp(share, 0.0, 1.0));
    };
    if (transport.range())
        list->AddRectFilled({x_of(playhead.range[0]), area.corner.y}, {x_of(playhead.range[1]), area.end().y},
                            ImGui::GetColorU32(ImGuiCol_Header), rounding);
    const float x = x_of(playhead.frame());
    list->AddRectFilled({x - em(0.15F), area.corner.y}, {x + em(0.15F), area.end().y},
                        ImGui::GetColorU32(ImGuiCol_SliderGrab), rounding);
}

void draw_frame_number(Transport& transport) {
    ImGui::SetNextItemWidth(em(3.4F));
    double frame = std::floor(transport.playhead().frame());
    if (finish_control(bare_number("##frame", frame, {0.2, {-max_frames, max_frames}, 0}), "frame number",
                       "The frame on show")) {
        transport.pause();
        transport.seek(std::round(frame));
    }
}

void draw_time(const Transport& transport) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::Dummy({em(4.2F), ImGui::GetFrameHeight()});
    finish_control(false, "time", "Minutes and seconds from the first frame");
    draw_name(at + ImVec2(0, ImGui::GetStyle().FramePadding.y), em(4.2F), transport.time_in_words(),
              ImGui::GetColorU32(ImGuiCol_TextDisabled));
}

void draw_timing(Transport& transport, Genome& genome) {
    PlaybackSettings& playback = transport.playback;
    if (button("Timing", "Speed, the length of a loop, and whether it repeats")) ImGui::OpenPopup("timing");
    ImGui::SetNextWindowSize({em(17), 0});
    if (!ImGui::BeginPopup("timing")) return;
    const bool is_saved =
        has_own_rate(playback, genome) && transport.schedule().kind != Schedule::Kind::cuburns;
    if (is_saved && playback.source == PlaybackSource::loop && has_curves(genome)) {
        whole_number("Frames/s", genome.timing.fps, 1, 1000,
                     "Of this flame's curves. It is saved with the flame.");
    } else {
        double fps = is_saved ? saved_fps(genome) : playback.fps;
        if (number("Frames/s", fps, {0.2, {0.1, 1000}, 1},
                   "Of the animation. The window draws the times in between too."))
            (is_saved ? genome.animation.frame_rate : playback.fps) = fps;
    }
    whole_number("Loop frames", playback.loop_frames, 1, 1'000'000,
                 "In each loop and each morph that has no length of its own");
    checkbox("Repeat", playback.repeats, "Begin again at the end");
    ImGui::EndPopup();
}

}  // namespace

void draw_transport_bar(ViewerState& state, Genome& genome) {
    Transport& transport = state.transport;
    // A narrow bar leaves out what the Play and View menus have too.
    const bool is_wide = ImGui::GetContentRegionAvail().x > em(46);
    const bool is_playing = transport.state() == Transport::State::playing;
    if (toggle_button(is_playing ? "Pause" : "Play", is_playing, "Play or pause" + key_hint("Play or pause"),
                      em(3.6F)))
        perform(state, "Play or pause");
    ImGui::SameLine();
    if (button("Stop", "Back to the flame itself" + key_hint("Stop"),
               transport.state() != Transport::State::stopped))
        perform(state, "Stop");
    ImGui::SameLine();
    if (is_wide) {
        action_button(state, "←", "Previous frame", em(1.8F));
        ImGui::SameLine();
        action_button(state, "→", "Next frame", em(1.8F));
        ImGui::SameLine();
    }
    draw_scrubber(transport,
                  std::max(ImGui::GetContentRegionAvail().x - em(is_wide ? 25.6F : 15.8F), em(1.5F)));
    ImGui::SameLine();
    draw_frame_number(transport);
    ImGui::SameLine();
    if (is_wide) {
        draw_time(transport);
        ImGui::SameLine();
    }
    ImGui::SetNextItemWidth(em(7));
    static constexpr auto sources =
        std::to_array<std::string_view>({"This flame", "Keyframes", "Sequence", "Library"});
    if (PlaybackSource source = transport.playback.source;
        choice("##source", source, sources,
               "This flame's loop or curves, its file as keyframes or as a sequence, or the whole library as "
               "one"))
        state.later([&state, source] { state.play_from(source); });
    ImGui::SameLine();
    draw_timing(transport, genome);
    if (!is_wide) return;
    ImGui::SameLine();
    if (toggle_button("Timeline", state.settings.shows_timeline,
                      "Keys, curves and sound" + key_hint("Timeline"), em(4.8F)))
        perform(state, "Timeline");
}

}  // namespace flambeau::viewer
