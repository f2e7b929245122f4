// The keyframes, or a sequence's flames, as thumbnails on the timeline.
#include <fmt/format.h>

#include <cmath>

#include "app/viewer/commands/timeline_commands.h"
#include "app/viewer/model/keyframe_edits.h"
#include "app/viewer/model/pack_edits.h"
#include "app/viewer/panels/thumbnail_grid.h"
#include "app/viewer/panels/timeline/timeline.h"

namespace flambeau::viewer {
namespace {

// A keyframe goes to that frame, and a sequence's flame before the first loop that begins after it.
void drop_marker(ViewerState& state, const Marker& marker, double frame, bool copies) {
    Document& document = state.document;
    document.select(marker.item);
    if (state.transport.playback.source == PlaybackSource::keyframes) {
        copies ? add_keyframe(document, document.genome(), frame) : move_keyframe(document, frame);
        if (state.transport.state() != Transport::State::playing)
            state.transport.seek_when_ready(document.genome().time);
        return;
    }
    const auto index = static_cast<std::size_t>(std::ranges::count_if(
        state.transport.schedule().markers,
        [&](const Marker& other) { return other.item.file == marker.item.file && other.start < frame; }));
    copies ? add_to_sequence(document, document.genome(), index)
           : move_flames(document, marker.item.file, index);
}

void draw_loop_and_morph(const Marker& marker, const TimeAxis& axis, const Area& area) {
    const float start = axis.x_of(marker.start);
    const float middle = axis.x_of(marker.start + marker.part.loop_frames);
    const float end = axis.x_of(marker.start + marker.part.loop_frames + marker.part.morph_frames);
    ImDrawList* const list = ImGui::GetWindowDrawList();
    const ImU32 fill = ImGui::GetColorU32(ImGuiCol_FrameBg);
    list->AddRectFilled({start, area.corner.y}, {middle, area.end().y}, fill);
    list->AddTriangleFilled({middle, area.corner.y}, {end, area.end().y}, {middle, area.end().y}, fill);
}

class FlameStrip {
public:
    void draw(ViewerState& state, Genome& /*genome*/, const TimeAxis& axis, const Area& area) {
        const std::vector<Marker>& markers = state.transport.schedule().markers;
        const ImVec2 size(std::round(1.4F * area.size.y), area.size.y);
        const auto x_of = [&](const Marker& marker) { return axis.x_of(marker.start); };
        // The thumbnails of crowded flames would hide each other, so those are only lines.
        float free_from = area.corner.x - size.x;
        std::vector<std::size_t> shown;
        for (std::size_t i = 0; i < markers.size(); ++i) {
            if (state.transport.schedule().kind == Schedule::Kind::sequence)
                draw_loop_and_morph(markers[i], axis, area);
            const float x = x_of(markers[i]);
            ImGui::GetWindowDrawList()->AddLine({x, area.corner.y}, {x, area.end().y},
                                                ImGui::GetColorU32(ImGuiCol_TextDisabled));
            const bool is_current = markers[i].item.entry == state.document.current().entry;
            if ((x < free_from && !is_current) || x > area.end().x) continue;
            free_from = std::max(free_from, x + em(0.8F));
            shown.push_back(i);
        }
        for (const std::size_t i : shown) {
            ImGui::PushID(markers[i].item.entry.get());
            draw_marker(state, markers[i], i, axis, {{x_of(markers[i]), area.corner.y}, size});
            ImGui::PopID();
        }
        thumbnails_.finish(state);
    }

private:
    void draw_marker(ViewerState& state, const Marker& marker, std::size_t index, const TimeAxis& axis,
                     Area area) {
        const Item& item = marker.item;
        const bool is_current = item.entry == state.document.current().entry;
        ImGui::SetCursorScreenPos(area.corner);
        // A drag of a number would otherwise order a thumbnail at every step.
        if (revisions_.size() > 1000) revisions_.clear();
        u64& revision = revisions_.try_emplace(item.entry.get(), item.entry->revision).first->second;
        if (!ImGui::IsAnyItemActive()) revision = item.entry->revision;
        thumbnails_.draw(state, revision, area.size, [&] { return item.file->reader(*item.entry); });
        ImGui::SetItemAllowOverlap();
        mark(fmt::format("marker {}", index), area);
        tip("Click to edit this flame, drag to move it, and Ctrl-drag to copy it");
        ImDrawList* const list = ImGui::GetWindowDrawList();
        list->AddRect(area.corner, area.end(),
                      is_current ? accent : ImGui::GetColorU32(ImGuiCol_TextDisabled), 0, 0,
                      is_current ? em(0.14F) : 1);
        if (is_item_tapped()) {
            state.later([&state, marker] { commands::select_marker(state, marker); });
            return;
        }
        if (!ImGui::IsItemActive() && !ImGui::IsItemDeactivated()) return;
        const float shift = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left).x;
        if (shift == 0) return;
        const double frame = std::round(axis.frame_at(area.corner.x + shift));
        if (ImGui::IsItemDeactivated()) {
            state.later([&state, marker, frame, copies = ImGui::GetIO().KeyCtrl] {
                drop_marker(state, marker, frame, copies);
            });
            return;
        }
        area.corner.x = axis.x_of(frame);
        ImGui::GetForegroundDrawList()->AddRect(area.corner, area.end(), accent);
        ImGui::SetTooltip("Frame %.0f", frame);
    }

    ThumbnailGrid thumbnails_;
    std::map<const Entry*, u64> revisions_;
};

}  // namespace

Track make_flame_strip() {
    return track_of<FlameStrip>();
}

}  // namespace flambeau::viewer
