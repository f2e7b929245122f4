#include <fmt/format.h>

#include <cmath>

#include "app/viewer/actions.h"
#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

void draw_scrubber(Transport& transport, float width) {
    const Playhead& playhead = transport.playhead();
    const int first = playhead.timeline ? playhead.timeline->first_frame : 0;
    const int last = playhead.timeline ? playhead.timeline->last_frame : transport.playback.loop_frames - 1;
    auto frame = static_cast<int>(playhead.frame());
    const int before = frame;
    const float box = em(3.4F);
    ImGui::SetNextItemWidth(width - box - ImGui::GetStyle().ItemSpacing.x);
    const bool is_scrubbed = ImGui::SliderInt("##scrubber", &frame, first, last, "",
                                              ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    finish_control(false, "scrubber", "Drag to go to a frame");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(box);
    double typed = frame;
    finish_control(bare_number("##frame", typed, {0.2, {1.0 * first, 1.0 * last}, 0}), "frame number",
                   fmt::format("The frame, from {} to {}", first, last));
    if (is_scrubbed || typed != before) {
        transport.pause();
        transport.seek(std::round(typed));
    }
}

void draw_timing(PlaybackSettings& playback) {
    if (button("Timing", "Speed, the length of a loop, and whether it repeats")) ImGui::OpenPopup("timing");
    ImGui::SetNextWindowSize({em(17), 0});
    if (!ImGui::BeginPopup("timing")) return;
    number("Frames/s", playback.fps, {0.2, {0.1, 1000}, 1},
           "Of the animation. The window draws the times in between too.");
    whole_number("Loop frames", playback.loop_frames, 1, 1'000'000, "In each loop and each morph");
    checkbox("Repeat", playback.repeats, "Begin again at the end");
    ImGui::EndPopup();
}

}  // namespace

void draw_transport_bar(ViewerState& state) {
    Transport& transport = state.transport;
    const bool is_playing = transport.state() == Transport::State::playing;
    if (toggle_button(is_playing ? "Pause" : "Play", is_playing, "Play or pause" + key_hint("Play or pause"),
                      em(3.6F)))
        perform(state, "Play or pause");
    ImGui::SameLine();
    if (button("Stop", "Back to the flame itself" + key_hint("Stop"),
               transport.state() != Transport::State::stopped))
        perform(state, "Stop");
    ImGui::SameLine();
    draw_scrubber(transport, std::max(ImGui::GetContentRegionAvail().x - em(12.6F), em(5)));
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(7.6F));
    static constexpr auto sources =
        std::to_array<std::string_view>({"Flame's loop", "Keyframes", "Sequence"});
    choice("##source", transport.playback.source, sources,
           "This flame turning, its file's keyframes, or the whole library with morphs");
    ImGui::SameLine();
    draw_timing(transport.playback);
}

}  // namespace flambeau::viewer
