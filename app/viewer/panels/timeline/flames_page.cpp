// The settings of the current flame as a keyframe, in a sequence, or alone.
#include <fmt/format.h>

#include "app/viewer/commands/edit_commands.h"
#include "app/viewer/commands/timeline_commands.h"
#include "app/viewer/model/keyframe_edits.h"
#include "app/viewer/model/pack_edits.h"
#include "app/viewer/panels/timeline/timeline.h"
#include "app/viewer/parameter_controls.h"

namespace flambeau::viewer {
namespace {

constexpr int most_frames = 1'000'000;

void draw_new_file_buttons(ViewerState& state) {
    const float width = share_of_row(2);
    action_button(state, "New keyframes...", "New keyframes...", width);
    ImGui::SameLine();
    action_button(state, "New sequence...", "New sequence...", width);
}

void draw_part(SequencePart& part, int usual_frames, bool has_morph) {
    whole_number("Turns", part.turns, -1000, 1000,
                 "The turns in this flame's loop. Below 0 it turns the other way.");
    const auto length = [&](const char* label, int& stored, int least, const char* help) {
        if (int frames = stored < 0 ? usual_frames : stored;
            whole_number(label, frames, least, most_frames, help))
            stored = frames;
    };
    length("Loop length", part.loop_frames, has_morph ? 0 : 1, "The frames of this flame's loop");
    if (has_morph)
        length("Morph length", part.morph_frames, 0, "The frames of its morph into the next. 0 is a cut.");
}

void draw_lone_flame(ViewerState& state, Genome& genome) {
    const int usual = state.transport.playback.loop_frames;
    bool turns = genome.sequence != SequencePart{} || !has_curves(genome);
    CurveTiming& timing = genome.timing;
    if (has_curves(genome) &&
        checkbox("Turn too", turns, "The flame turns through its loop under its curves")) {
        // The animation stays as long.
        if (!turns) {
            timing.first_frame = 0;
            timing.frame_count = with_lengths({genome.sequence}, usual)[0].loop_frames - 1;
        }
        genome.sequence =
            turns ? SequencePart{.loop_frames = std::max(timing.frame_count + 1, 1)} : SequencePart{};
    }
    if (turns) {
        draw_part(genome.sequence, usual, false);
    } else {
        whole_number("From frame", timing.first_frame, -most_frames, timing.frame_count,
                     "The first frame that is played");
        whole_number("To frame", timing.frame_count, timing.first_frame, most_frames,
                     "The last frame that is played");
    }
    whole_number("Instants", genome.animation.temporal_samples, 1, max_temporal_samples,
                 "The instants in a frame's motion blur");
    draw_new_file_buttons(state);
}

void draw_library_choice(ViewerState& state) {
    const std::vector<Item>& items = state.document.items();
    const auto name_of = [&](std::size_t i) {
        return fmt::format("{} {}", items[i].file->label(),
                           std::ranges::find(items[i].file->entries(), items[i].entry) -
                               items[i].file->entries().begin() + 1);
    };
    if (const auto chosen = name_choice("Add flame", "From the library", items.size(), name_of,
                                        "A copy of another flame, by its file and its place there")) {
        state.later([&state, item = items[*chosen]] {
            check_linked_files(item, *state.document.current().file);
            commands::add_flame(state, item.file->reader(*item.entry)(), state.transport.playhead().frame());
        });
    }
}

void draw_list_buttons(ViewerState& state, bool has_keys) {
    const float width = share_of_row(has_keys ? 3 : 2);
    if (has_keys) {
        if (button("Add key", "A key of the frame on show. On a key, a copy of it follows the last.", true,
                   width))
            state.later([&state] { commands::add_shown_frame(state); });
        ImGui::SameLine();
    }
    if (button(has_keys ? "Copy key" : "Copy flame",
               has_keys ? "A copy of this key at the playhead, or else after the last. A copy of the first "
                          "closes a loop."
                        : "A copy of this flame, after it",
               true, width))
        state.later([&state] {
            commands::add_flame(state, state.document.genome(), state.transport.playhead().frame());
        });
    ImGui::SameLine();
    const bool has_spare = state.transport.schedule().markers.size() > (has_keys ? 2U : 1U);
    if (button(has_keys ? "Delete key" : "Delete flame", "Delete it from its file", has_spare, width)) {
        state.later([&state] {
            state.document.select(state.document.current());
            commands::delete_flames(state);
        });
    }
}

class FlamesPage {
public:
    void draw(ViewerState& state, Genome& genome) {
        const Schedule& schedule = state.transport.schedule();
        const Marker* const marker = schedule.marker_of(*state.document.current().entry);
        if (state.transport.playback.source == PlaybackSource::loop) {
            draw_lone_flame(state, genome);
            return;
        }
        if (marker == nullptr) {
            draw_new_file_buttons(state);
            return;
        }
        const bool has_keys = schedule.kind == Schedule::Kind::keyframes;
        draw_list_buttons(state, has_keys);
        if (has_keys) {
            late_number(state, "Key's time", marker->start, -max_frames, "The frame of this key",
                        move_keyframe);
            if (marker != &schedule.markers.back()) {
                late_number(state, "Duration", marker[1].start - marker->start, 1,
                            "The frames to the next key. The later keys move too.", set_keyframe_duration);
                section_controls(genome, Section::interpolation, state.notation());
            }
        } else {
            draw_part(genome.sequence, state.transport.playback.loop_frames, schedule.markers.size() > 1);
        }
        draw_library_choice(state);
    }

private:
    // Each change writes the file, so a drag counts only when it ends.
    void late_number(ViewerState& state, const std::string& label, double stored, double least,
                     const char* help, void (*change)(Document&, double)) {
        double value = held_ && held_->first == label ? held_->second : stored;
        if (number(label, value, {0.2, {least, max_frames}, 0}, help)) held_.emplace(label, value);
        if (!held_ || held_->first != label || ImGui::IsItemActive()) return;
        held_.reset();
        state.later([&state, change, value] {
            change(state.document, value);
            if (state.transport.state() == Transport::State::paused)
                state.transport.seek_when_ready(state.document.genome().time);
        });
    }

    std::optional<std::pair<std::string, double>> held_;
};

}  // namespace

Panel make_flames_page() {
    return panel_of<FlamesPage>();
}

}  // namespace flambeau::viewer
