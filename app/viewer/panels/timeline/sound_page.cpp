// The sound, and the parameters that follow it.
#include <fmt/format.h>

#include "app/viewer/commands/timeline_commands.h"
#include "app/viewer/panels/timeline/timeline.h"
#include "base/encoding.h"
#include "base/parse.h"

namespace flambeau::viewer {
namespace {

void change_tracks(ViewerState& state, const std::function<void(jobs::Tracks&)>& change) {
    state.later([&state, change] {
        jobs::Tracks tracks = state.transport.tracks();
        change(tracks);
        commands::set_tracks(state, std::move(tracks));
    });
}

void draw_follower(ViewerState& state, const jobs::Follow& follow, std::size_t index) {
    ImGui::PushID(static_cast<int>(index));
    paragraph(fmt::format("{}: {:.0f}-{:.0f} Hz", follow.path, follow.low, follow.high));
    const float width = share_of_row(2);
    if (button("Keep as curve",
               "Make it a curve of the flame, which is saved with it. The flame stops turning.",
               state.transport.playback.source == PlaybackSource::loop, width))
        state.later([&state, index] { commands::keep_follower(state, index); });
    ImGui::SameLine();
    if (button("Stop following", "", true, width)) {
        change_tracks(state, [index](jobs::Tracks& tracks) {
            tracks.followers.erase(tracks.followers.begin() + static_cast<std::ptrdiff_t>(index));
        });
    }
    ImGui::PopID();
}

class SoundPage {
public:
    void draw(ViewerState& state, Genome& /*genome*/) {
        const jobs::Tracks& tracks = state.transport.tracks();
        const float width = share_of_row(3);
        action_button(state, "Open...", "Open sound...", width);
        ImGui::SameLine();
        if (button("Close", "Play without the sound", tracks.sound != nullptr, width))
            change_tracks(state, [](jobs::Tracks& changed) { changed = {changed.curves, {}, {}}; });
        ImGui::SameLine();
        if (button("Follow...", "Have a parameter follow a band of the sound", tracks.sound != nullptr,
                   width))
            ImGui::OpenPopup("follow");
        draw_follow_popup(state);
        if (!tracks.sound) return;
        note(displayable(tracks.sound->path.filename().string()));
        if (!state.sound_player.problem().empty()) paragraph(state.sound_player.problem(), accent);
        for (std::size_t i = 0; i < tracks.followers.size(); ++i)
            draw_follower(state, tracks.followers[i].follow, i);
    }

private:
    void draw_follow_popup(ViewerState& state) {
        ImGui::SetNextWindowSize({em(22), 0});
        if (!ImGui::BeginPopup("follow")) return;
        text_field("Path", follow_.path, "Such as brightness, scale or xforms.0.weight");
        const NumberStyle hertz{2, {0, 22000}, 0};
        const NumberStyle milliseconds{1, {0, 10000}, 0};
        number("From Hz", follow_.low, hertz, "The band's low end");
        number("To Hz", follow_.high, hertz, "The band's high end");
        number("In silence", follow_.least, {}, "The value where the band is silent");
        number("At its loudest", follow_.most, {}, "The value where the band is loudest");
        number("Attack", follow_.attack, milliseconds, "How slowly it rises, in milliseconds");
        number("Release", follow_.release, milliseconds, "How slowly it falls, in milliseconds");
        if (button("Follow", "It replaces what that parameter followed", true, share_of_row(1))) {
            follow_.path = trimmed(follow_.path);
            change_tracks(state, [&state, follow = follow_](jobs::Tracks& tracks) {
                std::erase_if(tracks.followers,
                              [&](const jobs::Follower& old) { return old.follow.path == follow.path; });
                tracks.followers.emplace_back(follow, *tracks.sound);
                Genome flame = state.document.genome();
                tracks.make_places_in(flame);
            });
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }

    jobs::Follow follow_{.path = "brightness", .least = 2, .most = 8};
};

}  // namespace

Panel make_sound_page() {
    return panel_of<SoundPage>();
}

}  // namespace flambeau::viewer
